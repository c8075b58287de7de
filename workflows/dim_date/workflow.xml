<?xml version="1.0" encoding="UTF-8"?>
<workflow-app xmlns="uri:oozie:workflow:0.5" name="car_sales-dim_date">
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
      <delete path="${lakeRoot}/work/dim_date"/>
    </fs>
    <ok to="needs-preparing"/>
    <error to="note-failure"/>
  </action>
  <decision name="needs-preparing">
    <switch>
      <case to="prepare">${not fs:exists(concat(lakeRoot, '/catalog/dim_date/b869c833de2b')) or rebuild eq 'dim_date'}</case>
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
      <param>rebuild=${rebuild eq 'dim_date'}</param>
      <param>state=${lakeRoot}/${fs:exists(concat(lakeRoot, '/tables/dim_date/pending/state')) ? 'tables/dim_date/pending/state' : 'tables/dim_date/state'}</param>
      <param>unclaimed=${fs:exists(concat(lakeRoot, '/catalog/dim_date')) ? 'howdah_state' : '`sales_analytics`.`dim_date`'}</param>
    </hive2>
    <ok to="does-model-fit"/>
    <error to="note-failure"/>
  </action>
  <decision name="does-model-fit">
    <switch>
      <case to="note-refusal">${fs:dirSize(concat(lakeRoot, '/work/dim_date/refusal')) gt 0}</case>
      <case to="retire">${fs:dirSize(concat(lakeRoot, '/work/dim_date/starts-afresh')) gt 0}</case>
      <case to="forget-definition">${not fs:exists(concat(lakeRoot, '/catalog/dim_date/b869c833de2b'))}</case>
      <default to="was-interrupted"/>
    </switch>
  </decision>
  <action name="retire">
    <fs>
      <delete path="${lakeRoot}/catalog/dim_date/*"/>
      <mkdir path="${lakeRoot}/retired"/>
      <mkdir path="${lakeRoot}/last-keys/dim_date"/>
      <move source="${lakeRoot}/work/dim_date/starts-afresh/0*" target="${lakeRoot}/last-keys/dim_date/${wf:id()}"/>
      <move source="${lakeRoot}/tables/dim_date" target="${lakeRoot}/retired/dim_date-${wf:id()}"/>
    </fs>
    <ok to="forget-definition"/>
    <error to="note-failure"/>
  </action>
  <action name="forget-definition">
    <fs>
      <delete path="${lakeRoot}/catalog/dim_date/*"/>
      <mkdir path="${lakeRoot}/catalog/dim_date"/>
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
      <script>../../hive-ddl/dim_date.hql</script>
      <param>lake=${lakeRoot}</param>
    </hive2>
    <ok to="note-definition"/>
    <error to="note-failure"/>
  </action>
  <action name="note-definition">
    <fs>
      <touchz path="${lakeRoot}/catalog/dim_date/b869c833de2b"/>
    </fs>
    <ok to="was-interrupted"/>
    <error to="note-failure"/>
  </action>
  <decision name="was-interrupted">
    <switch>
      <case to="finish-commit">${fs:exists(concat(lakeRoot, '/tables/dim_date/pending/state'))}</case>
      <default to="has-file"/>
    </switch>
  </decision>
  <action name="finish-commit">
    <sub-workflow>
      <app-path>${appRoot}/workflows/dim_date/commit/workflow.xml</app-path>
      <propagate-configuration/>
    </sub-workflow>
    <ok to="has-file"/>
    <error to="note-failure"/>
  </action>
  <decision name="has-file">
    <switch>
      <case to="build">${fs:exists(concat(appRoot, '/files/dim_date/rows.avro'))}</case>
      <default to="no-file"/>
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
      <param>file=${appRoot}/files/dim_date</param>
      <param>has_state=${fs:dirSize(concat(lakeRoot, '/tables/dim_date/state/summary')) gt 0}</param>
      <param>lake=${lakeRoot}</param>
      <param>run_time=${runTime}</param>
    </hive2>
    <ok to="is-refused"/>
    <error to="note-failure"/>
  </action>
  <decision name="is-refused">
    <switch>
      <case to="note-refusal">${fs:dirSize(concat(lakeRoot, '/work/dim_date/refusal')) gt 0}</case>
      <default to="seal"/>
    </switch>
  </decision>
  <action name="seal">
    <fs>
      <delete path="${lakeRoot}/tables/dim_date/pending"/>
      <move source="${lakeRoot}/work/dim_date/candidate" target="${lakeRoot}/tables/dim_date/pending"/>
    </fs>
    <ok to="commit"/>
    <error to="note-failure"/>
  </action>
  <action name="commit">
    <sub-workflow>
      <app-path>${appRoot}/workflows/dim_date/commit/workflow.xml</app-path>
      <propagate-configuration/>
    </sub-workflow>
    <ok to="note-loaded"/>
    <error to="note-failure"/>
  </action>
  <action name="note-loaded">
    <fs>
      <delete path="${lakeRoot}/work/dim_date"/>
      <delete path="${lakeRoot}/tables/dim_date/pending"/>
      <touchz path="${lakeRoot}/work/dim_date/loaded"/>
    </fs>
    <ok to="end"/>
    <error to="note-failure"/>
  </action>
  <kill name="failed">
    <message>Step ${wf:lastErrorNode()} failed: ${wf:errorMessage(wf:lastErrorNode())}</message>
  </kill>
  <action name="note-failure">
    <fs>
      <touchz path="${lakeRoot}/work/dim_date/failed-${wf:lastErrorNode()}"/>
    </fs>
    <ok to="failed"/>
    <error to="failed"/>
  </action>
  <kill name="refused">
    <message>The load was refused, and the table is as it was. The reason is in ${lakeRoot}/work/dim_date/dim_date-refused.txt</message>
  </kill>
  <action name="note-refusal">
    <fs>
      <move source="${lakeRoot}/work/dim_date/refusal/0*" target="${lakeRoot}/work/dim_date/dim_date-refused.txt"/>
    </fs>
    <ok to="refused"/>
    <error to="refused"/>
  </action>
  <kill name="no-file">
    <message>The file is not in ${appRoot}/files. Deploy with howdah, or generate with --with-files</message>
  </kill>
  <end name="end"/>
</workflow-app>
