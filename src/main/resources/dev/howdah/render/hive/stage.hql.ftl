<#include "fact.ftl">
-- Exports for Pig the tables that [=t.name] looks up, and the rows that need a lookup.
<@begin/>

<#list t.lookups as lookup>
<@scratch "howdah_lookup_" + lookup?counter at("LOOKUPS") + "/" + lookup.name, [], lookupColumns(lookup) "AVRO"/>

<#if lookup.time??>
-- The spans of a key cover all time without overlap, so exactly one of them meets each fact.
</#if>
INSERT OVERWRITE TABLE howdah_lookup_[=lookup?counter]
SELECT
<#list lookup.keys + lookup.gives as field>
  [=field.value]<#if field?has_next || lookup.time??>,</#if>
</#list>
<#if lookup.time??>
  if(row_number() OVER w = 1, '', cast(valid_from AS string)),
  coalesce(cast(lead(valid_from) OVER w AS string), '~'),
  cast(valid_from AS string),
  cast(valid_to AS string)
</#if>
FROM [=lookup.dimension]
WHERE [=lookup.keys?map(key -> key.value + " IS NOT NULL")?join(" AND ")]<#if lookup.time??>
WINDOW w AS (PARTITION BY [=lookup.keys?map(key -> key.value)?join(", ")] ORDER BY valid_from, valid_to, [=lookup.surrogateKey])</#if>;

</#list>
<#if t.dayIndex??>
<@findDays/>

</#if>
<@changesTable/>

<@scratch "howdah_questions" at("QUESTIONS"), [] fieldTypes(["row_id"] + t.questions?map(field -> field.name)?sequence) "AVRO"/>

WITH
<@changes/>

FROM (SELECT * FROM changes DISTRIBUTE BY [=list(t.key)]) c
INSERT OVERWRITE TABLE howdah_changes
SELECT [=src], [=changeNotes]
INSERT OVERWRITE TABLE howdah_questions
SELECT [=t.rowId("c")]<#list t.questions as field>,
  [=field.value]</#list>
WHERE [=lookedUp];
