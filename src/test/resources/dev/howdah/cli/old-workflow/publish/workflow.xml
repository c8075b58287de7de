<workflow-app xmlns="uri:oozie:workflow:0.4" name="publish">
  <global>
    <job-tracker>${jobTracker}</job-tracker>
    <name-node>${nameNode}</name-node>
  </global>
  <start to="rank"/>
  <action name="rank">
    <hive2 xmlns="uri:oozie:hive2-action:0.2">
      <jdbc-url>jdbc:hive2://hive.example.com:10000/old_mart</jdbc-url>
      <query>CREATE OR REPLACE VIEW best AS SELECT name FROM totals ORDER BY total DESC LIMIT 1</query>
    </hive2>
    <ok to="mark"/>
    <error to="fail"/>
  </action>
  <action name="mark">
    <fs><touchz path="hdfs://nn.example.com:8020/tmp/howdah-old-done-${day}"/></fs>
    <ok to="tell"/>
    <error to="fail"/>
  </action>
  <action name="tell">
    <email xmlns="uri:oozie:email-action:0.1">
      <to>team@example.com</to>
      <subject>Totals of ${day}</subject>
      <body>Ready.</body>
    </email>
    <ok to="end"/>
    <error to="fail"/>
  </action>
  <kill name="fail">
    <message>${wf:errorMessage(wf:lastErrorNode())}</message>
  </kill>
  <end name="end"/>
</workflow-app>
