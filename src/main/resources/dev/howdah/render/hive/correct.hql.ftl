<#assign correction = true>
<#include "versions.ftl">
<#function given index>
  <#return r"decode(unhex(substr(split('${correct_key}', '-')[" + index + "], 2)), 'UTF-8')">
</#function>
-- Corrects [=t.name]: the versions of one key that start at or after a time take the values that the source has now.
-- The key comes as x and its UTF-8 bytes in hexadecimal, with a dash between columns.
<@begin/>

<@versionTables/>

WITH
<@lake/>,
<@batch/>,
<@checked "batch" src "'newest'", ","/>
asked AS (
  SELECT [=src], [=verdict],
    coalesce(<#list t.key as c>[=c.matched] = [=c.holding(c.fromText(given(c?index))).matched]<#sep> AND </#list>, false) AS `_asked`
  FROM checked
),
corrected AS (
  SELECT l.[=sk], <#list t.sourceColumns as c>[=c.of(t.readColumns?seq_contains(c)?then("a", "l"))], </#list>l.valid_from, l.valid_to, l.is_current,
    a.`_mark`, 'repaired' AS `_outcome`, a.`_reason`, a.`_failed`, a.`_warned`
  FROM lake l
  JOIN asked a ON [=sameKey("l", "a")]
  WHERE a.`_asked` AND a.`_outcome` = 'newest' AND l.valid_from >= cast('${correct_from}' AS timestamp)
  UNION ALL
  SELECT cast(NULL AS bigint) AS [=sk], [=src], cast(NULL AS timestamp) AS valid_from, cast(NULL AS timestamp) AS valid_to, false AS is_current,
    `_mark`, if(`_asked` AND `_outcome` <> 'newest', `_outcome`, 'superseded') AS `_outcome`, `_reason`, `_failed`, `_warned`
  FROM asked
)
INSERT OVERWRITE TABLE howdah_outcomes
SELECT [=all], 0, [=verdict] FROM corrected;

<@candidate/>

<@finish/>
