<?xml version="1.0" encoding="UTF-8"?>
<!-- Hive inside one JVM. The system property howdah.lake is the lake's folder. -->
<configuration>
  <!-- Relative to derby.system.home. -->
  <property><name>javax.jdo.option.ConnectionURL</name><value>jdbc:derby:metastore</value></property>
  <property><name>hive.metastore.schema.verification</name><value>false</value></property>
  <!-- Derby compiles a multi-row INSERT recursively, and overflows its stack at about 1,400 partitions. -->
  <property><name>hive.metastore.direct.sql.batch.size</name><value>100</value></property>
  <property><name>hive.metastore.warehouse.dir</name><value>lake://local/warehouse</value></property>
  <property><name>hive.execution.engine</name><value>tez</value></property>
  <property><name>hive.exec.submitviachild</name><value>false</value></property>
  <property><name>hive.exec.submit.local.task.via.child</name><value>false</value></property>
  <property><name>hive.exec.dynamic.partition.mode</name><value>nonstrict</value></property>
  <property><name>hive.server2.enable.doAs</name><value>false</value></property>
  <property><name>hive.exec.pre.hooks</name><value>dev.howdah.local.ReadErrorResetHook</value></property>

  <!-- Every connection borrows one Tez session, which starts once and runs one job at a time. -->
  <property><name>hive.server2.tez.default.queues</name><value>default</value></property>
  <property><name>hive.server2.tez.sessions.per.default.queue</name><value>1</value></property>
  <property><name>hive.server2.tez.initialize.default.sessions</name><value>true</value></property>
  <property><name>hive.server2.tez.session.lifetime</name><value>0</value></property>
  <property><name>tez.session.am.dag.submit.timeout.secs</name><value>-1</value></property>

  <!-- Local Tez reads its staging path as a path on this machine, so scratch cannot be on lake://. -->
  <property><name>hive.exec.scratchdir</name><value>file:${howdah.lake}/tmp/hive</value></property>
  <property><name>hive.user.install.directory</name><value>file:${howdah.lake}/tmp/hive-jars</value></property>
  <property><name>hive.exec.local.scratchdir</name><value>${howdah.lake}/tmp/hive-local</value></property>
  <property><name>hive.downloaded.resources.dir</name><value>${howdah.lake}/tmp/hive-resources/${hive.session.id}</value></property>
  <property><name>hive.querylog.location</name><value>${howdah.lake}/tmp/hive-queries</value></property>

  <!-- Dates and times are stored as written, whatever their century and the JVM's zone. -->
  <property><name>hive.parquet.write.int64.timestamp</name><value>true</value></property>
  <property><name>hive.parquet.timestamp.time.unit</name><value>micros</value></property>
  <property><name>hive.parquet.date.proleptic.gregorian</name><value>true</value></property>
  <property><name>hive.parquet.date.proleptic.gregorian.default</name><value>true</value></property>
  <property><name>orc.proleptic.gregorian</name><value>true</value></property>
  <property><name>orc.proleptic.gregorian.default</name><value>true</value></property>

  <!-- Services of a long-lived server. -->
  <property><name>hive.server2.logging.operation.enabled</name><value>false</value></property>
  <property><name>hive.server2.materializedviews.registry.impl</name><value>DUMMY</value></property>
  <property><name>hive.scheduled.queries.executor.enabled</name><value>false</value></property>
  <property><name>hive.notification.event.poll.interval</name><value>0s</value></property>
  <property><name>hive.query.results.cache.enabled</name><value>false</value></property>
  <!-- Else every connection leaves threads behind, and with them its settings: half a megabyte. -->
  <property><name>hive.server2.session.check.interval</name><value>0</value></property>
  <property><name>hive.async.cleanup.service.thread.count</name><value>0</value></property>

  <!-- Statistics cost a job each, and go stale when a workflow moves files. -->
  <property><name>hive.stats.autogather</name><value>false</value></property>
  <property><name>hive.stats.column.autogather</name><value>false</value></property>
  <property><name>hive.compute.query.using.stats</name><value>false</value></property>

  <!-- The default intervals suit jobs of minutes. -->
  <property><name>hive.tez.dag.status.check.interval</name><value>10ms</value></property>
  <property><name>hive.exec.counters.pull.interval</name><value>10</value></property>
</configuration>
