<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <property><name>dfs.replication</name><value>1</value></property>
  <!-- The default waits 400 ms to close each file. -->
  <property><name>dfs.client.block.write.locateFollowingBlock.initial.delay.ms</name><value>5</value></property>
  <property><name>dfs.client.block.write.locateFollowingBlock.retries</name><value>14</value></property>
</configuration>
