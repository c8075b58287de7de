<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <property><name>fs.defaultFS</name><value>hdfs://127.0.0.1:8020</value></property>
  <property><name>hadoop.tmp.dir</name><value>@HOME@/tmp</value></property>
  <property><name>hadoop.proxyuser.@USER@.hosts</name><value>*</value></property>
  <property><name>hadoop.proxyuser.@USER@.groups</name><value>*</value></property>
  <!-- Else each lookup of a user's groups starts a shell. -->
  <property><name>hadoop.user.group.static.mapping.overrides</name><value>@USER@=supergroup</value></property>
</configuration>
