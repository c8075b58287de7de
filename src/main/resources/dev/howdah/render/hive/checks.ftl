<#-- The model's checks, as the columns _failed and _warned and as rejected rows. -->

<#function firstViolated checks>
  <#if !checks?has_content>
    <#return noText>
  </#if>
  <#return "CASE" + checks?map(c -> "\n      WHEN " + c.violated + " THEN " + c.label)?join("") + "\n    END">
</#function>

<#function checksThat actions>
  <#return t.checks?filter(c -> actions?seq_contains(c.onFail))?sequence>
</#function>

<#function uniqueChecks>
  <#return t.checks?filter(c -> c.unique?has_content)?sequence>
</#function>

<#-- The values that more than one row of the candidate would hold. -->
<#macro contested check rows>
  <#local values = []>
  <#list check.unique as c><#local values += ["`_" + c?counter + "`"]></#list>
  <#local named = []>
  <#list check.unique as c><#local named += [c.matched + " AS `_" + c?counter + "`"]></#list>
  <#local identity = t.key?has_content?then(list(t.key) + ", ", "")>
  <#local incoming = (t.recipe == "APPEND")?then("'new'", "'newest', 'new', 'changed', 'unchanged', 'repaired', 'deleted'")>
  <#if t.recipe == "FACT"><#local incoming = "'new', 'changed', 'repaired', 'deleted'"></#if>
[=check.alias] AS (
  SELECT [=values?join(", ")]
  FROM (
    SELECT [=values?join(", ")], `_deleted`, <#if t.key?has_content>row_number() OVER (PARTITION BY [=keyList()] ORDER BY `_age`)<#else>1</#if> AS `_rank`
    FROM (
      SELECT [=identity][=named?join(", ")], `_outcome` = 'deleted' AS `_deleted`, if(`_outcome` = 'repaired', 2, 1) AS `_age`
      FROM [=rows] WHERE `_outcome` IN ([=incoming])
  <#if !t.appliesDeletes || t.recipe == "FACT">
      UNION ALL
      SELECT [=identity][=named?join(", ")], false AS `_deleted`, 3 AS `_age`
      FROM lake<#if t.recipe == "VERSIONS"> WHERE is_current</#if>
  </#if>
    ) both_sides
  ) candidate
  WHERE `_rank` = 1 AND NOT `_deleted`
  GROUP BY [=values?join(", ")]
  HAVING count(*) > 1
),
</#macro>

<#-- Reads the relation named by rows, passes the given columns on, and may reject the given outcomes. -->
<#macro checked rows columns rejectable="'new', 'changed'" more="">
  <#if !t.checks?has_content && !(t.recipe == "FACT" && t.derived?has_content)>
checked AS (
  SELECT [=columns], `_mark`, `_outcome`, `_reason`, [=noText] AS `_failed`, [=noText] AS `_warned`
  FROM [=rows]
)[=more]
    <#return>
  </#if>
  <#local unique = uniqueChecks()>
  <#local rejecting = checksThat(["REJECT"])>
  <#list unique as check>
    <@contested check rows/>
  </#list>
judged AS (
  SELECT [=columns], `_mark`, `_outcome`, `_reason`,
    [=firstViolated(checksThat(["FAIL"]))] AS `_failed`,
    [=firstViolated(rejecting)] AS `_unfit`,
    [=firstViolated(checksThat(["WARN"]))] AS `_warned`
  FROM [=rows]
  <#list unique as check>
  LEFT OUTER JOIN [=check.alias] ON <#list check.unique as c>[=c.of(rows).matched] = [=check.alias].`_[=c?counter]`<#sep> AND </#list>
  </#list>
),
  <#if rejecting?has_content>
-- A row that is already in the lake stays there, with a warning.
  </#if>
checked AS (
  SELECT [=columns], `_mark`, <#if t.recipe == "FACT">coalesce(`_failed`, if(`_outcome` = 'repaired', `_reason`, NULL)) AS </#if>`_failed`,
    CASE
      WHEN `_reason` IS NOT NULL AND `_outcome` IN ([=rejectable]) THEN 'overflowed'
      WHEN `_unfit` IS NOT NULL AND `_outcome` IN ([=rejectable]) THEN 'unfit'
      ELSE `_outcome`
    END AS `_outcome`,
    coalesce(`_reason`, `_unfit`) AS `_reason`,
    coalesce(`_warned`, `_unfit`) AS `_warned`
  FROM judged
)[=more]
</#macro>
