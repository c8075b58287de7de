<?xml version="1.0" encoding="UTF-8"?>
<workflow-app xmlns="uri:oozie:workflow:0.5" name="car_sales-fact_stocks">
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
      <delete path="${lakeRoot}/work/fact_stocks"/>
    </fs>
    <ok to="needs-preparing"/>
    <error to="note-failure"/>
  </action>
  <decision name="needs-preparing">
    <switch>
      <case to="prepare">${not fs:exists(concat(lakeRoot, '/catalog/fact_stocks/4e4ce517f7ed')) or rebuild eq 'fact_stocks' or not fs:exists(concat(lakeRoot, '/tables/fact_stocks/state/query-0e7f254622f7.options')) or fs:exists(concat(lakeRoot, '/tables/fact_stocks/pending/state')) or restate eq 'fact_stocks'}</case>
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
      <param>rebuild=${rebuild eq 'fact_stocks'}</param>
      <param>restate=${restate eq 'fact_stocks'}</param>
      <param>restate_from=${restateFrom}</param>
      <param>restate_to=${restateTo}</param>
      <param>state=${lakeRoot}/${fs:exists(concat(lakeRoot, '/tables/fact_stocks/pending/state')) ? 'tables/fact_stocks/pending/state' : 'tables/fact_stocks/state'}</param>
      <param>unclaimed=${fs:exists(concat(lakeRoot, '/catalog/fact_stocks')) ? 'howdah_state' : '`sales_analytics`.`fact_stocks`'}</param>
    </hive2>
    <ok to="does-model-fit"/>
    <error to="note-failure"/>
  </action>
  <decision name="does-model-fit">
    <switch>
      <case to="note-refusal">${fs:dirSize(concat(lakeRoot, '/work/fact_stocks/refusal')) gt 0}</case>
      <case to="retire">${fs:dirSize(concat(lakeRoot, '/work/fact_stocks/starts-afresh')) gt 0}</case>
      <case to="forget-definition">${not fs:exists(concat(lakeRoot, '/catalog/fact_stocks/4e4ce517f7ed'))}</case>
      <default to="keep-query"/>
    </switch>
  </decision>
  <action name="retire">
    <fs>
      <delete path="${lakeRoot}/catalog/fact_stocks/*"/>
      <mkdir path="${lakeRoot}/retired"/>
      <mkdir path="${lakeRoot}/last-keys/fact_stocks"/>
      <move source="${lakeRoot}/work/fact_stocks/starts-afresh/0*" target="${lakeRoot}/last-keys/fact_stocks/${wf:id()}"/>
      <move source="${lakeRoot}/tables/fact_stocks" target="${lakeRoot}/retired/fact_stocks-${wf:id()}"/>
    </fs>
    <ok to="forget-definition"/>
    <error to="note-failure"/>
  </action>
  <action name="forget-definition">
    <fs>
      <delete path="${lakeRoot}/catalog/fact_stocks/*"/>
      <mkdir path="${lakeRoot}/catalog/fact_stocks"/>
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
      <script>../../hive-ddl/fact_stocks.hql</script>
      <param>lake=${lakeRoot}</param>
    </hive2>
    <ok to="note-definition"/>
    <error to="note-failure"/>
  </action>
  <action name="note-definition">
    <fs>
      <touchz path="${lakeRoot}/catalog/fact_stocks/4e4ce517f7ed"/>
    </fs>
    <ok to="keep-query"/>
    <error to="note-failure"/>
  </action>
  <action name="keep-query">
    <fs>
      <move source="${lakeRoot}/work/fact_stocks/query/0*" target="${lakeRoot}/work/fact_stocks/query.options"/>
    </fs>
    <ok to="was-interrupted"/>
    <error to="note-failure"/>
  </action>
  <decision name="was-interrupted">
    <switch>
      <case to="finish-commit">${fs:exists(concat(lakeRoot, '/tables/fact_stocks/pending/state'))}</case>
      <default to="are-needs-loaded"/>
    </switch>
  </decision>
  <action name="finish-commit">
    <sub-workflow>
      <app-path>${appRoot}/workflows/fact_stocks/commit/workflow.xml</app-path>
      <propagate-configuration/>
    </sub-workflow>
    <ok to="are-needs-loaded"/>
    <error to="note-failure"/>
  </action>
  <decision name="are-needs-loaded">
    <switch>
      <case to="import">${fs:exists(concat(lakeRoot, '/work/dim_product/loaded'))}</case>
      <default to="skipped"/>
    </switch>
  </decision>
  <action name="import">
    <sqoop xmlns="uri:oozie:sqoop-action:0.4">
      <job-tracker>${resourceManager}</job-tracker>
      <name-node>${nameNode}</name-node>
      <prepare>
        <delete path="${lakeRoot}/work/fact_stocks/raw"/>
      </prepare>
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
      <arg>import</arg>
      <arg>--options-file</arg>
      <arg>tasks.options</arg>
      <arg>--connect</arg>
      <arg>${source_oltp_url}</arg>
      <arg>--username</arg>
      <arg>${source_oltp_user}</arg>
      <arg>--password-file</arg>
      <arg>${source_oltp_password_file}</arg>
      <arg>--options-file</arg>
      <arg>import.options</arg>
      <arg>--options-file</arg>
      <arg>query.options</arg>
      <arg>--target-dir</arg>
      <arg>${lakeRoot}/work/fact_stocks/raw</arg>
      <file>${fs:exists(concat(lakeRoot, '/work/fact_stocks/query.options')) ? 'split.options' : 'one-task.options'}#tasks.options</file>
      <file>import.options</file>
      <file>${lakeRoot}/${fs:exists(concat(lakeRoot, '/work/fact_stocks/query.options')) ? 'work/fact_stocks/query.options' : 'tables/fact_stocks/state/query-0e7f254622f7.options'}#query.options</file>
    </sqoop>
    <ok to="stage"/>
    <error to="note-failure"/>
  </action>
  <action name="stage">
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
      <script>stage.hql</script>
      <param>indexed=${fs:dirSize(concat(lakeRoot, '/tables/fact_stocks/state/index-d2400628edb6/days')) gt 0 and not (restate eq 'fact_stocks')}</param>
      <param>lake=${lakeRoot}</param>
      <param>restate=${restate eq 'fact_stocks'}</param>
      <param>restate_from=${restateFrom}</param>
      <param>restate_to=${restateTo}</param>
    </hive2>
    <ok to="has-lookups"/>
    <error to="note-failure"/>
  </action>
  <decision name="has-lookups">
    <switch>
      <case to="look-up">${fs:dirSize(concat(lakeRoot, '/work/fact_stocks/questions')) gt 0}</case>
      <default to="build"/>
    </switch>
  </decision>
  <action name="look-up">
    <pig>
      <job-tracker>${resourceManager}</job-tracker>
      <name-node>${nameNode}</name-node>
      <prepare>
        <delete path="${lakeRoot}/work/fact_stocks/answers"/>
      </prepare>
      <configuration>
        <property>
          <name>pig.auto.local.enabled</name>
          <value>true</value>
        </property>
        <property>
          <name>pig.local.mapreduce.cluster.local.dir</name>
          <value>scratch/local</value>
        </property>
        <property>
          <name>pig.local.mapreduce.jobtracker.staging.root.dir</name>
          <value>scratch/staging</value>
        </property>
        <property>
          <name>pig.local.mapreduce.job.cache.files</name>
          <value>,</value>
        </property>
        <property>
          <name>pig.local.mapreduce.job.classpath.files</name>
          <value>,</value>
        </property>
        <property>
          <name>pig.local.mapreduce.task.io.sort.mb</name>
          <value>32</value>
        </property>
        <property>
          <name>oozie.launcher.javaopts</name>
          <value>-Dfile.encoding=UTF-8</value>
        </property>
        <property>
          <name>mapreduce.job.user.classpath.first</name>
          <value>true</value>
        </property>
      </configuration>
      <script>../../pig-scripts/fact_stocks.pig</script>
      <param>lake=${lakeRoot}</param>
    </pig>
    <ok to="build"/>
    <error to="note-failure"/>
  </action>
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
      <param>has_state=${fs:dirSize(concat(lakeRoot, '/tables/fact_stocks/state/summary')) gt 0}</param>
      <param>indexed=${fs:dirSize(concat(lakeRoot, '/tables/fact_stocks/state/index-d2400628edb6/days')) gt 0 and not (restate eq 'fact_stocks')}</param>
      <param>lake=${lakeRoot}</param>
      <param>restate=${restate eq 'fact_stocks'}</param>
      <param>restate_from=${restateFrom}</param>
      <param>restate_to=${restateTo}</param>
      <param>run_time=${runTime}</param>
    </hive2>
    <ok to="is-refused"/>
    <error to="note-failure"/>
  </action>
  <decision name="is-refused">
    <switch>
      <case to="note-refusal">${fs:dirSize(concat(lakeRoot, '/work/fact_stocks/refusal')) gt 0}</case>
      <default to="seal"/>
    </switch>
  </decision>
  <action name="seal">
    <fs>
      <delete path="${lakeRoot}/tables/fact_stocks/pending"/>
      <move source="${lakeRoot}/work/fact_stocks/query/0*" target="${lakeRoot}/work/fact_stocks/candidate/state/query-0e7f254622f7.options"/>
      <move source="${lakeRoot}/work/fact_stocks/emptied-days/0*" target="${lakeRoot}/work/fact_stocks/candidate/emptied-days.hql"/>
      <move source="${lakeRoot}/work/fact_stocks/candidate" target="${lakeRoot}/tables/fact_stocks/pending"/>
    </fs>
    <ok to="commit"/>
    <error to="note-failure"/>
  </action>
  <action name="commit">
    <sub-workflow>
      <app-path>${appRoot}/workflows/fact_stocks/commit/workflow.xml</app-path>
      <propagate-configuration/>
    </sub-workflow>
    <ok to="note-loaded"/>
    <error to="note-failure"/>
  </action>
  <action name="note-loaded">
    <fs>
      <delete path="${lakeRoot}/work/fact_stocks"/>
      <delete path="${lakeRoot}/tables/fact_stocks/pending"/>
      <touchz path="${lakeRoot}/work/fact_stocks/loaded"/>
    </fs>
    <ok to="end"/>
    <error to="note-failure"/>
  </action>
  <kill name="failed">
    <message>Step ${wf:lastErrorNode()} failed: ${wf:errorMessage(wf:lastErrorNode())}</message>
  </kill>
  <action name="note-failure">
    <fs>
      <touchz path="${lakeRoot}/work/fact_stocks/failed-${wf:lastErrorNode()}"/>
    </fs>
    <ok to="failed"/>
    <error to="failed"/>
  </action>
  <kill name="refused">
    <message>The load was refused, and the table is as it was. The reason is in ${lakeRoot}/work/fact_stocks/fact_stocks-refused.txt</message>
  </kill>
  <action name="note-refusal">
    <fs>
      <move source="${lakeRoot}/work/fact_stocks/refusal/0*" target="${lakeRoot}/work/fact_stocks/fact_stocks-refused.txt"/>
    </fs>
    <ok to="refused"/>
    <error to="refused"/>
  </action>
  <kill name="skipped">
    <message>A table that this one needs did not load</message>
  </kill>
  <end name="end"/>
</workflow-app>
