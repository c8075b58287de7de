<#-- What loading and correcting an scd2 table share. -->
<#include "skeleton.ftl">
<#assign sk = t.surrogateKey.ref, all = list(t.columns)>

<#macro versionTables>
<@workTables t.columns, ["`_order` bigint"]/>

-- The tracked columns that were added after a current version was last read. NULL there means unknown.
CREATE TEMPORARY EXTERNAL TABLE howdah_unfilled (version bigint, names string)
LOCATION '[=at("STATE")]/unfilled' TBLPROPERTIES ([=noPurge]);
</#macro>

<#macro versions>
<@lake/>,
known AS (
  SELECT concat_ws(',', collect_list(name)) AS names FROM howdah_state WHERE name LIKE 'column.%'
),
added AS (
  SELECT concat_ws(','<#list t.readColumns as c>,
    if(names <> '' AND find_in_set('column.[=c.bare]', names) = 0, '[=c.bare]', NULL)</#list>) AS names
  FROM known
),
versions AS (
  SELECT [=list(t.columns, "l")],
    concat_ws(',', u.names, if(added.names = '', NULL, added.names)) AS `_unfilled`
  FROM lake l
  LEFT OUTER JOIN howdah_unfilled u ON l.[=sk] = u.version
  CROSS JOIN added
)<#rt>
</#macro>

<#macro candidate>
  <#local rewritten = "`_outcome` IN ('new', 'changed', 'unchanged', 'closed', 'deleted', 'repaired')">
WITH
<@versions/>,
<@lastKey/>,
merged AS (
  SELECT [=numbered(keyList() + ", `_order`")], [=src], valid_from, valid_to, is_current, '' AS `_unfilled`
  FROM howdah_outcomes CROSS JOIN last_key
  WHERE [=rewritten]
  UNION ALL
  SELECT [=list(t.columns, "v")], v.`_unfilled`
  FROM versions v
  LEFT OUTER JOIN (SELECT [=sk] FROM howdah_outcomes WHERE [=rewritten] AND [=sk] IS NOT NULL) o ON v.[=sk] = o.[=sk]
  WHERE o.[=sk] IS NULL
  UNION ALL
  SELECT [=unknownMember()],
    [=firstStart] AS valid_from, [=openEnd] AS valid_to, true AS is_current, '' AS `_unfilled`
  FROM last_key
)
FROM (SELECT * FROM merged DISTRIBUTE BY [=sk]) gathered
INSERT OVERWRITE TABLE howdah_candidate
SELECT [=stored]
INSERT OVERWRITE DIRECTORY '[=at("CANDIDATE_STATE")]/unfilled'
SELECT [=sk], `_unfilled` WHERE is_current AND `_unfilled` <> '';
</#macro>
