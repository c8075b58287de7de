<#assign t = e.table>
<#include "../hive/common.ftl">
-- Writes the rows of [=t.name] for its export. Text and bytes are in hexadecimal, so no value holds a delimiter or reads as null.
<@settings/>

CREATE TEMPORARY EXTERNAL TABLE howdah_export (
  expected string,
  allow_mass_delete string,
<#list e.staged as column>
  [=column.name] string<#sep>,</#sep>
</#list>
) ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' NULL DEFINED AS 'null'
STORED AS TEXTFILE LOCATION '${lake}/[=e.rowsFolder]' TBLPROPERTIES ([=noPurge]);

<#assign rows = t.qualified + (e.omittedSurrogateKey??)?then(" WHERE " + e.omittedSurrogateKey + " <> -1", "")>
INSERT OVERWRITE TABLE howdah_export
SELECT [=noText] AS expected, [=noText] AS allow_mass_delete,
<#list e.staged as column>
  [=column.text] AS [=column.name]<#sep>,</#sep>
</#list>
FROM [=rows];

<@stateTable at("STATE")/>

-- One more row tells the database the row count that the load validated. Without a state, -1 matches no count.
<#assign unknownMember = (t.surrogateKey?? && !e.omittedSurrogateKey??)?then(" + 1", "")>
FROM (SELECT coalesce([=stateCount("rows")][=unknownMember], -1) AS n FROM howdah_state) validated
INSERT INTO TABLE howdah_export
SELECT cast(n AS string) AS expected, if(${allow_mass_delete}, '1', '0') AS allow_mass_delete,
<#list e.staged as column>
  [=noText] AS [=column.name]<#sep>,</#sep>
</#list>
INSERT OVERWRITE DIRECTORY '${lake}/[=e.countFolder]'
SELECT n;
