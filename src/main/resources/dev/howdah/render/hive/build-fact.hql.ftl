<#include "fact.ftl">
<#assign all = list(t.columns), takes = []>
<#list t.lookups as lookup><#assign takes += lookup.takes></#list>
-- Builds the days of [=t.name] that change, each of them whole.
<#if t.lookups?has_content>
<@settings/>

<@rawTable/>

<@changesTable/>

<@scratch "howdah_answers" at("ANSWERS"), [] fieldTypes(["row_id"] + takes?map(take -> take.field)?sequence) "AVRO"/>
  <#if t.dayIndex??>

<@indexTable/>
  </#if>
<#else>
<@begin/>
  <#if t.dayIndex??>

<@findDays/>
  </#if>
</#if>

<@workTables t.columns, ["event_date string", "`_old_date` string"]/>

<#assign columns = src + takes?map(take -> ", " + take.column.name)?join(""), rows = "changes">
WITH
<#-- A unique check reads every day. Without lookups or an index, the changes do so already. -->
<#if uniqueChecks()?has_content && (t.lookups?has_content || t.dayIndex??)>
<@lake/>,
</#if>
<#if t.lookups?has_content>
-- A row that Pig did not answer is dropped here, and the counts then refuse the load.
answered AS (
  SELECT [=list(t.sourceColumns, "c")],
<#list takes as take>
    [=take.value("a." + take.field)] AS [=take.column.name],
</#list>
    [=changeNotes]
  FROM howdah_changes c
  LEFT OUTER JOIN howdah_answers a ON [=t.rowId("c")] = a.row_id
  WHERE a.row_id IS NOT NULL OR NOT [=lookedUp]
),
<#assign rows = "answered">
<#else>
<@changes/>,
</#if>
<#list t.derived as derived>
with_[=derived.column.bare] AS (
  SELECT [=columns], [=derived.value] AS [=derived.column.name], `_old_date`, `_mark`, `_outcome`,
    coalesce(`_reason`, CASE
      [=derived.rejection]
    END) AS `_reason`
  FROM [=rows]
),
<#assign columns += ", " + derived.column.name, rows = "with_" + derived.column.bare>
</#list>
-- A restate of some days leaves the others alone.
dated AS (
  SELECT [=all], event_date, `_old_date`, `_mark`, `_reason`,
    CASE
      WHEN NOT ${restate} OR `_outcome` NOT IN ('new', 'changed', 'deleted') THEN `_outcome`
      WHEN [=restated("`_old_date`")] THEN `_outcome`
      WHEN `_outcome` = 'deleted' THEN 'kept'
      ELSE if([=restated("event_date")], `_outcome`, 'unchanged')
    END AS `_outcome`
  FROM (SELECT [=all], [=t.eventDate] AS event_date, [=changeNotes] FROM [=rows]) placed
),
<@checked "dated" all + ", event_date, `_old_date`"/>
-- A stale row gives way to a change from the source. Rows that are not written were not looked up, so they are not judged.
INSERT OVERWRITE TABLE howdah_outcomes
SELECT [=all], event_date, `_old_date`, `_mark`,
  if(`_outcome` = 'repaired' AND max(`_outcome` IN ('changed', 'deleted')) OVER (PARTITION BY [=keyList()]), 'kept', `_outcome`),
  `_reason`,
  if([=lookedUp], `_failed`, NULL),
  if([=lookedUp], `_warned`, NULL)
FROM checked;

WITH
<@lake/>,
<@affectedRows/>,
merged AS (
  SELECT [=all], event_date FROM changes WHERE `_outcome` <> 'deleted'
  UNION ALL
  SELECT [=all], event_date FROM affected_rows WHERE `_is_kept`
)
INSERT OVERWRITE TABLE howdah_candidate
SELECT [=stored], event_date FROM merged DISTRIBUTE BY event_date;

<#if t.dayIndex??>
<@nextIndex/>

</#if>
<@finish/>
