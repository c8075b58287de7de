<#--
  Keeps a fact's load from reading its history. The state holds a few figures for each day, and the
  dimensions as they were looked up. Without that index, every day is read and the index is built.
-->

<#function indexColumns>
  <#local columns = ["event_date string", "low " + t.dayIndex.column.type, "high " + t.dayIndex.column.type, "has_null boolean"]>
  <#list t.lookups as lookup>
    <#local columns += ["latest" + lookup?counter + " string", "unmatched" + lookup?counter + " boolean"]>
  </#list>
  <#return columns>
</#function>

<#macro indexTable>
<@scratch "howdah_index" at("INDEXED_DAYS"), [], indexColumns()/>
</#macro>

<#-- What has become of a dimension since the last load. -->
<#macro drift lookup n>
  <#local same = lookup.keys?map(key -> "o." + key.name + " = n." + key.name)?sequence
      + lookup.gives?map(field -> "o." + field.name + " <=> n." + field.name)?sequence>
drift[=n] AS (
  <#if lookup.time??>
  SELECT min(CASE WHEN n.key1 IS NULL THEN o.valid_from WHEN o.valid_to <> n.valid_to THEN least(o.valid_to, n.valid_to) END) AS since[=n],
    max(o.key1 IS NULL OR n.valid_to > o.valid_to) AS gained[=n]
    <#local same += ["o.valid_from = n.valid_from"]>
  <#else>
  SELECT min(if(n.key1 IS NULL, '', NULL)) AS since[=n], max(o.key1 IS NULL) AS gained[=n]
  </#if>
  FROM howdah_before_[=n] o
  FULL OUTER JOIN howdah_lookup_[=n] n ON [=same?join(" AND ")]
),
</#macro>

<#macro findDays>
  <#local column = t.dayIndex.column>
<@indexTable/>

  <#list t.lookups as lookup>
<@scratch "howdah_before_" + lookup?counter at("INDEXED_LOOKUPS") + "/" + lookup.name, [], lookupColumns(lookup) "AVRO"/>

  </#list>
<@scratch "howdah_days" at("NEAR_DAYS"), [], ["near_day string"]/>

-- The days that may hold an earlier state of a row that was read<#if t.lookups?has_content>, or a row whose lookup has changed</#if>.
WITH
  <#list t.lookups as lookup>
    <@drift lookup lookup?counter/>
  </#list>
marks AS (
  SELECT low AS mark, 0 AS turn, event_date FROM howdah_index
  UNION ALL
  SELECT [=column.matched] AS mark, 1 AS turn, [=noText] AS event_date
  FROM (SELECT [=t.dayIndex.stagedValue] AS [=column.name] FROM howdah_raw r WHERE ${indexed}) arrived
  UNION ALL
  SELECT high AS mark, 2 AS turn, event_date FROM howdah_index
),
passed AS (
  SELECT event_date, sum(if(turn = 1, 1, 0)) OVER (ORDER BY mark, turn ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS rows_before
  FROM marks
)
INSERT OVERWRITE TABLE howdah_days
SELECT DISTINCT event_date
FROM (
  SELECT event_date FROM passed WHERE event_date IS NOT NULL GROUP BY event_date HAVING max(rows_before) > min(rows_before)
  UNION ALL
  SELECT event_date FROM howdah_index<#list t.lookups as lookup> CROSS JOIN drift[=lookup?counter]</#list>
  WHERE has_null<#list t.lookups as lookup><#local n = lookup?counter> OR latest[=n] >= since[=n] OR (unmatched[=n] AND gained[=n])</#list>
  UNION ALL
  SELECT event_date FROM [=t.qualified] WHERE NOT ${indexed} GROUP BY event_date
) days;
</#macro>

<#-- On Tez, this join reads no other partition. -->
<#macro near>
near AS (
  SELECT [=list(t.columns, "l")], l.event_date, true AS `_present`
  FROM howdah_days d JOIN [=t.qualified] l ON l.event_date = d.near_day
)<#rt>
</#macro>

<#-- Each time is computed once, since a change of zone is the dearest step of a row. -->
<#macro dayFigures rows age where="">
  SELECT event_date, min(mark) AS low, max(mark) AS high, max(mark IS NULL) AS has_null,
  <#list t.lookups as lookup>
    <#local n = lookup?counter>
    max(time[=n]) AS latest[=n], max(unanswered[=n] AND time[=n] IS NOT NULL) AS unmatched[=n],
  </#list>
    [=age] AS age
  FROM (
    SELECT f.event_date,
  <#list t.lookups as lookup>
    <#local asked = lookup.by?map(field -> field.value + " IS NOT NULL")?sequence>
    <#local unanswered = lookup.takes?map(take -> take.column.of("f").ref + take.surrogateKey?then(" = -1", " IS NULL"))?sequence>
      [=lookup.time???then(lookup.time.value, "''")] AS time[=lookup?counter],
      [=(asked + unanswered)?join(" AND ")] AS unanswered[=lookup?counter],
  </#list>
      [=t.dayIndex.column.of("f").matched] AS mark
    FROM [=rows] f[=where]
  ) looked_up
  GROUP BY event_date
</#macro>

<#macro nextIndex>
  <#local names = indexColumns()?map(column -> column?keep_before(" "))?join(", ")>
<@scratch "howdah_next_index" at("CANDIDATE_DAYS"), [], indexColumns()/>

WITH
figures AS (
<@dayFigures "howdah_candidate" 1/>
  UNION ALL
<@dayFigures t.qualified 2 r" WHERE NOT ${indexed}"/>
  UNION ALL
  SELECT [=names], 3 AS age FROM howdah_index
)
INSERT OVERWRITE TABLE howdah_next_index
SELECT [=names]
FROM (SELECT [=names], row_number() OVER (PARTITION BY event_date ORDER BY age) AS place FROM figures) ranked
WHERE place = 1;
</#macro>
