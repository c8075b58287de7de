<?xml version="1.0" encoding="UTF-8"?>
<bundle-app xmlns="uri:oozie:bundle:0.2" name="[=bundle.name]">
<#list bundle.members as member>
  <coordinator name="[=member.model]-daily">
    <app-path>[=member.appRoot]/coordinators/coordinator.xml</app-path>
    <configuration>
      <property>
        <name>start</name>
        <value>[=member.start]</value>
      </property>
      <property>
        <name>end</name>
        <value>[=member.end]</value>
      </property>
    </configuration>
  </coordinator>
</#list>
</bundle-app>
