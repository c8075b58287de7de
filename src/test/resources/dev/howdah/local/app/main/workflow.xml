<workflow-app xmlns="uri:oozie:workflow:0.5" xmlns:sla="uri:oozie:sla:0.2" name="main">
  <global>
    <job-tracker>${resourceManager}</job-tracker>
    <name-node>${nameNode}</name-node>
  </global>
  <start to="both"/>
  <fork name="both">
    <path start="load"/>
    <path start="broken"/>
  </fork>
  <action name="load">
    <sub-workflow>
      <app-path>${app}/load</app-path>
      <propagate-configuration/>
    </sub-workflow>
    <ok to="joined"/>
    <error to="fail"/>
  </action>
  <action name="broken">
    <fs>
      <move source="${data}/absent" target="${data}/elsewhere"/>
    </fs>
    <ok to="fail"/>
    <error to="notify"/>
  </action>
  <action name="notify">
    <email xmlns="uri:oozie:email-action:0.2">
      <to>team@example.com</to>
      <subject>${wf:lastErrorNode()} failed</subject>
      <body>See the log.</body>
    </email>
    <ok to="joined"/>
    <error to="fail"/>
  </action>
  <join name="joined" to="end"/>
  <kill name="fail">
    <message>${wf:lastErrorNode()} failed</message>
  </kill>
  <end name="end"/>
  <sla:info>
    <sla:nominal-time>2024-01-01T00:00Z</sla:nominal-time>
    <sla:should-end>${30 * MINUTES}</sla:should-end>
  </sla:info>
</workflow-app>
