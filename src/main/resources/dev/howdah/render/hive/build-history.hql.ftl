<#include "skeleton.ftl">
<#assign sk = t.surrogateKey.ref, history = t.history, naturalKey = history.key?map(c -> c.matched)?join(", ")>
-- Builds the next [=t.name]: the versions that its source keeps, under the source's surrogate keys.
<@begin/>

<@workTables t.sourceColumns/>

WITH
<@lake/>,
<@batch/>,
<@compared/>,
-- Where the source has an unknown member too, the lake's stands for it.
known AS (
  SELECT [=src], `_reason`, `_mark`, if([=sk] = -1 AND `_outcome` = 'new', 'unchanged', `_outcome`) AS `_outcome`
  FROM compared
),
<@checked "known" src/>
INSERT OVERWRITE TABLE howdah_outcomes
SELECT [=src], [=verdict] FROM checked;

WITH
<@lake/>,
merged AS (
  SELECT [=src] FROM howdah_outcomes WHERE `_outcome` IN ('new', 'changed')
  UNION ALL
  SELECT [=list(t.sourceColumns, "l")]
  FROM lake l
  LEFT OUTER JOIN (SELECT [=sk], `_outcome` FROM howdah_outcomes WHERE [=displacing]) c ON l.[=sk] = c.[=sk]
  WHERE c.`_outcome` IS NULL
),
followed AS (
  SELECT [=src], valid_from, `_open`,
    lead(valid_from) OVER (PARTITION BY [=naturalKey] ORDER BY valid_from, `_open`, [=history.end("valid_from")]) AS `_next`
  FROM (SELECT [=src], coalesce([=history.start], [=firstStart]) AS valid_from, [=history.isOpen] AS `_open` FROM merged) started
),
dated AS (
  SELECT [=list(t.columns[0..<t.columns?size - 2])],
    if(`_open` AND (`_next` IS NULL OR [=history.end("`_next`")] IS NULL), [=openEnd], [=history.end("`_next`")]) AS valid_to,
    `_open` AND `_next` IS NULL AS is_current
  FROM followed
  UNION ALL
  SELECT [=unknownMember()], [=firstStart] AS valid_from, [=openEnd] AS valid_to, true AS is_current
  FROM (SELECT 1 AS one) one_row
)
INSERT OVERWRITE TABLE howdah_candidate
SELECT [=stored] FROM dated DISTRIBUTE BY [=sk];

<@finish/>
