<?xml version="1.0" encoding="UTF-8"?>
<workflow-app xmlns="uri:oozie:workflow:0.5" name="car_sales">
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
  <start to="is-lake-new"/>
  <decision name="is-lake-new">
    <switch>
      <case to="create-database">${not fs:exists(concat(lakeRoot, '/catalog'))}</case>
      <default to="wave-1"/>
    </switch>
  </decision>
  <action name="create-database">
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
      <script>create-database.hql</script>
    </hive2>
    <ok to="wave-1"/>
    <error to="wave-1"/>
  </action>
  <fork name="wave-1">
    <path start="load-dim_date"/>
    <path start="load-dim_showroom"/>
    <path start="load-dim_customer"/>
    <path start="load-dim_product"/>
  </fork>
  <action name="load-dim_date">
    <sub-workflow>
      <app-path>${appRoot}/workflows/dim_date/workflow.xml</app-path>
      <propagate-configuration/>
      <configuration>
        <property>
          <name>runTime</name>
          <value>${runTime eq 'now' ? replaceAll(replaceAll(timestamp(), 'T', ' '), 'Z', ':00') : runTime}</value>
        </property>
      </configuration>
    </sub-workflow>
    <ok to="wave-1-done"/>
    <error to="wave-1-done"/>
  </action>
  <action name="load-dim_showroom">
    <sub-workflow>
      <app-path>${appRoot}/workflows/dim_showroom/workflow.xml</app-path>
      <propagate-configuration/>
      <configuration>
        <property>
          <name>runTime</name>
          <value>${runTime eq 'now' ? replaceAll(replaceAll(timestamp(), 'T', ' '), 'Z', ':00') : runTime}</value>
        </property>
      </configuration>
    </sub-workflow>
    <ok to="wave-1-done"/>
    <error to="wave-1-done"/>
  </action>
  <action name="load-dim_customer">
    <sub-workflow>
      <app-path>${appRoot}/workflows/dim_customer/workflow.xml</app-path>
      <propagate-configuration/>
      <configuration>
        <property>
          <name>runTime</name>
          <value>${runTime eq 'now' ? replaceAll(replaceAll(timestamp(), 'T', ' '), 'Z', ':00') : runTime}</value>
        </property>
      </configuration>
    </sub-workflow>
    <ok to="wave-1-done"/>
    <error to="wave-1-done"/>
  </action>
  <action name="load-dim_product">
    <sub-workflow>
      <app-path>${appRoot}/workflows/dim_product/workflow.xml</app-path>
      <propagate-configuration/>
      <configuration>
        <property>
          <name>runTime</name>
          <value>${runTime eq 'now' ? replaceAll(replaceAll(timestamp(), 'T', ' '), 'Z', ':00') : runTime}</value>
        </property>
      </configuration>
    </sub-workflow>
    <ok to="wave-1-done"/>
    <error to="wave-1-done"/>
  </action>
  <join name="wave-1-done" to="wave-2"/>
  <fork name="wave-2">
    <path start="load-fact_sales"/>
    <path start="load-fact_stocks"/>
    <path start="load-web_requests"/>
  </fork>
  <action name="load-fact_sales">
    <sub-workflow>
      <app-path>${appRoot}/workflows/fact_sales/workflow.xml</app-path>
      <propagate-configuration/>
      <configuration>
        <property>
          <name>runTime</name>
          <value>${runTime eq 'now' ? replaceAll(replaceAll(timestamp(), 'T', ' '), 'Z', ':00') : runTime}</value>
        </property>
      </configuration>
    </sub-workflow>
    <ok to="wave-2-done"/>
    <error to="wave-2-done"/>
  </action>
  <action name="load-fact_stocks">
    <sub-workflow>
      <app-path>${appRoot}/workflows/fact_stocks/workflow.xml</app-path>
      <propagate-configuration/>
      <configuration>
        <property>
          <name>runTime</name>
          <value>${runTime eq 'now' ? replaceAll(replaceAll(timestamp(), 'T', ' '), 'Z', ':00') : runTime}</value>
        </property>
      </configuration>
    </sub-workflow>
    <ok to="wave-2-done"/>
    <error to="wave-2-done"/>
  </action>
  <action name="load-web_requests">
    <sub-workflow>
      <app-path>${appRoot}/workflows/web_requests/workflow.xml</app-path>
      <propagate-configuration/>
      <configuration>
        <property>
          <name>runTime</name>
          <value>${runTime eq 'now' ? replaceAll(replaceAll(timestamp(), 'T', ' '), 'Z', ':00') : runTime}</value>
        </property>
      </configuration>
    </sub-workflow>
    <ok to="wave-2-done"/>
    <error to="wave-2-done"/>
  </action>
  <join name="wave-2-done" to="load-mart_interest"/>
  <action name="load-mart_interest">
    <sub-workflow>
      <app-path>${appRoot}/workflows/mart_interest/workflow.xml</app-path>
      <propagate-configuration/>
      <configuration>
        <property>
          <name>runTime</name>
          <value>${runTime eq 'now' ? replaceAll(replaceAll(timestamp(), 'T', ' '), 'Z', ':00') : runTime}</value>
        </property>
      </configuration>
    </sub-workflow>
    <ok to="did-all-load"/>
    <error to="did-all-load"/>
  </action>
  <decision name="did-all-load">
    <switch>
      <case to="notify">${not empty wf:lastErrorNode()}</case>
      <default to="end"/>
    </switch>
  </decision>
  <action name="notify">
    <email xmlns="uri:oozie:email-action:0.2">
      <to>${notify}</to>
      <subject>car_sales did not load:${fs:exists(concat(lakeRoot, '/work/dim_date/loaded')) ? '' : ' dim_date'}${fs:exists(concat(lakeRoot, '/work/dim_showroom/loaded')) ? '' : ' dim_showroom'}${fs:exists(concat(lakeRoot, '/work/dim_customer/loaded')) ? '' : ' dim_customer'}${fs:exists(concat(lakeRoot, '/work/dim_product/loaded')) ? '' : ' dim_product'}${fs:exists(concat(lakeRoot, '/work/fact_sales/loaded')) ? '' : ' fact_sales'}${fs:exists(concat(lakeRoot, '/work/fact_stocks/loaded')) ? '' : ' fact_stocks'}${fs:exists(concat(lakeRoot, '/work/web_requests/loaded')) ? '' : ' web_requests'}${fs:exists(concat(lakeRoot, '/work/mart_interest/loaded')) ? '' : ' mart_interest'}</subject>
      <body>${fs:exists(concat(lakeRoot, '/work/dim_date/loaded')) ? '' : (fs:exists(concat(lakeRoot, '/work/dim_date/dim_date-refused.txt')) ? 'dim_date: its load was refused for the reason in the attachment. ' : (fs:exists(concat(lakeRoot, '/work/dim_date/failed-import*')) ? 'dim_date: Sqoop could not import it from its source. ' : (fs:exists(concat(lakeRoot, '/work/dim_date/failed-look-up')) ? 'dim_date: its lookups failed in Pig. ' : (fs:exists(concat(lakeRoot, '/work/dim_date/failed-*commit')) ? 'dim_date: its commit was interrupted, and the next run will finish it. ' : (fs:exists(concat(lakeRoot, '/work/dim_date/failed-*')) ? 'dim_date: a Hive or file step failed before its commit. ' : ('dim_date: a table or file that it needs is not there. '))))))}${fs:exists(concat(lakeRoot, '/work/dim_showroom/loaded')) ? '' : (fs:exists(concat(lakeRoot, '/work/dim_showroom/dim_showroom-refused.txt')) ? 'dim_showroom: its load was refused for the reason in the attachment. ' : (fs:exists(concat(lakeRoot, '/work/dim_showroom/failed-import*')) ? 'dim_showroom: Sqoop could not import it from its source. ' : (fs:exists(concat(lakeRoot, '/work/dim_showroom/failed-look-up')) ? 'dim_showroom: its lookups failed in Pig. ' : (fs:exists(concat(lakeRoot, '/work/dim_showroom/failed-*commit')) ? 'dim_showroom: its commit was interrupted, and the next run will finish it. ' : (fs:exists(concat(lakeRoot, '/work/dim_showroom/failed-*')) ? 'dim_showroom: a Hive or file step failed before its commit. ' : ('dim_showroom: a table or file that it needs is not there. '))))))}${fs:exists(concat(lakeRoot, '/work/dim_customer/loaded')) ? '' : (fs:exists(concat(lakeRoot, '/work/dim_customer/dim_customer-refused.txt')) ? 'dim_customer: its load was refused for the reason in the attachment. ' : (fs:exists(concat(lakeRoot, '/work/dim_customer/failed-import*')) ? 'dim_customer: Sqoop could not import it from its source. ' : (fs:exists(concat(lakeRoot, '/work/dim_customer/failed-look-up')) ? 'dim_customer: its lookups failed in Pig. ' : (fs:exists(concat(lakeRoot, '/work/dim_customer/failed-*commit')) ? 'dim_customer: its commit was interrupted, and the next run will finish it. ' : (fs:exists(concat(lakeRoot, '/work/dim_customer/failed-*')) ? 'dim_customer: a Hive or file step failed before its commit. ' : ('dim_customer: a table or file that it needs is not there. '))))))}${fs:exists(concat(lakeRoot, '/work/dim_product/loaded')) ? '' : (fs:exists(concat(lakeRoot, '/work/dim_product/dim_product-refused.txt')) ? 'dim_product: its load was refused for the reason in the attachment. ' : (fs:exists(concat(lakeRoot, '/work/dim_product/failed-import*')) ? 'dim_product: Sqoop could not import it from its source. ' : (fs:exists(concat(lakeRoot, '/work/dim_product/failed-look-up')) ? 'dim_product: its lookups failed in Pig. ' : (fs:exists(concat(lakeRoot, '/work/dim_product/failed-*commit')) ? 'dim_product: its commit was interrupted, and the next run will finish it. ' : (fs:exists(concat(lakeRoot, '/work/dim_product/failed-*')) ? 'dim_product: a Hive or file step failed before its commit. ' : ('dim_product: a table or file that it needs is not there. '))))))}${fs:exists(concat(lakeRoot, '/work/fact_sales/loaded')) ? '' : (fs:exists(concat(lakeRoot, '/work/fact_sales/fact_sales-refused.txt')) ? 'fact_sales: its load was refused for the reason in the attachment. ' : (fs:exists(concat(lakeRoot, '/work/fact_sales/failed-import*')) ? 'fact_sales: Sqoop could not import it from its source. ' : (fs:exists(concat(lakeRoot, '/work/fact_sales/failed-look-up')) ? 'fact_sales: its lookups failed in Pig. ' : (fs:exists(concat(lakeRoot, '/work/fact_sales/failed-*commit')) ? 'fact_sales: its commit was interrupted, and the next run will finish it. ' : (fs:exists(concat(lakeRoot, '/work/fact_sales/failed-*')) ? 'fact_sales: a Hive or file step failed before its commit. ' : ('fact_sales: a table or file that it needs is not there. '))))))}${fs:exists(concat(lakeRoot, '/work/fact_stocks/loaded')) ? '' : (fs:exists(concat(lakeRoot, '/work/fact_stocks/fact_stocks-refused.txt')) ? 'fact_stocks: its load was refused for the reason in the attachment. ' : (fs:exists(concat(lakeRoot, '/work/fact_stocks/failed-import*')) ? 'fact_stocks: Sqoop could not import it from its source. ' : (fs:exists(concat(lakeRoot, '/work/fact_stocks/failed-look-up')) ? 'fact_stocks: its lookups failed in Pig. ' : (fs:exists(concat(lakeRoot, '/work/fact_stocks/failed-*commit')) ? 'fact_stocks: its commit was interrupted, and the next run will finish it. ' : (fs:exists(concat(lakeRoot, '/work/fact_stocks/failed-*')) ? 'fact_stocks: a Hive or file step failed before its commit. ' : ('fact_stocks: a table or file that it needs is not there. '))))))}${fs:exists(concat(lakeRoot, '/work/web_requests/loaded')) ? '' : (fs:exists(concat(lakeRoot, '/work/web_requests/web_requests-refused.txt')) ? 'web_requests: its load was refused for the reason in the attachment. ' : (fs:exists(concat(lakeRoot, '/work/web_requests/failed-import*')) ? 'web_requests: Sqoop could not import it from its source. ' : (fs:exists(concat(lakeRoot, '/work/web_requests/failed-look-up')) ? 'web_requests: its lookups failed in Pig. ' : (fs:exists(concat(lakeRoot, '/work/web_requests/failed-*commit')) ? 'web_requests: its commit was interrupted, and the next run will finish it. ' : (fs:exists(concat(lakeRoot, '/work/web_requests/failed-*')) ? 'web_requests: a Hive or file step failed before its commit. ' : ('web_requests: a table or file that it needs is not there. '))))))}${fs:exists(concat(lakeRoot, '/work/mart_interest/loaded')) ? '' : (fs:exists(concat(lakeRoot, '/work/mart_interest/mart_interest-refused.txt')) ? 'mart_interest: its load was refused for the reason in the attachment. ' : (fs:exists(concat(lakeRoot, '/work/mart_interest/failed-import*')) ? 'mart_interest: Sqoop could not import it from its source. ' : (fs:exists(concat(lakeRoot, '/work/mart_interest/failed-look-up')) ? 'mart_interest: its lookups failed in Pig. ' : (fs:exists(concat(lakeRoot, '/work/mart_interest/failed-*commit')) ? 'mart_interest: its commit was interrupted, and the next run will finish it. ' : (fs:exists(concat(lakeRoot, '/work/mart_interest/failed-*')) ? 'mart_interest: a Hive or file step failed before its commit. ' : ('mart_interest: a table or file that it needs is not there. '))))))}

The other tables are loaded. 'howdah logs' shows the errors of job ${wf:id()}, and 'howdah rerun' completes the load.</body>
      <attachment>${fs:exists(concat(lakeRoot, '/work/dim_date/dim_date-refused.txt')) ? concat(lakeRoot, '/work/dim_date/dim_date-refused.txt,') : ''}${fs:exists(concat(lakeRoot, '/work/dim_showroom/dim_showroom-refused.txt')) ? concat(lakeRoot, '/work/dim_showroom/dim_showroom-refused.txt,') : ''}${fs:exists(concat(lakeRoot, '/work/dim_customer/dim_customer-refused.txt')) ? concat(lakeRoot, '/work/dim_customer/dim_customer-refused.txt,') : ''}${fs:exists(concat(lakeRoot, '/work/dim_product/dim_product-refused.txt')) ? concat(lakeRoot, '/work/dim_product/dim_product-refused.txt,') : ''}${fs:exists(concat(lakeRoot, '/work/fact_sales/fact_sales-refused.txt')) ? concat(lakeRoot, '/work/fact_sales/fact_sales-refused.txt,') : ''}${fs:exists(concat(lakeRoot, '/work/fact_stocks/fact_stocks-refused.txt')) ? concat(lakeRoot, '/work/fact_stocks/fact_stocks-refused.txt,') : ''}${fs:exists(concat(lakeRoot, '/work/web_requests/web_requests-refused.txt')) ? concat(lakeRoot, '/work/web_requests/web_requests-refused.txt,') : ''}${fs:exists(concat(lakeRoot, '/work/mart_interest/mart_interest-refused.txt')) ? concat(lakeRoot, '/work/mart_interest/mart_interest-refused.txt,') : ''},</attachment>
    </email>
    <ok to="some-failed"/>
    <error to="some-failed"/>
  </action>
  <kill name="some-failed">
    <message>Not every table loaded. The last failure was in ${wf:lastErrorNode()}</message>
  </kill>
  <end name="end"/>
</workflow-app>
