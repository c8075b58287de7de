<?xml version="1.0" encoding="UTF-8"?>
<workflow-app xmlns="uri:oozie:workflow:0.5" name="car_sales-web_requests">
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
      <delete path="${lakeRoot}/work/web_requests"/>
    </fs>
    <ok to="needs-preparing"/>
    <error to="note-failure"/>
  </action>
  <decision name="needs-preparing">
    <switch>
      <case to="prepare">${not fs:exists(concat(lakeRoot, '/catalog/web_requests/dc450f926f98')) or rebuild eq 'web_requests'}</case>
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
      <param>rebuild=${rebuild eq 'web_requests'}</param>
      <param>state=${lakeRoot}/${fs:exists(concat(lakeRoot, '/tables/web_requests/pending/state')) ? 'tables/web_requests/pending/state' : 'tables/web_requests/state'}</param>
      <param>unclaimed=${fs:exists(concat(lakeRoot, '/catalog/web_requests')) ? 'howdah_state' : '`sales_analytics`.`web_requests`'}</param>
    </hive2>
    <ok to="does-model-fit"/>
    <error to="note-failure"/>
  </action>
  <decision name="does-model-fit">
    <switch>
      <case to="note-refusal">${fs:dirSize(concat(lakeRoot, '/work/web_requests/refusal')) gt 0}</case>
      <case to="retire">${fs:dirSize(concat(lakeRoot, '/work/web_requests/starts-afresh')) gt 0}</case>
      <case to="forget-definition">${not fs:exists(concat(lakeRoot, '/catalog/web_requests/dc450f926f98'))}</case>
      <default to="was-interrupted"/>
    </switch>
  </decision>
  <action name="retire">
    <fs>
      <delete path="${lakeRoot}/catalog/web_requests/*"/>
      <mkdir path="${lakeRoot}/retired"/>
      <mkdir path="${lakeRoot}/last-keys/web_requests"/>
      <move source="${lakeRoot}/work/web_requests/starts-afresh/0*" target="${lakeRoot}/last-keys/web_requests/${wf:id()}"/>
      <move source="${lakeRoot}/tables/web_requests" target="${lakeRoot}/retired/web_requests-${wf:id()}"/>
    </fs>
    <ok to="forget-definition"/>
    <error to="note-failure"/>
  </action>
  <action name="forget-definition">
    <fs>
      <delete path="${lakeRoot}/catalog/web_requests/*"/>
      <mkdir path="${lakeRoot}/catalog/web_requests"/>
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
      <script>../../hive-ddl/web_requests.hql</script>
      <param>lake=${lakeRoot}</param>
    </hive2>
    <ok to="note-definition"/>
    <error to="note-failure"/>
  </action>
  <action name="note-definition">
    <fs>
      <touchz path="${lakeRoot}/catalog/web_requests/dc450f926f98"/>
    </fs>
    <ok to="was-interrupted"/>
    <error to="note-failure"/>
  </action>
  <decision name="was-interrupted">
    <switch>
      <case to="finish-commit">${fs:exists(concat(lakeRoot, '/tables/web_requests/pending/state'))}</case>
      <default to="has-folder"/>
    </switch>
  </decision>
  <action name="finish-commit">
    <sub-workflow>
      <app-path>${appRoot}/workflows/web_requests/commit/workflow.xml</app-path>
      <propagate-configuration/>
    </sub-workflow>
    <ok to="has-folder"/>
    <error to="note-failure"/>
  </action>
  <decision name="has-folder">
    <switch>
      <case to="build">${fs:isDir(landing_web_requests)}</case>
      <default to="no-folder"/>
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
      <param>has_state=${fs:dirSize(concat(lakeRoot, '/tables/web_requests/state/summary')) gt 0}</param>
      <param>indexed=${fs:dirSize(concat(lakeRoot, '/tables/web_requests/state/index-20f186393ab3/days')) gt 0 and not (restate eq 'web_requests')}</param>
      <param>lake=${lakeRoot}</param>
      <param>landing=${landing_web_requests}</param>
      <param>restate=${restate eq 'web_requests'}</param>
      <param>restate_from=${restateFrom}</param>
      <param>restate_to=${restateTo}</param>
      <param>run_time=${runTime}</param>
    </hive2>
    <ok to="is-refused"/>
    <error to="note-failure"/>
  </action>
  <decision name="is-refused">
    <switch>
      <case to="note-refusal">${fs:dirSize(concat(lakeRoot, '/work/web_requests/refusal')) gt 0}</case>
      <default to="seal"/>
    </switch>
  </decision>
  <action name="seal">
    <fs>
      <delete path="${lakeRoot}/tables/web_requests/pending"/>
      <move source="${lakeRoot}/work/web_requests/emptied-days/0*" target="${lakeRoot}/work/web_requests/candidate/emptied-days.hql"/>
      <move source="${lakeRoot}/work/web_requests/candidate" target="${lakeRoot}/tables/web_requests/pending"/>
    </fs>
    <ok to="commit"/>
    <error to="note-failure"/>
  </action>
  <action name="commit">
    <sub-workflow>
      <app-path>${appRoot}/workflows/web_requests/commit/workflow.xml</app-path>
      <propagate-configuration/>
    </sub-workflow>
    <ok to="note-loaded"/>
    <error to="note-failure"/>
  </action>
  <action name="note-loaded">
    <fs>
      <delete path="${lakeRoot}/work/web_requests"/>
      <delete path="${lakeRoot}/tables/web_requests/pending"/>
      <touchz path="${lakeRoot}/work/web_requests/loaded"/>
    </fs>
    <ok to="end"/>
    <error to="note-failure"/>
  </action>
  <kill name="failed">
    <message>Step ${wf:lastErrorNode()} failed: ${wf:errorMessage(wf:lastErrorNode())}</message>
  </kill>
  <action name="note-failure">
    <fs>
      <touchz path="${lakeRoot}/work/web_requests/failed-${wf:lastErrorNode()}"/>
    </fs>
    <ok to="failed"/>
    <error to="failed"/>
  </action>
  <kill name="refused">
    <message>The load was refused, and the table is as it was. The reason is in ${lakeRoot}/work/web_requests/web_requests-refused.txt</message>
  </kill>
  <action name="note-refusal">
    <fs>
      <move source="${lakeRoot}/work/web_requests/refusal/0*" target="${lakeRoot}/work/web_requests/web_requests-refused.txt"/>
    </fs>
    <ok to="refused"/>
    <error to="refused"/>
  </action>
  <kill name="no-folder">
    <message>The folder that its path names does not exist: ${landing_web_requests}</message>
  </kill>
  <end name="end"/>
</workflow-app>
