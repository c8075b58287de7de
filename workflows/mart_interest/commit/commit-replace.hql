-- Replaces the rows of mart_interest. Readers use the candidate meanwhile, so they always see a whole table.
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

CREATE EXTERNAL TABLE IF NOT EXISTS `sales_analytics`.`mart_interest` (
  `product_id` int,
  `car` string,
  `page_views` bigint,
  `cars_sold` bigint
)
STORED AS PARQUET
LOCATION '${lake}/tables/mart_interest/data'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false', 'howdah.format'='1', 'howdah.layout'='copy, parquet');

CREATE TEMPORARY EXTERNAL TABLE howdah_candidate (
  `product_id` int,
  `car` string,
  `page_views` bigint,
  `cars_sold` bigint
) STORED AS PARQUET LOCATION '${lake}/tables/mart_interest/pending/rows'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_home (
  `product_id` int,
  `car` string,
  `page_views` bigint,
  `cars_sold` bigint
) STORED AS PARQUET LOCATION '${lake}/tables/mart_interest/data'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_state (name string, value string)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '=' LOCATION '${lake}/tables/mart_interest/pending/state/summary'
TBLPROPERTIES ('external.table.purge'='false');

-- Raises the message as an unknown charset name, since assert_true takes no message.
SELECT if(found_rows = validated_rows OR (validated_rows IS NULL AND has_state), NULL, encode('', concat(
  'Row count mismatch in the candidate of mart_interest: validated=', coalesce(cast(validated_rows AS string), 'NULL'), ', found=', cast(found_rows AS string),
  '. The commit stays pending, and the next run retries it.')))
FROM (SELECT cast(max(if(name = 'rows', value, NULL)) AS bigint) AS validated_rows, max(if(name = 'rows', value, NULL)) IS NOT NULL AS has_state FROM howdah_state) validated
CROSS JOIN (SELECT count(*) AS found_rows FROM howdah_candidate) counted;

ALTER TABLE `mart_interest` SET LOCATION '${lake}/tables/mart_interest/pending/rows';
INSERT OVERWRITE TABLE howdah_home SELECT * FROM howdah_candidate;

-- Raises the message as an unknown charset name, since assert_true takes no message.
SELECT if(found_rows = validated_rows OR (validated_rows IS NULL AND has_state), NULL, encode('', concat(
  'Row count mismatch in mart_interest: validated=', coalesce(cast(validated_rows AS string), 'NULL'), ', found=', cast(found_rows AS string),
  '. The commit stays pending, and the next run retries it.')))
FROM (SELECT cast(max(if(name = 'rows', value, NULL)) AS bigint) AS validated_rows, max(if(name = 'rows', value, NULL)) IS NOT NULL AS has_state FROM howdah_state) validated
CROSS JOIN (SELECT count(*) AS found_rows FROM howdah_home) counted;

ALTER TABLE `mart_interest` SET LOCATION '${lake}/tables/mart_interest/data';
