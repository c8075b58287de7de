<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <!-- Without this, Sqoop makes one split whatever -m says. -->
  <property><name>mapreduce.jobtracker.address</name><value>local</value></property>
  <property><name>mapreduce.local.map.tasks.maximum</name><value>2</value></property>

  <!-- Hadoop's default, which a system property of this name overrides. -->
  <property><name>poll.millis</name><value>1000</value></property>
  <property><name>mapreduce.client.progressmonitor.pollinterval</name><value>${poll.millis}</value></property>

  <property><name>hadoop.tmp.dir</name><value>${java.io.tmpdir}/hadoop</value></property>
  <property><name>mapreduce.jobtracker.staging.root.dir</name><value>${java.io.tmpdir}/staging</value></property>
</configuration>
