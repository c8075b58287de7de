<#-- The staged rows of the kinds whose rows no import or landed file brings as they are. -->
<#include "log.ftl">

<#macro fill>
  <#if t.log??>

    <@readLog/>
  <#elseif t.table.mirrored>

CREATE TEMPORARY EXTERNAL TABLE howdah_mirror ([=t.reading.mirror.fields?map(field -> field.name + " string")?join(", ")])
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' NULL DEFINED AS 'null' LOCATION '[=at("MIRROR")]'
TBLPROPERTIES ([=noPurge]);

INSERT OVERWRITE TABLE howdah_raw
SELECT [=t.reading.mirror.fields?map(field -> field.value)?join(",\n  ")]
FROM howdah_mirror;
  <#elseif t.fill.query??>

INSERT OVERWRITE TABLE howdah_raw
SELECT [=t.fill.values?join(",\n  ")]
FROM howdah_result;
  <#elseif t.fill.calendar??>

INSERT OVERWRITE TABLE howdah_raw
SELECT [=t.fill.values?join(",\n  ")]
FROM (
  SELECT cast(date_add('[=t.fill.calendar.first]', n) AS string) AS day_text, pmod(n + [=t.fill.calendar.first.dayOfWeek.value - 1], 7) + 1 AS weekday
  FROM (SELECT space([=t.fill.daysAfterFirst]) AS blanks) one_row
  LATERAL VIEW posexplode(split(blanks, ' ')) numbers AS n, blank
) every_day;
  </#if>
</#macro>

<#macro result>
-- The model's query runs with Hive's own optimisers, but never from statistics, which loads do not keep.
SET hive.compute.query.using.stats=false;
CREATE DATABASE IF NOT EXISTS [=t.database];
USE [=t.database];
[=t.fill.query];
</#macro>
