<#-- The last statement of a build: the verdict, the next state, and which commit steps are needed. -->

<#function counted outcomes>
  <#return "count(if(`_outcome` " + outcomes?contains(",")?then("IN (" + outcomes + ")", "= " + outcomes) + ", 1, NULL))">
</#function>

<#assign restatesAll = r"${restate} AND '${restate_from}' = '-'">

<#function line name value>
  <#return "concat('" + name + "=', cast(" + value + " AS string))">
</#function>

<#function label columns>
  <#return "concat_ws(', ', " + columns?map(c -> "concat('" + c.bare + " = ', coalesce(substr(" + c.text + ", 1, 100), 'NULL'))")?join(", ") + ")">
</#function>

<#-- Whether this load of a merge log rewrites it: at first, after 30 loads, or once it has doubled. -->
<#function compacts>
  <#return "coalesce(cast(" + stateValue("log_loads") + " AS int) >= 30 OR cast(" + stateValue("log_rows")
      + " AS bigint) > cast(" + stateValue("rows") + " AS bigint), true)">
</#function>

<#-- How many rows the candidate must hold, given the outcomes. -->
<#function expectedCandidateRows>
  <#local wholeTable = "n_before + n_gained" + t.surrogateKey???then(" + 1", "")>
  <#return t.recipe?switch(
      "APPEND", "n_new",
      "FACT", "n_kept + n_new + n_changed + n_repaired",
      "MERGE_LOG", "if(compacts, " + wholeTable + ", n_new + n_changed + n_deleted)",
      wholeTable)>
</#function>

<#macro summary>
  <#local whole = ["COPY", "MERGE", "VERSIONS", "HISTORY"]?seq_contains(t.recipe)>
-- Counts what became of each row, and decides whether the candidate may be committed.
WITH
<@lake/>,
<@tally/>,
<@state/>,
<@runClock/>,
  <#if t.recipe == "FACT">
<@affectedRows/>,
<@emptied/>,
  <#elseif t.history??>
<@misdated/>,
  </#if>
totals AS (
  SELECT *
  FROM tally
  CROSS JOIN previous
  CROSS JOIN run_clock
  CROSS JOIN (SELECT count(*) AS n_read FROM howdah_raw) staged
  CROSS JOIN (
    SELECT count(*) AS n_before, [=(t.recipe == "VERSIONS")?then("count(if(is_current, 1, NULL))", "count(*)")] AS n_keys
    FROM lake<#if t.dayIndex??> WHERE NOT ${indexed}</#if>
  ) before_load
  CROSS JOIN (
    SELECT count(*) AS n_candidate<#if t.surrogateKey??>, coalesce(max([=t.surrogateKey]), 0) AS top_key</#if> FROM howdah_candidate
  ) after_load
  <#if t.table.keepsRejects>
  CROSS JOIN (SELECT count(*) AS n_reject_rows FROM howdah_rejects) all_rejects
  </#if>
  <#if t.recipe == "FACT">
  CROSS JOIN (SELECT count(*) AS n_affected, count(if(`_is_kept`, 1, NULL)) AS n_kept FROM affected_rows) affected
  CROSS JOIN emptied
  <#elseif t.recipe == "MERGE_LOG">
  CROSS JOIN (SELECT count(*) AS n_logged FROM [=t.stored]) merge_log
  <#elseif t.history??>
  CROSS JOIN misdated
  </#if>
),
verdict AS (
  SELECT totals.*,
    n_new + n_changed + n_deleted + n_repaired AS n_written,
  <#if t.recipe == "FACT">
    [=t.dayIndex???then(r"if(${indexed}, old_rows, n_before)", "n_before")] + n_candidate - n_affected AS n_rows,
  <#else>
    n_before + n_gained AS n_rows,
  </#if>
  <#if t.hasCursor>
    <@watermark/>
  </#if>
<@refusal/>
  FROM totals
)
FROM verdict
INSERT OVERWRITE DIRECTORY '[=at("REFUSAL")]'
SELECT refusal WHERE refusal IS NOT NULL
<@nextState/>
<@commitSteps whole/>
</#macro>

<#macro tally>
  <#local loaded = "`_outcome` IN ('new', 'changed', 'unchanged', 'repaired')">
tally AS (
  SELECT
  <#list ["new", "changed", "unchanged", "superseded", "deleted", "repaired"] as outcome>
    [=counted("'" + outcome + "'")] AS n_[=outcome],
  </#list>
    [=counted("'rejected', 'overflowed'")] AS n_invalid,
    [=counted("'rejected', 'overflowed', 'unfit'")] AS n_rejected,
  <#if t.recipe == "VERSIONS">
    count(if(`_outcome` IN ('new', 'changed') AND [=t.surrogateKey] IS NULL, 1, NULL)) AS n_gained,
  <#else>
    [=counted("'new'")] - [=counted("'deleted'")] AS n_gained,
  </#if>
    count(if([=loaded], `_warned`, NULL)) AS n_warned,
    max(`_mark`) AS top_mark,
    min(if(`_outcome` = 'duplicate', row_label, NULL)) AS first_duplicate,
    min(if(`_outcome` IN ('rejected', 'overflowed'), concat(`_reason`, ' in ', row_label), NULL)) AS first_invalid,
    min(if([=loaded], concat(`_failed`, ' for ', row_label), NULL)) AS first_failed,
    min(if([=loaded], concat(`_warned`, ' for ', row_label), NULL)) AS first_warned
  FROM (
    SELECT <#if t.recipe == "VERSIONS">[=t.surrogateKey], </#if>[=verdict],
  <#local shown = t.key?has_content?then(t.key, t.readColumns[0..*3])>
      concat('[=t.key?has_content?then("key", "the row with")] ', [=label(shown)]) AS row_label
    FROM howdah_outcomes
  ) labelled
)<#rt>
</#macro>

<#macro state>
previous AS (
  SELECT
  <#if t.hasCursor>
    cast([=stateValue(t.reading.watermarkName)] AS [=t.cursorType]) AS old_mark,
  </#if>
  <#if t.surrogateKey??>
    coalesce([=stateCount("last_key")], 0) AS old_key,
  </#if>
  <#if t.recipe == "MERGE_LOG">
    [=compacts()] AS compacts,
    cast([=stateValue("log_loads")] AS int) AS log_loads,
    [=stateCount("log_rows")] AS log_rows,
  </#if>
  <#list t.basis?filter(part -> part.needsRestate) as part>
    [=stateValue(part.name)] AS old_[=part.basis?lower_case],
  </#list>
  <#if t.dayIndex??>
    coalesce([=stateCount("rows")], 0) AS old_rows,
  </#if>
    count(*) = 0 AS is_first
  FROM howdah_state
)<#rt>
</#macro>

<#-- It never falls, never passes the run's time, and stays where it is in a restate. -->
<#macro watermark>
  <#local reached = t.countsIds?then("top_mark", "if(top_mark > " + runTime + ", " + runTime + ", top_mark)")>
    cast(if(${restate} OR top_mark IS NULL OR old_mark > [=reached], old_mark,
      [=reached]) AS string) AS watermark,
</#macro>

<#macro refusal>
    CASE
      WHEN is_first AND ${has_state} THEN 'Hive read no line from the state file in [=t.path("STATE")]/summary. Nothing was committed.'
      WHEN [=runTime] IS NULL THEN 'the run has no valid time. Set runTime as yyyy-MM-dd HH:mm:ss in UTC'
      WHEN first_duplicate IS NOT NULL
        THEN concat('the source has two different rows with ', first_duplicate, '<#if t.hasCursor> at the same time</#if>. Mend the source, or set a key<#if t.hasCursor && !t.countsIds> or tie_break</#if> that tells them apart')
      WHEN n_invalid > [=t.rejectLimit("n_read")]
        THEN concat(first_invalid, ', and max_rejects is [=t.table.maxRejects.label] with ', cast(n_invalid AS string), ' such row(s). [=t.log???then("Change the pattern, move the file away", "Mend the source, choose another type with types")], or raise max_rejects')
      WHEN first_failed IS NOT NULL THEN concat(first_failed, '. Mend the source, or set on_fail to reject or warn')
  <#if t.guardsDeletes>
    <#-- Without a key, a changed row counts as deleted and new, so only the net loss counts. -->
    <#local lost = t.key?has_content?then("n_deleted", "(n_deleted - n_new)")>
      WHEN NOT ${allow_mass_delete} AND (([=lost] > 100 AND [=lost] * 2 > n_keys) OR ([=lost] > 1 AND n_read = 0))
        THEN concat([=lost], ' of ', n_keys, ' [=t.key?has_content?then("keys", "rows")] have left the source at once.',
          ' If that is right, run with --allow-mass-delete, or set allow_mass_delete: true on the table')
  </#if>
  <#if t.history??>
      WHEN first_misdated IS NOT NULL THEN first_misdated
  </#if>
  <#if correction??>
      WHEN n_repaired = 0 THEN 'nothing to correct: the key must be in the source, and have a version that starts at or after --from. A first version starts on 1900-01-01'
  </#if>
      WHEN n_read <> n_new + n_changed + n_unchanged + n_superseded + n_rejected
        THEN concat('Row count mismatch in [=t.name]: read=', n_read, ', new=', n_new, ', changed=', n_changed, ', unchanged=', n_unchanged,
          ', superseded=', n_superseded, ', rejected=', n_rejected, '. Nothing was committed.')
      WHEN n_candidate <> [=expectedCandidateRows()]
        THEN concat('Row count mismatch in the candidate of [=t.name]: expected=', [=expectedCandidateRows()], ', found=', n_candidate, '. Nothing was committed.')
  <#if t.table.keepsRejects>
      WHEN n_reject_rows = 0 AND n_rejected > 0
        THEN concat('Row count mismatch in the candidate of [=t.name]_rejects: rejected=', n_rejected, ', found=0. Nothing was committed.')
  </#if>
    END AS refusal
</#macro>

<#macro nextState>
INSERT OVERWRITE DIRECTORY '[=at("CANDIDATE_STATE")]/summary'
SELECT concat_ws('\n',
  'format=[=t.lakeFormat]',
  'layout=[=t.layout]',
  'order=[=t.columnOrder]',
  <#list t.columns as c>
  '[=t.sourceColumns?seq_contains(c)?then("column", "computed")].[=c.bare]=[=c.type]',
  </#list>
  <#list t.droppedColumns as c>
  'dropped.[=c.bare]=true',
  </#list>
  <#list t.basis as part>
    <#if part.needsRestate>
  concat('[=part.name]=', coalesce(if([=restatesAll], NULL, old_[=part.basis?lower_case]), '[=part.digest]')),
    <#else>
  '[=part.name]=[=part.digest]',
    </#if>
  </#list>
  <#if t.hasCursor>
  concat('[=t.reading.watermarkName]=', watermark),
  </#if>
  <#if t.surrogateKey??>
  [=line("last_key", "greatest(old_key, top_key)")],
  </#if>
  <#if t.recipe == "MERGE_LOG">
  [=line("log_loads", "if(compacts, 0, log_loads + if(n_written > 0, 1, 0))")],
  [=line("log_rows", "if(compacts, 0, log_rows + n_written)")],
  </#if>
  <#if ["APPEND", "MERGE_LOG", "FACT"]?seq_contains(t.recipe)>
  [=line("commit_rows", t.recipe?switch("APPEND", "n_before + ", "MERGE_LOG", "if(compacts, 0, n_logged) + ", "") + "n_candidate")],
  </#if>
  <#if t.table.keepsRejects>
  [=line("reject_rows", "n_reject_rows")],
  </#if>
  <#list ["rows", "read", "new", "changed", "unchanged", "superseded", "rejected", "deleted", "repaired", "warned"] as count>
  [=line(count, "n_" + count)],
  </#list>
  concat('warning=', regexp_replace(first_warned, '\\p{Cntrl}', ' ')),
  [=line("run_time", runTime)])
  <#if t.table.incremental>
INSERT OVERWRITE DIRECTORY '[=at("QUERY_OUTPUT")]'
SELECT [=t.reading.optionsFile(t.reading.since("watermark"))]
  </#if>
</#macro>

<#macro commitSteps whole>
  <#if t.table.keepsRejects>
INSERT OVERWRITE DIRECTORY '[=at("CANDIDATE_HAS_REJECTS")]'
SELECT 'yes' WHERE n_rejected > 0
  </#if>
  <#if t.recipe == "FACT">
INSERT OVERWRITE DIRECTORY '[=at("EMPTIED_OUTPUT")]'
SELECT concat('SET hive.cbo.enable=false\073\n', emptying)
INSERT OVERWRITE DIRECTORY '[=at("CANDIDATE_EMPTIES")]'
SELECT 'yes' WHERE emptying <> ''
  <#elseif t.recipe == "MERGE_LOG">
INSERT OVERWRITE DIRECTORY '[=at("CANDIDATE_REPLACES")]'
SELECT 'yes' WHERE compacts
  </#if>
INSERT OVERWRITE DIRECTORY '[=at((whole || t.recipe == "FACT")?then("CANDIDATE_REPLACES", "CANDIDATE_ADDS"))]'
SELECT 'yes' WHERE n_written > 0<#if whole> OR is_first</#if>;
</#macro>

<#macro misdated>
  <#local sk = t.surrogateKey.ref>
misdated AS (
  SELECT min(CASE
    WHEN [=sk] IS NULL THEN concat('a version of key ', key_label, ' has no [=t.surrogateKey.bare]. Mend the source')
    WHEN valid_to < valid_from THEN concat('version ', [=sk], ' of key ', key_label, ' ends before it starts. Mend the source')
    WHEN next_from < valid_to
      THEN concat('versions ', [=sk], ' and ', next_key, ' of key ', key_label, ' overlap from ', cast(next_from AS string),
        ' UTC. Mend the source, or check end in history<#if !t.appliesDeletes>. If the source has deleted one, set deletes: apply</#if>')
  END) AS first_misdated
  FROM (
    SELECT [=sk], valid_from, valid_to, [=label(t.history.key)] AS key_label,
      lead(valid_from) OVER w AS next_from, lead([=sk]) OVER w AS next_key
    FROM howdah_candidate WHERE NOT ([=sk] <=> -1)
    WINDOW w AS (PARTITION BY [=t.history.key?map(c -> c.matched)?join(", ")] ORDER BY valid_from, valid_to)
  ) neighbours
)<#rt>
</#macro>

<#-- Overwriting by day leaves a day without rows as it was, so each gets a statement of its own. -->
<#macro emptied>
emptied AS (
  SELECT concat_ws('\n', collect_list(concat(
    'INSERT OVERWRITE TABLE [=t.qualified] PARTITION (event_date = \'', event_date, '\') ',
    'SELECT \044{columns} FROM [=t.qualified] WHERE event_date = \'', event_date, '\' AND event_date IS NULL\073'))) AS emptying
  FROM (
    SELECT event_date
    FROM (
      SELECT `_old_date` AS event_date, 0 AS filled FROM howdah_outcomes WHERE [=written] AND `_old_date` IS NOT NULL
      UNION ALL
      SELECT event_date, 1 AS filled FROM howdah_candidate
    ) touched
    GROUP BY event_date
    HAVING max(filled) = 0
  ) empty_days
)<#rt>
</#macro>
