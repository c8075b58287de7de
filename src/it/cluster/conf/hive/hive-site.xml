<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <!-- Nothing here says how dates and times are stored: the application's URL must. -->
  <property><name>hive.server2.thrift.bind.host</name><value>127.0.0.1</value></property>
  <property><name>hive.server2.webui.port</name><value>0</value></property>
  <property><name>hive.server2.enable.doAs</name><value>false</value></property>
  <property><name>javax.jdo.option.ConnectionURL</name><value>jdbc:derby:memory:metastore</value></property>
  <property><name>hive.metastore.schema.verification</name><value>false</value></property>

  <!-- Tez runs inside the server, and reads its staging path as a local one. -->
  <property><name>hive.execution.engine</name><value>tez</value></property>
  <property><name>hive.server2.tez.default.queues</name><value>default</value></property>
  <property><name>hive.server2.tez.sessions.per.default.queue</name><value>1</value></property>
  <property><name>hive.server2.tez.initialize.default.sessions</name><value>true</value></property>
  <property><name>hive.server2.tez.session.lifetime</name><value>0</value></property>
  <property><name>hive.exec.scratchdir</name><value>file:@HOME@/tmp/hive</value></property>
  <property><name>hive.user.install.directory</name><value>file:@HOME@/tmp/hive-jars</value></property>

  <!-- Services that no test uses. -->
  <property><name>hive.server2.logging.operation.enabled</name><value>false</value></property>
  <property><name>hive.server2.materializedviews.registry.impl</name><value>DUMMY</value></property>
  <property><name>hive.scheduled.queries.executor.enabled</name><value>false</value></property>
  <property><name>hive.notification.event.poll.interval</name><value>0s</value></property>
  <property><name>hive.query.results.cache.enabled</name><value>false</value></property>
  <property><name>hive.stats.autogather</name><value>false</value></property>
  <property><name>hive.stats.column.autogather</name><value>false</value></property>

  <property><name>hive.tez.dag.status.check.interval</name><value>10ms</value></property>
  <property><name>hive.exec.counters.pull.interval</name><value>10</value></property>
</configuration>
