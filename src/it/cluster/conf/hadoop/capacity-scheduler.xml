<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <!-- Every container here is a master, and launchers would else starve the jobs that they wait for. -->
  <property><name>yarn.scheduler.capacity.maximum-am-resource-percent</name><value>1.0</value></property>
  <property><name>yarn.scheduler.capacity.root.queues</name><value>default</value></property>
  <property><name>yarn.scheduler.capacity.root.default.capacity</name><value>100</value></property>
</configuration>
