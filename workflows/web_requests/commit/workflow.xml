<?xml version="1.0" encoding="UTF-8"?>
<workflow-app xmlns="uri:oozie:workflow:0.5" name="car_sales-web_requests-commit">
  <start to="has-changes"/>
  <decision name="has-changes">
    <switch>
      <case to="replace-days">${fs:dirSize(concat(lakeRoot, '/tables/web_requests/pending/replaces')) gt 0}</case>
      <default to="has-rejects"/>
    </switch>
  </decision>
  <action name="replace-days">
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
      <script>commit-days.hql</script>
      <param>lake=${lakeRoot}</param>
    </hive2>
    <ok to="has-emptied-days"/>
    <error to="failed"/>
  </action>
  <decision name="has-emptied-days">
    <switch>
      <case to="empty-days">${fs:dirSize(concat(lakeRoot, '/tables/web_requests/pending/empties')) gt 0}</case>
      <default to="has-rejects"/>
    </switch>
  </decision>
  <action name="empty-days">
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
      <script>${lakeRoot}/tables/web_requests/pending/emptied-days.hql</script>
      <param>columns=`ident`,`remote_user`,`time`,`method`,`url`,`protocol`,`status`,`bytes`,`referer`,`user_agent`,`line_id`,`product_id`</param>
    </hive2>
    <ok to="has-rejects"/>
    <error to="failed"/>
  </action>
  <decision name="has-rejects">
    <switch>
      <case to="keep-rejects">${fs:dirSize(concat(lakeRoot, '/tables/web_requests/pending/has-rejects')) gt 0}</case>
      <default to="publish-state"/>
    </switch>
  </decision>
  <action name="keep-rejects">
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
      <script>commit-rejects.hql</script>
      <param>lake=${lakeRoot}</param>
    </hive2>
    <ok to="publish-state"/>
    <error to="failed"/>
  </action>
  <action name="publish-state">
    <fs>
      <delete path="${lakeRoot}/tables/web_requests/state"/>
      <move source="${lakeRoot}/tables/web_requests/pending/state" target="${lakeRoot}/tables/web_requests/state"/>
    </fs>
    <ok to="end"/>
    <error to="failed"/>
  </action>
  <kill name="failed">
    <message>Step ${wf:lastErrorNode()} failed: ${wf:errorMessage(wf:lastErrorNode())}</message>
  </kill>
  <end name="end"/>
</workflow-app>
