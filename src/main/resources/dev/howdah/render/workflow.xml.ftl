<#-- No comments, no <global> and no retry attributes: Ambari Workflow Manager would drop them. -->
<#macro properties pairs indent>
  <#list pairs as pair>
[=indent]<property>
[=indent]  <name>[=pair.first]</name>
[=indent]  <value>[=pair.second]</value>
[=indent]</property>
  </#list>
</#macro>
<#macro configuration pairs>
  <#if pairs?has_content>
      <configuration>
    <@properties pairs "        "/>
      </configuration>
  </#if>
</#macro>
<#macro launcher output="" settings=[]>
      <job-tracker>${resourceManager}</job-tracker>
      <name-node>${nameNode}</name-node>
  <#if output?has_content>
      <prepare>
        <delete path="[=output]"/>
      </prepare>
  </#if>
  <@configuration settings + w.configuration/>
</#macro>
<#macro draw node>
  <@.vars[node.macro] node/>
</#macro>
<#macro action node>
  <action name="[=node.name]"<#if w.kerberos && node.work.macro == "hive"> cred="hive"</#if>>
  <@draw node.work/>
    <ok to="[=node.ok]"/>
    <error to="[=node.error]"/>
  </action>
</#macro>
<#macro decision node>
  <decision name="[=node.name]">
    <switch>
  <#list node.cases as one>
      <case to="[=one.second]">[=one.first]</case>
  </#list>
      <default to="[=node.otherwise]"/>
    </switch>
  </decision>
</#macro>
<#macro fork node>
  <fork name="[=node.name]">
  <#list node.branches as branch>
    <path start="[=branch]"/>
  </#list>
  </fork>
</#macro>
<#macro join node>
  <join name="[=node.name]" to="[=node.to]"/>
</#macro>
<#macro kill node>
  <kill name="[=node.name]">
    <message>[=node.message]</message>
  </kill>
</#macro>
<#macro hive work>
    <hive2 xmlns="uri:oozie:hive2-action:0.1">
  <@launcher/>
      <jdbc-url>${hiveUrl}</jdbc-url>
      <script>[=work.script]</script>
  <#list work.params as param>
      <param>[=param]</param>
  </#list>
    </hive2>
</#macro>
<#macro impala work>
    <hive2 xmlns="uri:oozie:hive2-action:0.1">
  <@launcher/>
      <jdbc-url>${impalaUrl}</jdbc-url>
      <script>[=work.script]</script>
    </hive2>
</#macro>
<#macro pig work>
    <pig>
  <@launcher work.output work.settings/>
      <script>[=work.script]</script>
      <param>lake=${lakeRoot}</param>
    </pig>
</#macro>
<#macro sqoop work>
    <sqoop xmlns="uri:oozie:sqoop-action:0.4">
  <@launcher work.output/>
  <#list work.args as arg>
      <arg>[=arg]</arg>
  </#list>
  <#list work.files as file>
      <file>[=file]</file>
  </#list>
    </sqoop>
</#macro>
<#macro fs work>
    <fs>
  <#list work.deletes as path>
      <delete path="[=path]"/>
  </#list>
  <#list work.mkdirs as path>
      <mkdir path="[=path]"/>
  </#list>
  <#list work.moves as move>
      <move source="[=move.first]" target="[=move.second]"/>
  </#list>
  <#list work.touches as path>
      <touchz path="[=path]"/>
  </#list>
    </fs>
</#macro>
<#macro call work>
    <sub-workflow>
      <app-path>${appRoot}/[=work.folder]/workflow.xml</app-path>
      <propagate-configuration/>
  <@configuration work.configuration/>
    </sub-workflow>
</#macro>
<#macro email work>
    <email xmlns="uri:oozie:email-action:0.2">
      <to>${notify}</to>
      <subject>[=work.subject]</subject>
      <body>[=work.body]</body>
  <#if work.attachments?has_content>
      <attachment>[=work.attachments]</attachment>
  </#if>
    </email>
</#macro>
<?xml version="1.0" encoding="UTF-8"?>
<workflow-app xmlns="uri:oozie:workflow:0.5" name="[=w.name]">
<#if w.parameters?has_content>
  <parameters>
  <@properties w.parameters "    "/>
  </parameters>
</#if>
<#if w.kerberos>
  <credentials>
    <credential name="hive" type="hive2">
      <property>
        <name>hive2.jdbc.url</name>
        <value>${hiveUrl}</value>
      </property>
      <property>
        <name>hive2.server.principal</name>
        <value>${hivePrincipal}</value>
      </property>
    </credential>
  </credentials>
</#if>
  <start to="[=w.nodes[0].name]"/>
<#list w.nodes as node>
  <@draw node/>
</#list>
  <end name="end"/>
</workflow-app>
