<workflow-app xmlns="uri:oozie:workflow:0.5" name="lookup">
  <global>
    <job-tracker>${resourceManager}</job-tracker>
    <name-node>${nameNode}</name-node>
  </global>
  <start to="export"/>
  <action name="export">
    <hive2 xmlns="uri:oozie:hive2-action:0.1">
      <jdbc-url>jdbc:hive2://</jdbc-url>
      <script>../shared/products.hql</script>
      <param>data=${data}</param>
    </hive2>
    <ok to="join"/>
    <error to="fail"/>
  </action>
  <action name="join">
    <pig>
      <script>../shared/lookup.pig</script>
      <param>data=${data}</param>
    </pig>
    <ok to="end"/>
    <error to="fail"/>
  </action>
  <kill name="fail">
    <message>${wf:lastErrorNode()} failed</message>
  </kill>
  <end name="end"/>
</workflow-app>
