<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <property><name>yarn.resourcemanager.hostname</name><value>127.0.0.1</value></property>
  <property><name>yarn.nodemanager.hostname</name><value>127.0.0.1</value></property>
  <property><name>yarn.nodemanager.webapp.address</name><value>127.0.0.1:8042</value></property>
  <property><name>yarn.nodemanager.local-dirs</name><value>@HOME@/containers</value></property>
  <property><name>yarn.nodemanager.log-dirs</name><value>@HOME@/container-logs</value></property>
  <property><name>yarn.application.classpath</name><value>@HOME@/conf/hadoop,@BUILD@/hadoop/lib/*</value></property>
  <property><name>yarn.nodemanager.env-whitelist</name><value>JAVA_HOME,PATH,TZ</value></property>

  <!-- As on most clusters, the logs of a finished application move to HDFS. -->
  <property><name>yarn.log-aggregation-enable</name><value>true</value></property>
  <property><name>yarn.log.server.url</name><value>http://127.0.0.1:19888/jobhistory/logs</value></property>

  <!-- A launcher waits for its child job, so there must be room for both. -->
  <property><name>yarn.nodemanager.resource.memory-mb</name><value>65536</value></property>
  <property><name>yarn.nodemanager.resource.cpu-vcores</name><value>64</value></property>
  <property><name>yarn.scheduler.minimum-allocation-mb</name><value>256</value></property>
  <property><name>yarn.resourcemanager.am.max-attempts</name><value>1</value></property>

  <!-- Monitors cost time, and depend on the machine. -->
  <property><name>yarn.nodemanager.container-monitor.enabled</name><value>false</value></property>
  <property><name>yarn.nodemanager.resource-monitor.interval-ms</name><value>0</value></property>
  <property><name>yarn.nodemanager.pmem-check-enabled</name><value>false</value></property>
  <property><name>yarn.nodemanager.vmem-check-enabled</name><value>false</value></property>
  <property><name>yarn.nodemanager.disk-health-checker.enable</name><value>false</value></property>
  <property><name>yarn.nodemanager.log-container-debug-info.enabled</name><value>false</value></property>

  <property><name>yarn.resourcemanager.nodemanagers.heartbeat-interval-ms</name><value>200</value></property>
  <property><name>yarn.client.application-client-protocol.poll-interval-ms</name><value>50</value></property>
  <property><name>yarn.resourcemanager.connect.retry-interval.ms</name><value>500</value></property>
</configuration>
