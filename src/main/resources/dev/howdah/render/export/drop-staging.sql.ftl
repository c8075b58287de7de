# Clears up after a failed export of [=e.table.name].
<#if e.dialect == "H2">
DROP ALIAS IF EXISTS [=e.staging];
</#if>
DROP TABLE IF EXISTS [=e.staging]
