<#if tasks.split??>
# Shares the import of [=tasks.table] between mappers.
--split-by
[=tasks.split.by]
--boundary-query
[=tasks.split.boundaryQuery]
--num-mappers
[=tasks.split.mappers]
<#else>
# Imports [=tasks.table] in one task<#if tasks.settings?has_content>, inside the launcher: starting a job on YARN takes longer than a small import</#if>.
  <#list tasks.settings as setting>
[=setting]
  </#list>
--num-mappers
1
</#if>
