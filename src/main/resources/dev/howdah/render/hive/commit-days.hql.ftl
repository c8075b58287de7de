<#include "row-counts.ftl">
-- Replaces the days of [=t.name] that changed.
-- A kill at any point loses nothing: the script reads only the candidate, and the next run repeats it.
<@settings/>
SET hive.exec.dynamic.partition=true;
SET hive.exec.dynamic.partition.mode=nonstrict;
SET hive.exec.max.dynamic.partitions=100000;
SET hive.exec.max.dynamic.partitions.pernode=100000;

<@createTable t.stored/>

<@candidateTable at("PENDING_ROWS")/>

<@stateTable at("PENDING_STATE")/>

<@assertRowCount "the candidate of " + t.name, "howdah_candidate", stateCount("commit_rows")/>

INSERT OVERWRITE TABLE [=t.qualified] PARTITION (event_date)
SELECT * FROM howdah_candidate;

<@assertRowCount "the written partitions of " + t.name,
    "(SELECT DISTINCT event_date AS written_date FROM howdah_candidate) d JOIN " + t.qualified + " l ON l.event_date = d.written_date",
    stateCount("commit_rows")/>
