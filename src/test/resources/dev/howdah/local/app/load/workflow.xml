<workflow-app xmlns="uri:oozie:workflow:0.5" name="load">
  <global>
    <job-tracker>${resourceManager}</job-tracker>
    <name-node>${nameNode}</name-node>
  </global>
  <start to="extract"/>
  <action name="extract">
    <sqoop xmlns="uri:oozie:sqoop-action:0.4">
      <prepare>
        <delete path="${data}/extracted"/>
        <mkdir path="${data}/empty"/>
      </prepare>
      <arg>import</arg>
      <arg>--connect</arg>
      <arg>${source}</arg>
      <arg>--options-file</arg>
      <arg>options</arg>
      <arg>--target-dir</arg>
      <arg>${data}/extracted</arg>
      <file>../shared/sales.options#options</file>
    </sqoop>
    <ok to="any-rows"/>
    <error to="fail"/>
  </action>
  <decision name="any-rows">
    <switch>
      <case to="lookup">${fs:exists(concat(data, '/extracted/_SUCCESS')) and fs:dirSize(concat(data, '/extracted')) gt 0}</case>
      <default to="fail"/>
    </switch>
  </decision>
  <action name="lookup">
    <sub-workflow>
      <app-path>${app}/lookup/workflow.xml</app-path>
      <propagate-configuration/>
    </sub-workflow>
    <ok to="publish"/>
    <error to="fail"/>
  </action>
  <action name="publish">
    <hive2 xmlns="uri:oozie:hive2-action:0.1">
      <jdbc-url>jdbc:hive2://</jdbc-url>
      <script>${app}/shared/publish.hql</script>
      <param>data=${data}</param>
    </hive2>
    <ok to="tidy"/>
    <error to="fail"/>
  </action>
  <action name="tidy">
    <fs>
      <move source="${data}/extracted" target="${data}/archived"/>
    </fs>
    <ok to="end"/>
    <error to="fail"/>
  </action>
  <kill name="fail">
    <message>${wf:lastErrorNode()} failed</message>
  </kill>
  <end name="end"/>
</workflow-app>
