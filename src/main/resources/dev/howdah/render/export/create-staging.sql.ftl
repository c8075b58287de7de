<#assign text = {"MYSQL": "LONGTEXT CHARACTER SET ascii", "POSTGRESQL": "text", "H2": "VARCHAR"}[e.dialect]>
# Makes an empty staging table for the export of [=e.table.name], in place of any that a killed run left.
DROP TABLE IF EXISTS [=e.staging];
CREATE TABLE [=e.staging] (
  expected BIGINT,
  allow_mass_delete INT,
<#list e.staged as column>
  [=column.name] [=text]<#sep>,</#sep>
</#list>
)
