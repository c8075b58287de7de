<#assign settings = job.plan.model.settings, done = job.doneFlags>
<?xml version="1.0" encoding="UTF-8"?>
<coordinator-app xmlns="uri:oozie:coordinator:0.4"<#if job.slaMinutes??> xmlns:sla="uri:oozie:sla:0.2"</#if> name="[=settings.name]-daily"
    frequency="${coord:days(1)}" start="${start}" end="${end}" timezone="[=job.zone]">
  <controls>
<#if done.flags?has_content>
    <timeout>-1</timeout>
</#if>
    <concurrency>1</concurrency>
    <execution>LAST_ONLY</execution>
  </controls>
<#if done.flags?has_content>
  <datasets>
  <#list done.flags as flag>
    <dataset name="[=flag.name]" frequency="${coord:days(1)}" initial-instance="[=done.firstInstance]" timezone="UTC">
      <uri-template>[=flag.uri]</uri-template>
      <done-flag></done-flag>
    </dataset>
  </#list>
  </datasets>
  <input-events>
  <#list done.flags as flag>
    <data-in name="[=flag.name]" dataset="[=flag.name]">
      <instance>${coord:current([=done.instance])}</instance>
    </data-in>
  </#list>
  </input-events>
</#if>
  <action>
    <workflow>
      <app-path>${appRoot}/workflows/workflow.xml</app-path>
      <configuration>
        <property>
          <name>runTime</name>
          <value>${coord:formatTime(coord:nominalTime(), 'yyyy-MM-dd HH:mm:ss')}</value>
        </property>
      </configuration>
    </workflow>
<#if job.slaMinutes??>
    <sla:info>
      <sla:nominal-time>${coord:nominalTime()}</sla:nominal-time>
      <sla:should-end>${[=job.slaMinutes] * MINUTES}</sla:should-end>
  <#if job.plan.environment.recipients?has_content>
      <sla:alert-events>end_miss</sla:alert-events>
      <sla:alert-contact>${notify}</sla:alert-contact>
  </#if>
    </sla:info>
</#if>
  </action>
</coordinator-app>
