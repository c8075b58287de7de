<#include "skeleton.ftl">
<#include "unkeyed.ftl">
-- Finds the rows that [=t.name] does not have yet.
<@begin/>

<@workTables t.columns/>

WITH
<@lake/>,
<@batch/>,
<#if t.key?has_content>
<@compared/>,
<#else>
<@tallied/>,
-- A row that was read before, and has since changed or gained a column, is not new.
compared AS (
  SELECT [=src], `_reason`, `_mark`,
    if(`_outcome` = 'new' AND `_changed_at` IS NOT NULL AND `_nth` <= `_unmatched`, 'unchanged', `_outcome`) AS `_outcome`
  FROM (
    SELECT [=src], `_reason`, `_mark`, `_changed_at`, `_outcome`,
      sum(if(`_outcome` = 'deleted', 1, 0)) OVER whole AS `_unmatched`,
      sum(if(`_outcome` = 'new', 1, 0)) OVER so_far AS `_nth`
    FROM matched
<@copyWindows "`_changed_at`"/>
  ) paired
  WHERE `_outcome` <> 'deleted'
),
</#if>
<@checked "compared" src/>
INSERT OVERWRITE TABLE howdah_outcomes
SELECT [=src], [=verdict] FROM checked;

INSERT OVERWRITE TABLE howdah_candidate
SELECT [=stored] FROM howdah_outcomes WHERE `_outcome` = 'new';

<@finish/>
