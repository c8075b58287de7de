<#include "skeleton.ftl">
<#assign all = list(t.columns), isLog = t.recipe == "MERGE_LOG">
-- Builds the next [=t.name]: the newest row of each key<#if isLog>, as additions to its log</#if>.
<@begin/>

<@workTables t.columns/>

WITH
<@lake/>,
<@batch/>,
<@compared t.surrogateKey???then([t.surrogateKey.of("l").ref], [])/>,
<@checked "compared" all/>
INSERT OVERWRITE TABLE howdah_outcomes
SELECT [=all], [=verdict] FROM checked;

WITH
<@lake/>,
<#if t.surrogateKey??>
<@lastKey/>,
</#if>
<#if isLog>
-- From time to time the log is rewritten with one row a key.
this_load AS (
  SELECT [=compacts()] AS `_compacts`,
    [=stateCount("log_loads")] + 1 AS `_load`
  FROM howdah_state
),
</#if>
changes AS (
<#if t.surrogateKey??>
  SELECT [=numbered(keyList())], [=src], `_outcome`
  FROM howdah_outcomes CROSS JOIN last_key
<#else>
  SELECT [=src], `_outcome`
  FROM howdah_outcomes
</#if>
  WHERE [=written]
),
merged AS (
  SELECT [=all], `_outcome` FROM changes
  UNION ALL
  SELECT [=list(t.columns, "l")], 'kept' AS `_outcome`
  FROM lake l
  LEFT OUTER JOIN (SELECT [=list(t.key)], `_outcome` FROM howdah_outcomes WHERE [=displacing]) c ON [=sameKey("l", "c")]
  WHERE c.`_outcome` IS NULL
<#if t.surrogateKey??>
  UNION ALL
  SELECT [=unknownMember()], 'kept' AS `_outcome` FROM last_key
</#if>
)
INSERT OVERWRITE TABLE howdah_candidate
<#if isLog>
SELECT if(`_compacts`, 0, `_load`), `_outcome` = 'deleted', [=stored]
FROM merged CROSS JOIN this_load
WHERE `_outcome` <> if(`_compacts`, 'deleted', 'kept')
<#else>
SELECT [=stored] FROM merged WHERE `_outcome` <> 'deleted'
</#if>
DISTRIBUTE BY [=list(t.key)];

<@finish/>
