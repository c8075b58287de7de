<#-- From the staged files to the batch: typed rows, each with its first outcome. -->
<#include "common.ftl">

<#assign src = list(t.sourceColumns)>

<#macro rawTable>
  <#local location = t.hasLandedFile?then(r"${file}", at("RAW"))>
  <@scratch "howdah_raw" location t.staged?filter(c -> !c.source.dropped)?sequence, t.log???then(["howdah_problem_ string"], []) "AVRO"/>
</#macro>

<#macro rejection>
  <#if t.rejections?has_content>
    CASE
    <#list t.rejections as when>
      [=when]
    </#list>
    END AS `_reason`
  <#else>
    [=noText] AS `_reason`
  </#if>
</#macro>

<#-- The table's rows without the unknown member. -->
<#macro lake>
lake AS (
  SELECT [=list(t.columns)]<#if t.recipe == "FACT">, event_date</#if>, true AS `_present`
  FROM [=t.qualified]
  <#if t.surrogateKey??>
  WHERE [=t.surrogateKey] <> -1
  </#if>
)<#rt>
</#macro>

<#macro batch>
typed AS (
  SELECT
  <#list t.staged as c>
    [=c.value] AS [=c.column.name],
  </#list>
<@rejection/>
  FROM howdah_raw r
),
timed AS (
  SELECT [=src], `_reason`, [=t.changedAt] AS `_changed_at`
  FROM typed
),
  <#if t.key?has_content>
    <@ranked/>
  </#if>
  <#if t.hasCursor && !t.countsIds>
-- A time ahead of the clock is a mistake: it dates no version and moves no watermark.
  </#if>
batch AS (
  SELECT [=src], `_reason`, `_changed_at`, <#if t.key?has_content>`_rank`<#else>1 AS `_rank`</#if>,
  <#if t.hasCursor && !t.countsIds>
    if(`_changed_at` <= to_utc_timestamp((unix_timestamp() + 1) * 1000, 'UTC'), `_changed_at`, NULL) AS `_mark`,
  <#else>
    `_changed_at` AS `_mark`,
  </#if>
    CASE
      WHEN `_reason` IS NOT NULL THEN 'rejected'
  <#if t.key?has_content>
      WHEN `_rank` > 1 AND `_rank` = `_distinct_rank` AND `_same_time` THEN 'duplicate'
      WHEN `_rank` > 1 THEN 'superseded'
  </#if>
      ELSE 'newest'
    END AS `_outcome`
  FROM [=t.key?has_content?then("ranked", "timed")]
)<#rt>
</#macro>

<#macro ranked>
  <#local times = ["`_changed_at`"] + t.tieBreak?map(c -> c.ref)?sequence>
-- The rows of each key, newest first. Identical rows share a distinct rank.
ranked AS (
  SELECT [=src], `_reason`, `_changed_at`,
    row_number() OVER w AS `_rank`,
    rank() OVER w AS `_distinct_rank`,
    [=times?map(time -> "(lag(" + time + ") OVER w <=> " + time + ")")?join(" AND ")] AS `_same_time`
  FROM timed
  WINDOW w AS (
    PARTITION BY [=keyList()], `_reason` IS NULL
    ORDER BY [=times?map(time -> time + " IS NULL, " + time + " DESC")?join(", ")],
      [=list(t.readColumns?filter(c -> !t.tieBreak?seq_contains(c))?sequence)])
),
</#macro>

<#-- Sets each row of the batch against the row of its key in the lake. A dropped column keeps its stored value. -->
<#macro compared carried=[] rows="lake">
compared AS (
  SELECT
  <#list t.sourceColumns as c>
    <#if t.droppedColumns?seq_contains(c)>
    [=c.of("l")],
    <#else>
    <#if t.appliesDeletes>if(b.`_outcome` IS NULL, [=c.of("l")], [=c.of("b")]) AS [=c.name]<#else>[=c.of("b")]</#if>,
    </#if>
  </#list>
    <#list carried as column>[=column], </#list>b.`_reason`, b.`_mark`,
    CASE
  <#if t.appliesDeletes>
      WHEN b.`_outcome` IS NULL THEN 'deleted'
  </#if>
      WHEN b.`_outcome` <> 'newest' THEN b.`_outcome`
      WHEN l.`_present` IS NULL THEN 'new'
  <#if t.recipe == "APPEND">
      ELSE 'unchanged'
  <#else>
      WHEN [=t.readColumns?map(c -> c.of("b").ref + " <=> " + c.of("l").ref)?join("\n        AND ")] THEN 'unchanged'
      ELSE 'changed'
  </#if>
    END AS `_outcome`
  FROM batch b
  [=t.appliesDeletes?then("FULL", "LEFT")] OUTER JOIN [=rows] l ON [=sameKey("b", "l")]
)<#rt>
</#macro>
