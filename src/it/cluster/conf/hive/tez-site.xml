<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <property><name>tez.local.mode</name><value>true</value></property>
  <property><name>tez.local.mode.without.network</name><value>true</value></property>
  <property><name>tez.runtime.optimize.local.fetch</name><value>true</value></property>
  <property><name>tez.ignore.lib.uris</name><value>true</value></property>
  <property><name>tez.staging-dir</name><value>file:@HOME@/tmp/tez</value></property>
  <property><name>tez.session.am.dag.submit.timeout.secs</name><value>-1</value></property>
  <property><name>tez.am.task.max.failed.attempts</name><value>1</value></property>
  <property><name>tez.dag.recovery.enabled</name><value>false</value></property>

  <!-- Hive keeps several counters for each operator, and a merge has many. -->
  <property><name>tez.counters.max</name><value>100000</value></property>
  <property><name>tez.counters.max.groups</name><value>10000</value></property>

  <!-- The default intervals and buffers suit jobs of minutes. -->
  <property><name>tez.task.am.heartbeat.interval-ms.max</name><value>5</value></property>
  <property><name>tez.task.get-task.sleep.interval-ms.max</name><value>5</value></property>
  <property><name>tez.dag.status.pollinterval-ms</name><value>10</value></property>
  <property><name>tez.runtime.io.sort.mb</name><value>16</value></property>
  <property><name>tez.runtime.unordered.output.buffer.size-mb</name><value>8</value></property>
</configuration>
