<?xml version="1.0" encoding="UTF-8"?>
<!-- Hive 2 or 3 inside one JVM. Whatever bears on a query's plan or result keeps its default. -->
<configuration>
  <property><name>javax.jdo.option.ConnectionURL</name><value>jdbc:derby:memory:older;create=true</value></property>
  <property><name>datanucleus.schema.autoCreateAll</name><value>true</value></property>
  <property><name>hive.metastore.schema.verification</name><value>false</value></property>
  <property><name>hive.metastore.warehouse.dir</name><value>lake://local/warehouse</value></property>
  <property><name>hive.execution.engine</name><value>mr</value></property>
  <property><name>hive.exec.submitviachild</name><value>false</value></property>
  <property><name>hive.exec.submit.local.task.via.child</name><value>false</value></property>
  <property><name>hive.exec.counters.pull.interval</name><value>10</value></property>

  <property><name>hive.exec.scratchdir</name><value>file:${howdah.lake}/tmp/older-hive/scratch</value></property>
  <property><name>hive.exec.local.scratchdir</name><value>${howdah.lake}/tmp/older-hive/local</value></property>
  <property><name>hive.downloaded.resources.dir</name><value>${howdah.lake}/tmp/older-hive/resources</value></property>
  <property><name>hive.querylog.location</name><value>${howdah.lake}/tmp/older-hive/queries</value></property>

  <property><name>hive.server2.enable.doAs</name><value>false</value></property>
  <property><name>hive.server2.logging.operation.enabled</name><value>false</value></property>
  <property><name>hive.server2.materializedviews.registry.impl</name><value>DUMMY</value></property>
  <property><name>hive.notification.event.poll.interval</name><value>0s</value></property>
  <property><name>hive.query.results.cache.enabled</name><value>false</value></property>
</configuration>
