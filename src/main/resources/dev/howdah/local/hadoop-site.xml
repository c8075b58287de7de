<?xml version="1.0" encoding="UTF-8"?>
<!-- Hadoop, MapReduce and Tez inside one JVM. The system property howdah.lake is the lake's folder. -->
<configuration>
  <property><name>fs.defaultFS</name><value>lake://local</value></property>
  <property><name>fs.file.impl</name><value>dev.howdah.local.ScratchFileSystem</value></property>
  <!-- Else whoever asked first, before these settings applied, would decide the implementation. -->
  <property><name>fs.file.impl.disable.cache</name><value>true</value></property>
  <property><name>mapreduce.framework.name</name><value>local</value></property>
  <property><name>tez.local.mode</name><value>true</value></property>
  <property><name>tez.local.mode.without.network</name><value>true</value></property>
  <property><name>tez.runtime.optimize.local.fetch</name><value>true</value></property>
  <property><name>tez.ignore.lib.uris</name><value>true</value></property>

  <!-- Hive keeps several counters for each operator, and a merge has many. -->
  <property><name>tez.counters.max</name><value>100000</value></property>
  <property><name>tez.counters.max.groups</name><value>10000</value></property>
  <property><name>mapreduce.job.counters.max</name><value>100000</value></property>
  <property><name>mapreduce.job.counters.groups.max</name><value>10000</value></property>

  <!-- Scratch files stay in the lake's folder. -->
  <property><name>hadoop.tmp.dir</name><value>${howdah.lake}/tmp/hadoop</value></property>
  <property><name>mapreduce.jobtracker.staging.root.dir</name><value>file:${howdah.lake}/tmp/mapreduce</value></property>
  <property><name>tez.staging-dir</name><value>file:${howdah.lake}/tmp/tez</value></property>
  <property><name>pig.temp.dir</name><value>/tmp/pig</value></property>

  <!-- A task that failed in process would fail again, and there is no master to recover. -->
  <property><name>tez.am.task.max.failed.attempts</name><value>1</value></property>
  <property><name>tez.dag.recovery.enabled</name><value>false</value></property>

  <!-- The default intervals and buffers suit jobs of minutes, not of milliseconds. -->
  <property><name>tez.task.am.heartbeat.interval-ms.max</name><value>5</value></property>
  <property><name>tez.task.get-task.sleep.interval-ms.max</name><value>5</value></property>
  <property><name>tez.dag.status.pollinterval-ms</name><value>10</value></property>
  <property><name>tez.runtime.io.sort.mb</name><value>16</value></property>
  <property><name>tez.runtime.unordered.output.buffer.size-mb</name><value>8</value></property>
  <property><name>mapreduce.client.completion.pollinterval</name><value>10</value></property>
  <property><name>mapreduce.task.io.sort.mb</name><value>16</value></property>
  <property><name>pig.jobcontrol.sleep</name><value>10</value></property>
</configuration>
