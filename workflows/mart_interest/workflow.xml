<?xml version="1.0" encoding="UTF-8"?>
<workflow-app xmlns="uri:oozie:workflow:0.5" name="car_sales-mart_interest">
  <parameters>
    <property>
      <name>runTime</name>
      <value>now</value>
    </property>
    <property>
      <name>restate</name>
      <value>-</value>
    </property>
    <property>
      <name>restateFrom</name>
      <value>-</value>
    </property>
    <property>
      <name>restateTo</name>
      <value>~</value>
    </property>
    <property>
      <name>correct</name>
      <value>-</value>
    </property>
    <property>
      <name>correctKey</name>
      <value>-</value>
    </property>
    <property>
      <name>correctFrom</name>
      <value>-</value>
    </property>
    <property>
      <name>rebuild</name>
      <value>-</value>
    </property>
    <property>
      <name>allowMassDelete</name>
      <value>false</value>
    </property>
    <property>
      <name>skipExports</name>
      <value>false</value>
    </property>
  </parameters>
  <start to="clear-work"/>
  <action name="clear-work">
    <fs>
      <delete path="${lakeRoot}/work/mart_interest"/>
    </fs>
    <ok to="needs-preparing"/>
    <error to="note-failure"/>
  </action>
  <decision name="needs-preparing">
    <switch>
      <case to="prepare">${not fs:exists(concat(lakeRoot, '/catalog/mart_interest/3de89b07192a')) or rebuild eq 'mart_interest'}</case>
      <default to="was-interrupted"/>
    </switch>
  </decision>
  <action name="prepare">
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
      <script>prepare.hql</script>
      <param>lake=${lakeRoot}</param>
      <param>rebuild=${rebuild eq 'mart_interest'}</param>
      <param>state=${lakeRoot}/${fs:exists(concat(lakeRoot, '/tables/mart_interest/pending/state')) ? 'tables/mart_interest/pending/state' : 'tables/mart_interest/state'}</param>
      <param>unclaimed=${fs:exists(concat(lakeRoot, '/catalog/mart_interest')) ? 'howdah_state' : '`sales_analytics`.`mart_interest`'}</param>
    </hive2>
    <ok to="does-model-fit"/>
    <error to="note-failure"/>
  </action>
  <decision name="does-model-fit">
    <switch>
      <case to="note-refusal">${fs:dirSize(concat(lakeRoot, '/work/mart_interest/refusal')) gt 0}</case>
      <case to="retire">${fs:dirSize(concat(lakeRoot, '/work/mart_interest/starts-afresh')) gt 0}</case>
      <case to="forget-definition">${not fs:exists(concat(lakeRoot, '/catalog/mart_interest/3de89b07192a'))}</case>
      <default to="was-interrupted"/>
    </switch>
  </decision>
  <action name="retire">
    <fs>
      <delete path="${lakeRoot}/catalog/mart_interest/*"/>
      <mkdir path="${lakeRoot}/retired"/>
      <mkdir path="${lakeRoot}/last-keys/mart_interest"/>
      <move source="${lakeRoot}/work/mart_interest/starts-afresh/0*" target="${lakeRoot}/last-keys/mart_interest/${wf:id()}"/>
      <move source="${lakeRoot}/tables/mart_interest" target="${lakeRoot}/retired/mart_interest-${wf:id()}"/>
    </fs>
    <ok to="forget-definition"/>
    <error to="note-failure"/>
  </action>
  <action name="forget-definition">
    <fs>
      <delete path="${lakeRoot}/catalog/mart_interest/*"/>
      <mkdir path="${lakeRoot}/catalog/mart_interest"/>
    </fs>
    <ok to="define"/>
    <error to="note-failure"/>
  </action>
  <action name="define">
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
      <script>../../hive-ddl/mart_interest.hql</script>
      <param>lake=${lakeRoot}</param>
    </hive2>
    <ok to="note-definition"/>
    <error to="note-failure"/>
  </action>
  <action name="note-definition">
    <fs>
      <touchz path="${lakeRoot}/catalog/mart_interest/3de89b07192a"/>
    </fs>
    <ok to="was-interrupted"/>
    <error to="note-failure"/>
  </action>
  <decision name="was-interrupted">
    <switch>
      <case to="finish-commit">${fs:exists(concat(lakeRoot, '/tables/mart_interest/pending/state'))}</case>
      <default to="are-needs-loaded"/>
    </switch>
  </decision>
  <action name="finish-commit">
    <sub-workflow>
      <app-path>${appRoot}/workflows/mart_interest/commit/workflow.xml</app-path>
      <propagate-configuration/>
    </sub-workflow>
    <ok to="are-needs-loaded"/>
    <error to="note-failure"/>
  </action>
  <decision name="are-needs-loaded">
    <switch>
      <case to="build">${fs:exists(concat(lakeRoot, '/work/web_requests/loaded')) and fs:exists(concat(lakeRoot, '/work/fact_sales/loaded')) and fs:exists(concat(lakeRoot, '/work/dim_product/loaded'))}</case>
      <default to="skipped"/>
    </switch>
  </decision>
  <action name="build">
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
      <script>build.hql</script>
      <param>allow_mass_delete=${allowMassDelete}</param>
      <param>has_state=${fs:dirSize(concat(lakeRoot, '/tables/mart_interest/state/summary')) gt 0}</param>
      <param>lake=${lakeRoot}</param>
      <param>run_time=${runTime}</param>
    </hive2>
    <ok to="is-refused"/>
    <error to="note-failure"/>
  </action>
  <decision name="is-refused">
    <switch>
      <case to="note-refusal">${fs:dirSize(concat(lakeRoot, '/work/mart_interest/refusal')) gt 0}</case>
      <default to="seal"/>
    </switch>
  </decision>
  <action name="seal">
    <fs>
      <delete path="${lakeRoot}/tables/mart_interest/pending"/>
      <move source="${lakeRoot}/work/mart_interest/candidate" target="${lakeRoot}/tables/mart_interest/pending"/>
    </fs>
    <ok to="commit"/>
    <error to="note-failure"/>
  </action>
  <action name="commit">
    <sub-workflow>
      <app-path>${appRoot}/workflows/mart_interest/commit/workflow.xml</app-path>
      <propagate-configuration/>
    </sub-workflow>
    <ok to="note-loaded"/>
    <error to="note-failure"/>
  </action>
  <action name="note-loaded">
    <fs>
      <delete path="${lakeRoot}/work/mart_interest"/>
      <delete path="${lakeRoot}/tables/mart_interest/pending"/>
      <touchz path="${lakeRoot}/work/mart_interest/loaded"/>
    </fs>
    <ok to="end"/>
    <error to="note-failure"/>
  </action>
  <kill name="failed">
    <message>Step ${wf:lastErrorNode()} failed: ${wf:errorMessage(wf:lastErrorNode())}</message>
  </kill>
  <action name="note-failure">
    <fs>
      <touchz path="${lakeRoot}/work/mart_interest/failed-${wf:lastErrorNode()}"/>
    </fs>
    <ok to="failed"/>
    <error to="failed"/>
  </action>
  <kill name="refused">
    <message>The load was refused, and the table is as it was. The reason is in ${lakeRoot}/work/mart_interest/mart_interest-refused.txt</message>
  </kill>
  <action name="note-refusal">
    <fs>
      <move source="${lakeRoot}/work/mart_interest/refusal/0*" target="${lakeRoot}/work/mart_interest/mart_interest-refused.txt"/>
    </fs>
    <ok to="refused"/>
    <error to="refused"/>
  </action>
  <kill name="skipped">
    <message>A table that this one needs did not load</message>
  </kill>
  <end name="end"/>
</workflow-app>
