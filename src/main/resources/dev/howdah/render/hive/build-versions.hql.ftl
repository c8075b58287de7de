<#include "versions.ftl">
<#function same c>
  <#return "(lag(" + c.ref + ") OVER w <=> " + c.ref + ")">
</#function>
<#assign notes = "`_rank`, `_mark`, `_reason`, `_failed`, `_warned`">
-- Builds the next [=t.name]: every version of each key.
<@begin/>

<@versionTables/>

WITH
<@runClock/>,
<@versions/>,
<@batch/>,
<@checked "batch" src + ", `_rank`, `_changed_at`" "'newest', 'superseded'", ","/>
-- For each key, its last stored version and then the states that were read, oldest first.
timeline AS (
  SELECT [=all], `_unfilled`, [=t.changedAt] AS `_changed_at`, 'stored' AS `_outcome`,
    2147483647 AS `_rank`, cast(NULL AS timestamp) AS `_mark`, [=noText] AS `_reason`, [=noText] AS `_failed`, [=noText] AS `_warned`
  FROM (SELECT [=all], `_unfilled`, row_number() OVER (PARTITION BY [=keyList()] ORDER BY [=sk] DESC) AS `_age` FROM versions) aged
  WHERE `_age` = 1
  UNION ALL
  SELECT cast(NULL AS bigint) AS [=sk], [=src], cast(NULL AS timestamp) AS valid_from, cast(NULL AS timestamp) AS valid_to,
    true AS is_current, '' AS `_unfilled`, `_changed_at`, `_outcome`, [=notes]
  FROM checked
),
placed AS (
  SELECT [=all], `_unfilled`, `_outcome`, [=notes],
    count(*) OVER k > 1 OR `_outcome` <> 'stored' AS `_was_read`,
    coalesce(`_changed_at` > max(if(`_outcome` = 'stored', `_changed_at`, NULL)) OVER k,
      `_changed_at` IS NOT NULL OR max([=sk]) OVER k IS NULL) AS `_advanced`
  FROM timeline
  WINDOW k AS (PARTITION BY [=keyList()])
),
-- States that the overlap brought again take no part, except for the newest.
relevant AS (
  SELECT [=all], `_unfilled`, `_outcome`, [=notes], `_was_read`, `_advanced`, [=runTime],
    `_outcome` IN ('stored', 'newest') OR (`_outcome` = 'superseded' AND `_advanced`) AS `_chained`
  FROM placed CROSS JOIN run_clock
  WHERE `_was_read`<#if t.appliesDeletes> OR is_current</#if>
),
steps AS (
  SELECT [=all], `_outcome`, [=notes], `_was_read`, `_chained`, [=runTime],
    `_outcome` <> 'stored' AND NOT (coalesce(lag(is_current) OVER w, false)<#list t.tracked as c>
      AND ([=same(c)] OR find_in_set('[=c.bare]', coalesce(lag(`_unfilled`) OVER w, '')) > 0)</#list>) AS `_starts`,
    `_outcome` <> 'stored' AND NOT ([=t.readColumns?map(c -> same(c))?join("\n      AND ")]) AS `_differs`,
    CASE
      WHEN `_outcome` = 'stored' THEN if(is_current, valid_from, valid_to)
      WHEN row_number() OVER w = 1 THEN [=firstStart]
      ELSE coalesce(if(`_advanced`, `_mark`, NULL), [=runTime])
    END AS `_since`
  FROM relevant
  WINDOW w AS (PARTITION BY [=keyList()], `_chained` ORDER BY `_rank` DESC)
),
-- The running maximum keeps a version from starting before the one that it follows.
chained AS (
  SELECT <#list t.sourceColumns as c><#if t.readColumns?seq_contains(c)>[=c]<#else>if(max(`_starts`) OVER so_far, NULL, max([=c]) OVER so_far) AS [=c]</#if>, </#list>`_outcome`, [=notes], `_was_read`, `_chained`, is_current, [=runTime],
    max([=sk]) OVER so_far AS `_stored_key`,
    sum(if(`_starts`, 1, 0)) OVER so_far AS `_version`,
    max(`_differs`) OVER so_far AS `_differs`,
    max(if(`_starts` OR `_outcome` = 'stored', `_since`, NULL)) OVER so_far AS `_from`,
    coalesce(lead(`_starts`) OVER w, true) AS `_is_last_state`,
    lead(`_since`) OVER w AS `_next_since`
  FROM steps
  WINDOW w AS (PARTITION BY [=keyList()], `_chained` ORDER BY `_rank` DESC),
    so_far AS (PARTITION BY [=keyList()], `_chained` ORDER BY `_rank` DESC ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW)
)
INSERT OVERWRITE TABLE howdah_outcomes
SELECT if(`_version` = 0, `_stored_key`, NULL), [=src],
  `_from` AS valid_from,
  greatest(`_from`, coalesce(`_next_since`, if(`_was_read`, [=openEnd], [=runTime]))) AS valid_to,
  `_was_read` AND `_next_since` IS NULL AS is_current,
  `_version`, `_mark`,
  CASE
    WHEN NOT `_chained` THEN `_outcome`
    WHEN `_outcome` = 'stored' THEN if(`_was_read`, 'closed', 'deleted')
    WHEN NOT `_is_last_state` THEN 'superseded'
    WHEN `_version` = 1 AND `_stored_key` IS NULL THEN 'new'
    WHEN `_version` > 0 OR `_differs` THEN 'changed'
    ELSE 'unchanged'
  END,
  `_reason`, `_failed`, `_warned`
FROM chained
WHERE `_outcome` <> 'stored' OR (is_current AND `_is_last_state` AND (`_next_since` IS NOT NULL OR NOT `_was_read`));

<@candidate/>

<@finish/>
