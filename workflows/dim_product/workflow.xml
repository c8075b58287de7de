<?xml version="1.0" encoding="UTF-8"?>
<workflow-app xmlns="uri:oozie:workflow:0.5" name="car_sales-dim_product">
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
      <delete path="${lakeRoot}/work/dim_product"/>
    </fs>
    <ok to="needs-preparing"/>
    <error to="note-failure"/>
  </action>
  <decision name="needs-preparing">
    <switch>
      <case to="prepare">${not fs:exists(concat(lakeRoot, '/catalog/dim_product/14e69e3ed73f')) or rebuild eq 'dim_product' or not fs:exists(concat(lakeRoot, '/tables/dim_product/state/query-7acb28779362.options')) or fs:exists(concat(lakeRoot, '/tables/dim_product/pending/state')) or restate eq 'dim_product'}</case>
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
      <param>rebuild=${rebuild eq 'dim_product'}</param>
      <param>restate=${restate eq 'dim_product'}</param>
      <param>state=${lakeRoot}/${fs:exists(concat(lakeRoot, '/tables/dim_product/pending/state')) ? 'tables/dim_product/pending/state' : 'tables/dim_product/state'}</param>
      <param>unclaimed=${fs:exists(concat(lakeRoot, '/catalog/dim_product')) ? 'howdah_state' : '`sales_analytics`.`dim_product`'}</param>
    </hive2>
    <ok to="does-model-fit"/>
    <error to="note-failure"/>
  </action>
  <decision name="does-model-fit">
    <switch>
      <case to="note-refusal">${fs:dirSize(concat(lakeRoot, '/work/dim_product/refusal')) gt 0}</case>
      <case to="retire">${fs:dirSize(concat(lakeRoot, '/work/dim_product/starts-afresh')) gt 0}</case>
      <case to="forget-definition">${not fs:exists(concat(lakeRoot, '/catalog/dim_product/14e69e3ed73f'))}</case>
      <default to="keep-query"/>
    </switch>
  </decision>
  <action name="retire">
    <fs>
      <delete path="${lakeRoot}/catalog/dim_product/*"/>
      <mkdir path="${lakeRoot}/retired"/>
      <mkdir path="${lakeRoot}/last-keys/dim_product"/>
      <move source="${lakeRoot}/work/dim_product/starts-afresh/0*" target="${lakeRoot}/last-keys/dim_product/${wf:id()}"/>
      <move source="${lakeRoot}/tables/dim_product" target="${lakeRoot}/retired/dim_product-${wf:id()}"/>
    </fs>
    <ok to="forget-definition"/>
    <error to="note-failure"/>
  </action>
  <action name="forget-definition">
    <fs>
      <delete path="${lakeRoot}/catalog/dim_product/*"/>
      <mkdir path="${lakeRoot}/catalog/dim_product"/>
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
      <script>../../hive-ddl/dim_product.hql</script>
      <param>lake=${lakeRoot}</param>
    </hive2>
    <ok to="note-definition"/>
    <error to="note-failure"/>
  </action>
  <action name="note-definition">
    <fs>
      <touchz path="${lakeRoot}/catalog/dim_product/14e69e3ed73f"/>
    </fs>
    <ok to="keep-query"/>
    <error to="note-failure"/>
  </action>
  <action name="keep-query">
    <fs>
      <move source="${lakeRoot}/work/dim_product/query/0*" target="${lakeRoot}/work/dim_product/query.options"/>
    </fs>
    <ok to="was-interrupted"/>
    <error to="note-failure"/>
  </action>
  <decision name="was-interrupted">
    <switch>
      <case to="finish-commit">${fs:exists(concat(lakeRoot, '/tables/dim_product/pending/state'))}</case>
      <default to="import"/>
    </switch>
  </decision>
  <action name="finish-commit">
    <sub-workflow>
      <app-path>${appRoot}/workflows/dim_product/commit/workflow.xml</app-path>
      <propagate-configuration/>
    </sub-workflow>
    <ok to="import"/>
    <error to="note-failure"/>
  </action>
  <action name="import">
    <sqoop xmlns="uri:oozie:sqoop-action:0.4">
      <job-tracker>${resourceManager}</job-tracker>
      <name-node>${nameNode}</name-node>
      <prepare>
        <delete path="${lakeRoot}/work/dim_product/raw"/>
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
      <arg>${lakeRoot}/work/dim_product/raw</arg>
      <file>${fs:exists(concat(lakeRoot, '/work/dim_product/query.options')) ? 'split.options' : 'one-task.options'}#tasks.options</file>
      <file>import.options</file>
      <file>${lakeRoot}/${fs:exists(concat(lakeRoot, '/work/dim_product/query.options')) ? 'work/dim_product/query.options' : 'tables/dim_product/state/query-7acb28779362.options'}#query.options</file>
    </sqoop>
    <ok to="is-correction"/>
    <error to="note-failure"/>
  </action>
  <decision name="is-correction">
    <switch>
      <case to="correct">${correct eq 'dim_product'}</case>
      <default to="build"/>
    </switch>
  </decision>
  <action name="correct">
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
      <script>correct.hql</script>
      <param>correct_from=${correctFrom}</param>
      <param>correct_key=${correctKey}</param>
      <param>has_state=${fs:dirSize(concat(lakeRoot, '/tables/dim_product/state/summary')) gt 0}</param>
      <param>lake=${lakeRoot}</param>
      <param>restate=${restate eq 'dim_product'}</param>
      <param>run_time=${runTime}</param>
    </hive2>
    <ok to="is-refused"/>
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
      <param>has_state=${fs:dirSize(concat(lakeRoot, '/tables/dim_product/state/summary')) gt 0}</param>
      <param>lake=${lakeRoot}</param>
      <param>restate=${restate eq 'dim_product'}</param>
      <param>run_time=${runTime}</param>
    </hive2>
    <ok to="is-refused"/>
    <error to="note-failure"/>
  </action>
  <decision name="is-refused">
    <switch>
      <case to="note-refusal">${fs:dirSize(concat(lakeRoot, '/work/dim_product/refusal')) gt 0}</case>
      <default to="seal"/>
    </switch>
  </decision>
  <action name="seal">
    <fs>
      <delete path="${lakeRoot}/tables/dim_product/pending"/>
      <move source="${lakeRoot}/work/dim_product/query/0*" target="${lakeRoot}/work/dim_product/candidate/state/query-7acb28779362.options"/>
      <move source="${lakeRoot}/work/dim_product/candidate" target="${lakeRoot}/tables/dim_product/pending"/>
    </fs>
    <ok to="commit"/>
    <error to="note-failure"/>
  </action>
  <action name="commit">
    <sub-workflow>
      <app-path>${appRoot}/workflows/dim_product/commit/workflow.xml</app-path>
      <propagate-configuration/>
    </sub-workflow>
    <ok to="note-loaded"/>
    <error to="note-failure"/>
  </action>
  <action name="note-loaded">
    <fs>
      <delete path="${lakeRoot}/work/dim_product"/>
      <delete path="${lakeRoot}/tables/dim_product/pending"/>
      <touchz path="${lakeRoot}/work/dim_product/loaded"/>
    </fs>
    <ok to="end"/>
    <error to="note-failure"/>
  </action>
  <kill name="failed">
    <message>Step ${wf:lastErrorNode()} failed: ${wf:errorMessage(wf:lastErrorNode())}</message>
  </kill>
  <action name="note-failure">
    <fs>
      <touchz path="${lakeRoot}/work/dim_product/failed-${wf:lastErrorNode()}"/>
    </fs>
    <ok to="failed"/>
    <error to="failed"/>
  </action>
  <kill name="refused">
    <message>The load was refused, and the table is as it was. The reason is in ${lakeRoot}/work/dim_product/dim_product-refused.txt</message>
  </kill>
  <action name="note-refusal">
    <fs>
      <move source="${lakeRoot}/work/dim_product/refusal/0*" target="${lakeRoot}/work/dim_product/dim_product-refused.txt"/>
    </fs>
    <ok to="refused"/>
    <error to="refused"/>
  </action>
  <end name="end"/>
</workflow-app>
