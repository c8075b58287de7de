<workflow-app xmlns="uri:oozie:workflow:0.2" name="orders">
  <start to="imports"/>
  <fork name="imports">
    <path start="import-orders"/>
    <path start="import-customers"/>
  </fork>
  <action name="import-orders">
    <sqoop xmlns="uri:oozie:sqoop-action:0.2">
      <job-tracker>${jobTracker}</job-tracker>
      <name-node>${nameNode}</name-node>
      <prepare><delete path="${home}/raw"/></prepare>
      <configuration>
        <property><name>mapred.job.queue.name</name><value>etl</value></property>
      </configuration>
      <command>import --connect ${db} --username etl --password opensesame --table orders --target-dir /user/${wf:user()}/orders/raw -m 2</command>
      <file>/user/oozie/lib/mysql-connector.jar</file>
    </sqoop>
    <ok to="imported"/>
    <error to="fail"/>
  </action>
  <action name="import-customers">
    <sqoop xmlns="uri:oozie:sqoop-action:0.2">
      <job-tracker>${jobTracker}</job-tracker>
      <name-node>${nameNode}</name-node>
      <command>import --connect ${db} --username etl --password opensesame --table customers --hive-import --hive-overwrite --hive-table old_customers -m 1</command>
      <file>hive-site.xml</file>
    </sqoop>
    <ok to="imported"/>
    <error to="fail"/>
  </action>
  <join name="imported" to="has-orders"/>
  <decision name="has-orders">
    <switch>
      <case to="total">${fs:dirSize(concat(home, '/raw')) gt 0}</case>
      <default to="end"/>
    </switch>
  </decision>
  <action name="total">
    <pig>
      <job-tracker>${jobTracker}</job-tracker>
      <name-node>${nameNode}</name-node>
      <script>total.pig</script>
      <param>IN=/user/${wf:user()}/orders/raw</param>
      <argument>-param</argument>
      <argument>LEAST=${least}</argument>
    </pig>
    <ok to="load"/>
    <error to="fail"/>
  </action>
  <action name="load">
    <hive xmlns="uri:oozie:hive-action:0.2">
      <job-tracker>${jobTracker}</job-tracker>
      <name-node>${nameNode}</name-node>
      <job-xml>hive-site.xml</job-xml>
      <script>${home}/app/load.q</script>
      <param>DAY=${day}</param>
    </hive>
    <ok to="publish"/>
    <error to="fail"/>
  </action>
  <action name="publish">
    <sub-workflow>
      <app-path>${wf:appPath()}/publish</app-path>
      <propagate-configuration/>
    </sub-workflow>
    <ok to="end"/>
    <error to="fail"/>
  </action>
  <kill name="fail">
    <message>${wf:lastErrorNode()} went wrong</message>
  </kill>
  <end name="end"/>
</workflow-app>
