<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <property><name>mapreduce.framework.name</name><value>yarn</value></property>
  <property><name>mapreduce.application.classpath</name><value>@HOME@/conf/hadoop,@BUILD@/hadoop/lib/*</value></property>
  <property><name>mapreduce.jobhistory.address</name><value>127.0.0.1:10020</value></property>
  <property><name>mapreduce.jobhistory.webapp.address</name><value>127.0.0.1:19888</value></property>
  <property><name>mapreduce.map.maxattempts</name><value>1</value></property>
  <property><name>mapreduce.reduce.maxattempts</name><value>1</value></property>
  <property><name>mapreduce.am.max-attempts</name><value>1</value></property>

  <!-- Tasks run inside their master, which saves a JVM each and needs no shuffle service. -->
  <property><name>mapreduce.job.ubertask.enable</name><value>true</value></property>
  <property><name>yarn.app.mapreduce.am.command-opts</name><value>-Xmx700m --add-opens=java.base/java.lang=ALL-UNNAMED</value></property>
  <property><name>mapreduce.task.io.sort.mb</name><value>16</value></property>

  <property><name>mapreduce.client.completion.pollinterval</name><value>200</value></property>
  <property><name>mapreduce.client.progressmonitor.pollinterval</name><value>200</value></property>
  <property><name>yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms</name><value>200</value></property>
  <property><name>pig.jobcontrol.sleep</name><value>100</value></property>
</configuration>
