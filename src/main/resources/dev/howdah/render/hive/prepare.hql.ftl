<#include "fit.ftl">
-- Checks that the model of [=t.name] still fits what the lake holds<#if t.table.incremental>, and writes the query for its import</#if>.
<@settings/>

<@stateTable r"${state}"/>

-- The variable names this table until it is claimed, and the state from then on.
<@createTable r"${unclaimed}"/>
<#if t.table.keepsRejects>

<@createRejects/>
</#if>

WITH
<@fit/>,
-- Before the first load, the name in Hive may belong to a table of someone else.
stranger AS (
  SELECT max(file_name) AS file_name
  FROM (
    SELECT file_name FROM (SELECT INPUT__FILE__NAME AS file_name FROM ${unclaimed} LIMIT 1) first_row
<#if t.table.keepsRejects>
    UNION ALL
    SELECT file_name FROM (SELECT INPUT__FILE__NAME AS file_name FROM [=t.rejectsTable] LIMIT 1) first_reject
</#if>
  ) files
  WHERE instr(file_name, regexp_replace('[=at("TABLE")]/', '^[a-z0-9]+://[^/]*', '')) = 0
),
-- A copy holds nothing that its source lacks, so it may start afresh unasked.
verdict AS (
  SELECT fit.*, stranger.file_name,
    layout IS NOT NULL AND (${rebuild} OR [=outgrewCopy]) AS afresh
  FROM fit CROSS JOIN stranger
)
FROM verdict
INSERT OVERWRITE DIRECTORY '[=at("REFUSAL")]'
SELECT coalesce(
  concat('Hive has another table of this name, with the file ', file_name, '. Choose another name or database'),
  [=misfitText])
WHERE lake_format <> '[=t.lakeFormat]' OR file_name IS NOT NULL OR (misfit IS NOT NULL AND NOT afresh)
<#if t.table.incremental>
INSERT OVERWRITE DIRECTORY '[=at("QUERY_OUTPUT")]'
SELECT [=t.reading.optionsFile(r"if(${restate}, " + t.reading.restated(r"'${restate_from}'", r"'${restate_to}'") + ",\n    " + t.reading.since("if(afresh, NULL, watermark)") + ")")]
</#if>
INSERT OVERWRITE DIRECTORY '[=at("STARTS_AFRESH")]'
SELECT coalesce(last_key, '0') WHERE afresh;
