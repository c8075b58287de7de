-- Replaces the rows of dim_showroom. Readers use the candidate meanwhile, so they always see a whole table.
-- A kill at any point loses nothing: the script reads only the candidate, and the next run repeats it.
-- Plain plans: these optimisers differ between Hive releases, and some mishandle a join after a union.
SET hive.cbo.enable=false;
SET hive.auto.convert.join=false;
SET hive.vectorized.execution.enabled=false;
SET hive.compute.query.using.stats=false;
SET hive.stats.autogather=false;
SET hive.exec.compress.output=false;
SET hive.mapred.mode=nonstrict;
CREATE DATABASE IF NOT EXISTS `sales_analytics`;
USE `sales_analytics`;

CREATE EXTERNAL TABLE IF NOT EXISTS `sales_analytics`.`dim_showroom` (
  `id` int,
  `name` string,
  `city` string,
  `state` string,
  `update_date` timestamp
)
STORED AS PARQUET
LOCATION '${lake}/tables/dim_showroom/data'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false', 'howdah.format'='1', 'howdah.layout'='scd1, key id, parquet');

CREATE TEMPORARY EXTERNAL TABLE howdah_candidate (
  `id` int,
  `name` string,
  `city` string,
  `state` string,
  `update_date` timestamp
) STORED AS PARQUET LOCATION '${lake}/tables/dim_showroom/pending/rows'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_home (
  `id` int,
  `name` string,
  `city` string,
  `state` string,
  `update_date` timestamp
) STORED AS PARQUET LOCATION '${lake}/tables/dim_showroom/data'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_state (name string, value string)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '=' LOCATION '${lake}/tables/dim_showroom/pending/state/summary'
TBLPROPERTIES ('external.table.purge'='false');

-- Raises the message as an unknown charset name, since assert_true takes no message.
SELECT if(found_rows = validated_rows OR (validated_rows IS NULL AND has_state), NULL, encode('', concat(
  'Row count mismatch in the candidate of dim_showroom: validated=', coalesce(cast(validated_rows AS string), 'NULL'), ', found=', cast(found_rows AS string),
  '. The commit stays pending, and the next run retries it.')))
FROM (SELECT cast(max(if(name = 'rows', value, NULL)) AS bigint) AS validated_rows, max(if(name = 'rows', value, NULL)) IS NOT NULL AS has_state FROM howdah_state) validated
CROSS JOIN (SELECT count(*) AS found_rows FROM howdah_candidate) counted;

ALTER TABLE `dim_showroom` SET LOCATION '${lake}/tables/dim_showroom/pending/rows';
INSERT OVERWRITE TABLE howdah_home SELECT * FROM howdah_candidate;

-- Raises the message as an unknown charset name, since assert_true takes no message.
SELECT if(found_rows = validated_rows OR (validated_rows IS NULL AND has_state), NULL, encode('', concat(
  'Row count mismatch in dim_showroom: validated=', coalesce(cast(validated_rows AS string), 'NULL'), ', found=', cast(found_rows AS string),
  '. The commit stays pending, and the next run retries it.')))
FROM (SELECT cast(max(if(name = 'rows', value, NULL)) AS bigint) AS validated_rows, max(if(name = 'rows', value, NULL)) IS NOT NULL AS has_state FROM howdah_state) validated
CROSS JOIN (SELECT count(*) AS found_rows FROM howdah_home) counted;

ALTER TABLE `dim_showroom` SET LOCATION '${lake}/tables/dim_showroom/data';
