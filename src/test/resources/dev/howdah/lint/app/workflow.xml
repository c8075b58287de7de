<?xml version="1.0" encoding="UTF-8"?>
<workflow-app xmlns="uri:oozie:workflow:0.5" xmlns:sla="uri:oozie:sla:0.2" name="nightly">
  <start to="both"/>
  <fork name="both">
    <path start="tidy"/>
    <path start="report"/>
  </fork>
  <action name="tidy">
    <fs>
      <delete path="${root}/old"/>
      <mkdir path="${root}/${wf:id()}"/>
    </fs>
    <ok to="done"/>
    <error to="fail"/>
  </action>
  <action name="report">
    <hive2 xmlns="uri:oozie:hive2-action:0.1">
      <job-tracker>${resourceManager}</job-tracker>
      <name-node>${nameNode}</name-node>
      <jdbc-url>${hiveUrl}</jdbc-url>
      <script>report.hql</script>
    </hive2>
    <ok to="done" />
    <error to="fail"/>
  </action>
  <join name="done" to="end"/>
  <kill name="fail">
    <message>Échec: ${wf:lastErrorNode()}</message>
  </kill>
  <end name="end"/>
</workflow-app>
