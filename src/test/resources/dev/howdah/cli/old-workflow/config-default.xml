<configuration>
  <property><name>least</name><value>5</value></property>
</configuration>
