<?xml version="1.0" encoding="UTF-8"?>
<workflow-app xmlns="uri:oozie:workflow:0.5" name="car_sales-dim_customer-commit">
  <start to="has-changes"/>
  <decision name="has-changes">
    <switch>
      <case to="replace-rows">${fs:dirSize(concat(lakeRoot, '/tables/dim_customer/pending/replaces')) gt 0}</case>
      <case to="has-files">${fs:dirSize(concat(lakeRoot, '/tables/dim_customer/pending/adds')) gt 0}</case>
      <default to="publish-state"/>
    </switch>
  </decision>
  <decision name="has-files">
    <switch>
      <case to="add-rows">${fs:dirSize(concat(lakeRoot, '/tables/dim_customer/pending/rows')) gt 0}</case>
      <default to="check-rows"/>
    </switch>
  </decision>
  <action name="add-rows">
    <hive2 xmlns="uri:oozie:hive2-action:0.1">
      <job-tracker>${resourceManager}</job-tracker>
      <name-node>${nameNode}</name-node>
      <configuration>
        <property>
          <name>oozie.launcher.javaopts</name>
          <value>-Dfile.encoding=UTF-8</value>
        </property>
        <property>
          <name>mapreduce.job.user.classpath.first</name>
          <value>true</value>
        </property>
      </configuration>
      <jdbc-url>${hiveUrl}</jdbc-url>
      <script>commit-add.hql</script>
      <param>lake=${lakeRoot}</param>
    </hive2>
    <ok to="publish-state"/>
    <error to="failed"/>
  </action>
  <action name="check-rows">
    <hive2 xmlns="uri:oozie:hive2-action:0.1">
      <job-tracker>${resourceManager}</job-tracker>
      <name-node>${nameNode}</name-node>
      <configuration>
        <property>
          <name>oozie.launcher.javaopts</name>
          <value>-Dfile.encoding=UTF-8</value>
        </property>
        <property>
          <name>mapreduce.job.user.classpath.first</name>
          <value>true</value>
        </property>
      </configuration>
      <jdbc-url>${hiveUrl}</jdbc-url>
      <script>commit-check.hql</script>
      <param>lake=${lakeRoot}</param>
    </hive2>
    <ok to="publish-state"/>
    <error to="failed"/>
  </action>
  <action name="replace-rows">
    <hive2 xmlns="uri:oozie:hive2-action:0.1">
      <job-tracker>${resourceManager}</job-tracker>
      <name-node>${nameNode}</name-node>
      <configuration>
        <property>
          <name>oozie.launcher.javaopts</name>
          <value>-Dfile.encoding=UTF-8</value>
        </property>
        <property>
          <name>mapreduce.job.user.classpath.first</name>
          <value>true</value>
        </property>
      </configuration>
      <jdbc-url>${hiveUrl}</jdbc-url>
      <script>commit-replace.hql</script>
      <param>lake=${lakeRoot}</param>
    </hive2>
    <ok to="publish-state"/>
    <error to="failed"/>
  </action>
  <action name="publish-state">
    <fs>
      <delete path="${lakeRoot}/tables/dim_customer/state"/>
      <move source="${lakeRoot}/tables/dim_customer/pending/state" target="${lakeRoot}/tables/dim_customer/state"/>
    </fs>
    <ok to="end"/>
    <error to="failed"/>
  </action>
  <kill name="failed">
    <message>Step ${wf:lastErrorNode()} failed: ${wf:errorMessage(wf:lastErrorNode())}</message>
  </kill>
  <end name="end"/>
</workflow-app>
