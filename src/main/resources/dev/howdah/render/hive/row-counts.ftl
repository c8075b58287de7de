<#-- Compares what a commit reads and writes with the row counts that the build validated. -->
<#include "common.ftl">

<#-- A state of release 0.2.0 has only the count named rows. The assertion skips the others. -->
<#macro assertRowCount subject rows expected>
-- Raises the message as an unknown charset name, since assert_true takes no message.
SELECT if(found_rows = validated_rows OR (validated_rows IS NULL AND has_state), NULL, encode('', concat(
  'Row count mismatch in [=subject]: validated=', coalesce(cast(validated_rows AS string), 'NULL'), ', found=', cast(found_rows AS string),
  '. The commit stays pending, and the next run retries it.')))
FROM (SELECT [=expected] AS validated_rows, [=stateValue("rows")] IS NOT NULL AS has_state FROM howdah_state) validated
CROSS JOIN (SELECT count(*) AS found_rows FROM [=rows]) counted;
</#macro>

<#-- Files move one by one, so after a kill the table and the candidate each hold a part. -->
<#macro assertAddedRowCount>
<@settings/>

<@createTable t.stored/>

<@stateTable at("PENDING_STATE")/>

<@candidateTable at("PENDING_ROWS")/>

<@assertRowCount t.name + " and its candidate",
    "(SELECT 1 AS one FROM " + t.stored + " UNION ALL SELECT 1 AS one FROM howdah_candidate) all_rows", stateCount("commit_rows")/>
</#macro>
