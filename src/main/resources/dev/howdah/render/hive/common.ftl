<#-- Pieces that every HiveQL script of a table shares. The table is t, a TableSql. -->

<#function at place>
  <#return r"${lake}/" + t.path(place)>
</#function>

<#function list columns alias="">
  <#return columns?map(c -> alias?has_content?then(c.of(alias).ref, c.ref))?join(", ")>
</#function>

<#function keyList>
  <#return t.key?map(c -> c.matched)?join(", ")>
</#function>

<#-- NULL equals NULL in a key. -->
<#function sameKey left right>
  <#return t.key?map(c -> c.of(left).matched + " <=> " + c.of(right).matched)?join(" AND ")>
</#function>

<#-- A column of run_clock, which the statement must join. -->
<#assign runTime = "`_run_time`">
<#assign openEnd = "cast('9999-12-31 00:00:00' AS timestamp)">
<#assign firstStart = "cast('1900-01-01 00:00:00' AS timestamp)">
<#assign noText = "cast(NULL AS string)">
<#-- Under hive.external.table.purge.default=true, dropping a table without this deletes its files. -->
<#assign noPurge = "'external.table.purge'='false'">

<#macro settings>
-- Plain plans: these optimisers differ between Hive releases, and some mishandle a join after a union.
SET hive.cbo.enable=false;
SET hive.auto.convert.join=false;
SET hive.vectorized.execution.enabled=false;
SET hive.compute.query.using.stats=false;
SET hive.stats.autogather=false;
SET hive.exec.compress.output=false;
SET hive.mapred.mode=nonstrict;
CREATE DATABASE IF NOT EXISTS [=t.database];
USE [=t.database];
</#macro>

<#macro columnTypes columns extras=[]>
  <#list columns?map(c -> c.name + " " + c.type)?sequence + extras as column>
  [=column]<#sep>,</#sep>
  </#list>
</#macro>

<#function compression format>
  <#return (format == "ORC")?then("'orc.compress'='SNAPPY'", "'parquet.compression'='SNAPPY'")>
</#function>

<#-- The columns of the table's files. -->
<#function fileColumns>
  <#return (t.recipe == "MERGE_LOG")?then(["`_load` bigint", "`_deleted` boolean"], [])
      + t.storedColumns?map(c -> c.name + " " + c.type)?sequence>
</#function>

<#assign stored = list(t.storedColumns)>

<#-- Temporary tables leave nothing in the metastore, and their files outlive the script. -->
<#macro scratch name location columns extras=[] format="PARQUET">
CREATE TEMPORARY EXTERNAL TABLE [=name] (
<@columnTypes columns extras/>
) STORED AS [=format] LOCATION '[=location]'
TBLPROPERTIES (<#if format != "AVRO">[=compression(format)], </#if>[=noPurge]);
</#macro>

<#macro candidateTable location>
  <@scratch "howdah_candidate" location, [], fileColumns() + (t.recipe == "FACT")?then(["event_date string"], []) t.table.format/>
</#macro>

<#macro stateTable folder>
CREATE TEMPORARY EXTERNAL TABLE howdah_state (name string, value string)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '=' LOCATION '[=folder]/summary'
TBLPROPERTIES ([=noPurge]);
</#macro>

<#function stateValue name>
  <#return "max(if(name = '" + name + "', value, NULL))">
</#function>

<#function stateCount name>
  <#return "cast(" + stateValue(name) + " AS bigint)">
</#function>

<#macro runClock>
-- The run's time is raised to the last run's, unless that is over a day ahead of the clock.
run_clock AS (
  SELECT if(last_run > requested AND last_run <= to_utc_timestamp((unix_timestamp() + 86400) * 1000, 'UTC'), last_run, requested) AS [=runTime]
  FROM (SELECT cast('${run_time}' AS timestamp) AS requested, cast([=stateValue("run_time")] AS timestamp) AS last_run FROM howdah_state) run_times
)<#rt>
</#macro>

<#macro createTable name>
CREATE EXTERNAL TABLE IF NOT EXISTS [=name] (
<@columnTypes [] fileColumns()/>
)
  <#if t.recipe == "FACT">
PARTITIONED BY (event_date string)
  </#if>
STORED AS [=t.table.format]
LOCATION '[=at("DATA")]'
TBLPROPERTIES ([=compression(t.table.format)], [=noPurge], 'howdah.format'='[=t.lakeFormat]', 'howdah.layout'='[=t.layout]');
</#macro>

<#function rejectsColumns>
  <#return t.sourceColumns?map(c -> c.name + " string")?sequence
      + [t.rejectsColumn("reason") + " string", t.rejectsColumn("rejected_at") + " timestamp"]>
</#function>

<#macro createRejects>
CREATE EXTERNAL TABLE IF NOT EXISTS [=t.rejectsTable] (
<@columnTypes [] rejectsColumns()/>
)
STORED AS PARQUET
LOCATION '[=at("REJECTS")]'
TBLPROPERTIES ([=noPurge]);
</#macro>

<#-- Everything that readers see, made from the table's folders alone. -->
<#macro createAll>
  <@createTable t.stored/>
  <#if t.recipe == "FACT">
MSCK REPAIR TABLE [=t.qualified?keep_after(".")];
  <#elseif t.recipe == "MERGE_LOG">

<#-- Hive 3.1 ignores IF NOT EXISTS on a view. -->
CREATE OR REPLACE VIEW [=t.qualified] AS
SELECT [=stored]
FROM (
  SELECT [=list(t.columns)], `_deleted`,
    row_number() OVER (PARTITION BY [=keyList()]<#if t.surrogateKey??>, [=t.surrogateKey] = -1</#if> ORDER BY `_load` DESC) AS `_age`
  FROM [=t.stored]
) logged
WHERE `_age` = 1 AND NOT `_deleted`;
  </#if>
  <#if t.table.keepsRejects>

<@createRejects/>
  </#if>
</#macro>
