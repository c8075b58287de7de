<#--
  The build script of every kind. A kind supplies two statements: one fills howdah_outcomes with
  each row and what becomes of it, and one fills howdah_candidate with the rows to commit.
-->
<#include "batch.ftl">
<#include "checks.ftl">
<#include "fill.ftl">
<#include "summary.ftl">

<#assign verdict = "`_mark`, `_outcome`, `_reason`, `_failed`, `_warned`">
<#assign written = "`_outcome` IN ('new', 'changed', 'repaired', 'deleted')">
<#-- A new row has no stored one to displace, so a first load need not sort its keys again. -->
<#assign displacing = "`_outcome` IN ('changed', 'repaired', 'deleted')">

<#macro begin>
  <#if t.fill.query??>
<@result/>

  </#if>
<@settings/>

-- Brings the table back, with all its rows, if it was dropped.
<@createAll/>

<@rawTable/>
<@fill/>
</#macro>

<#macro workTables columns extras=[]>
<@stateTable at("STATE")/>

  <#if t.surrogateKey?? && !t.history??>
CREATE TEMPORARY EXTERNAL TABLE howdah_retired_keys (last_key bigint)
LOCATION '[=at("LAST_KEYS")]' TBLPROPERTIES ([=noPurge]);

  </#if>
<@scratch "howdah_outcomes" at("OUTCOMES") columns
    extras + ["`_mark` " + t.cursorType, "`_outcome` string", "`_reason` string", "`_failed` string", "`_warned` string"]/>

<@candidateTable at("CANDIDATE_ROWS")/>
</#macro>

<#-- The highest surrogate key ever given, which a delete or a rebuild may have removed from the table. -->
<#macro lastKey>
last_key AS (
  SELECT coalesce(max(used), 0) AS `_last_key`
  FROM (
    SELECT cast(value AS bigint) AS used FROM howdah_state WHERE name = 'last_key'
    UNION ALL
    SELECT last_key AS used FROM howdah_retired_keys
    UNION ALL
    SELECT [=t.surrogateKey] AS used FROM lake
  ) used_keys
)<#rt>
</#macro>

<#-- Rows without a surrogate key get the next free ones. -->
<#function numbered order>
  <#if t.fill.calendar??>
    <#return "cast(regexp_replace(" + t.key[0].text + ", '-', '') AS bigint) AS " + t.surrogateKey>
  </#if>
  <#return "coalesce(" + t.surrogateKey + ", `_last_key` + row_number() OVER (PARTITION BY " + t.surrogateKey
      + " ORDER BY " + order + ")) AS " + t.surrogateKey>
</#function>

<#function unknownMember>
  <#return "cast(-1 AS bigint) AS " + t.surrogateKey + ", " + t.sourceColumns?filter(c -> c.ref != t.surrogateKey.ref)?map(c -> c.absent + " AS " + c.name)?join(", ")>
</#function>

<#macro finish>
  <#if t.table.keepsRejects>
    <@rejects/>

  </#if>
  <@summary/>
</#macro>

<#macro rejects>
  <#local reason = t.rejectsColumn("reason"), time = t.rejectsColumn("rejected_at")>
<@scratch "howdah_rejects" at("CANDIDATE_REJECTS"), [] rejectsColumns()/>

-- A row that is rejected again keeps its one entry. Values that failed their cast come as they arrived.
WITH
<@runClock/>,
arrived AS (
  SELECT
  <#list t.staged as c>
    [=c.text] AS [=c.column.name],
  </#list>
<@rejection/>
  FROM howdah_raw r
)
INSERT OVERWRITE TABLE howdah_rejects
SELECT [=src], min([=reason]), coalesce(min([=time]), min([=runTime]))
FROM (
  SELECT [=src], [=reason], [=time] FROM [=t.rejectsTable]
  UNION ALL
  SELECT [=src], `_reason` AS [=reason], cast(NULL AS timestamp) AS [=time] FROM arrived WHERE `_reason` IS NOT NULL
  UNION ALL
  SELECT [=t.sourceColumns?map(c -> c.text + " AS " + c.name)?join(", ")], `_reason` AS [=reason], cast(NULL AS timestamp) AS [=time]
  FROM howdah_outcomes WHERE `_outcome` IN ('unfit', 'overflowed')
) every_reject
CROSS JOIN run_clock
GROUP BY [=src];
</#macro>
