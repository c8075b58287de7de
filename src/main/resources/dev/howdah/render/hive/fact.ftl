<#-- What the two halves of a fact's load share. Between them, Pig looks the rows up. -->
<#include "skeleton.ftl">
<#include "days.ftl">

<#assign changeNotes = "`_old_date`, `_reason`, `_mark`, `_outcome`">
<#assign lookedUp = "`_outcome` IN ('new', 'changed', 'repaired')">

<#function restated day>
  <#return day + r" BETWEEN '${restate_from}' AND '${restate_to}'">
</#function>

<#function fieldTypes names>
  <#return names?map(name -> name + " string")?sequence>
</#function>

<#function versionFields lookup>
  <#return lookup.time???then(["span_from", "span_to", "valid_from", "valid_to"], [])>
</#function>

<#function lookupColumns lookup>
  <#return fieldTypes((lookup.keys + lookup.gives)?map(field -> field.name)?sequence + versionFields(lookup))>
</#function>

<#macro changesTable>
  <@scratch "howdah_changes" at("CHANGES") t.sourceColumns,
      ["`_old_date` string", "`_reason` string", "`_mark` " + t.cursorType, "`_outcome` string"]/>
</#macro>

<#-- The rows that the source changed, and the stored rows that a fresh lookup would change. -->
<#macro changes>
  <#local rows = t.dayIndex???then("near", "lake")>
  <#if t.dayIndex??>
<@near/>,
  <#else>
<@lake/>,
  </#if>
<@batch/>,
<@compared ["l.event_date AS `_old_date`"] rows/>,
stale AS (
  SELECT [=list(t.sourceColumns, "f")], f.event_date
  FROM [=rows] f
  <#list t.lookups as lookup>
  LEFT OUTER JOIN howdah_lookup_[=lookup?counter] d[=lookup?counter] ON <#list lookup.by as by>[=by.value] = d[=lookup?counter].key[=by?counter]<#sep> AND </#list>
  </#list>
  WHERE ((${restate} AND [=restated("f.event_date")])
  <#list t.lookups as lookup>
    <#local d = "d" + lookup?counter>
    <#list lookup.takes as take>
      <#local found = d + "." + take.field>
      <#if lookup.time??>
        <#local found = "if(" + lookup.time.value + " >= " + d + ".valid_from AND " + lookup.time.value + " < " + d + ".valid_to, " + found + ", NULL)">
      </#if>
      OR NOT ([=take.column.of("f")] <=> [=take.value(found)])
    </#list>
  </#list>
    )
  <#list t.lookups as lookup>
    <#if lookup.time??>
      <#local d = "d" + lookup?counter, time = "coalesce(" + lookup.time.value + ", '')">
    AND ([=d].key1 IS NULL OR ([=time] >= [=d].span_from AND [=time] < [=d].span_to))
    </#if>
  </#list>
),
changes AS (
  SELECT [=src], [=changeNotes] FROM compared
  UNION ALL
  SELECT [=src], event_date AS `_old_date`, [=noText] AS `_reason`, cast(NULL AS [=t.cursorType]) AS `_mark`, 'repaired' AS `_outcome` FROM stale
  <#if t.log??>
  UNION ALL
  SELECT [=src], event_date AS `_old_date`, [=noText] AS `_reason`, cast(NULL AS [=t.cursorType]) AS `_mark`, 'deleted' AS `_outcome`
  FROM near LEFT SEMI JOIN howdah_cut c ON near.[=t.key[0]] = c.id
  </#if>
)<#rt>
</#macro>

<#-- The stored rows of the days that a load rewrites. -->
<#macro affectedRows>
changes AS (
  SELECT [=list(t.columns)], event_date, `_old_date`, `_outcome` FROM howdah_outcomes WHERE [=written]
),
touched_days AS (
  SELECT DISTINCT touched_day
  FROM changes LATERAL VIEW explode(array(if(`_outcome` = 'deleted', NULL, event_date), `_old_date`)) both_days AS touched_day
),
affected_rows AS (
  SELECT [=list(t.columns, "l")], l.event_date, c.`_outcome` IS NULL AS `_is_kept`
  FROM lake l
  JOIN touched_days d ON l.event_date = d.touched_day
<#-- A row that is new only by the index's word still displaces its key, in case the index is out of date. -->
  LEFT OUTER JOIN (SELECT [=list(t.key)], `_outcome` FROM changes WHERE [=displacing]<#if t.dayIndex??> OR ${indexed}</#if>) c ON [=sameKey("l", "c")]
)<#rt>
</#macro>
