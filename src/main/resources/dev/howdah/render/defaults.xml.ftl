<#ftl output_format="XML">
<?xml version="1.0" encoding="UTF-8"?>
<configuration>
<#list defaults as pair>
  <property>
    <name>[=pair.first]</name>
    <value>[=pair.second]</value>
  </property>
</#list>
</configuration>
