<#-- Without a key, rows are matched by their values, and each copy of a row counts. -->
<#macro copyWindows values>
  WINDOW whole AS (PARTITION BY [=values] ORDER BY `_outcome` ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING),
    so_far AS (PARTITION BY [=values] ORDER BY `_outcome` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW)
</#macro>

<#macro tallied>
both_sides AS (
  SELECT [=src], `_reason`, `_mark`, `_changed_at`, `_outcome` FROM batch
  UNION ALL
  SELECT [=src], [=noText] AS `_reason`, cast(NULL AS [=t.cursorType]) AS `_mark`, [=t.changedAt] AS `_changed_at`, 'stored' AS `_outcome` FROM lake
),
tallied AS (
  SELECT [=src], `_reason`, `_mark`, `_changed_at`, `_outcome`,
    sum(if(`_outcome` = 'stored', 1, 0)) OVER whole AS `_stored`,
    sum(if(`_outcome` = 'newest', 1, 0)) OVER whole AS `_arrived`,
    sum(if(`_outcome` = 'stored', 1, 0)) OVER so_far AS `_stored_copy`,
    sum(if(`_outcome` = 'newest', 1, 0)) OVER so_far AS `_arrived_copy`
  FROM both_sides
<@copyWindows list(t.readColumns)/>
),
  <#local keepsStoredRows = t.recipe == "COPY" && t.droppedColumns?has_content>
  <#if keepsStoredRows>
-- An unchanged row comes from the lake, which has the values of the dropped columns.
  </#if>
matched AS (
  SELECT [=src], `_reason`, `_mark`, `_changed_at`,
    CASE `_outcome`
      WHEN 'newest' THEN if(`_arrived_copy` <= `_stored`, 'unchanged', 'new')
      WHEN 'stored' THEN if(`_stored_copy` <= `_arrived`, 'unchanged', 'deleted')
      ELSE `_outcome`
    END AS `_outcome`
  FROM tallied
  WHERE [=keepsStoredRows?then("`_outcome` <> 'newest' OR `_arrived_copy` > `_stored`", "`_outcome` <> 'stored' OR `_stored_copy` > `_arrived`")]
)<#rt>
</#macro>
