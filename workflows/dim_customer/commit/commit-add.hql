-- Adds the new rows to dim_customer. Each file is renamed, so after a kill the next run moves just those that are left.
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

CREATE EXTERNAL TABLE IF NOT EXISTS `sales_analytics`.`howdah_log_dim_customer` (
  `_load` bigint,
  `_deleted` boolean,
  `id` int,
  `name` string,
  `segment` string,
  `city` string,
  `state` string,
  `update_date` timestamp
)
STORED AS PARQUET
LOCATION '${lake}/tables/dim_customer/data'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false', 'howdah.format'='1', 'howdah.layout'='scd1 (merge: append), key id, parquet');

CREATE TEMPORARY EXTERNAL TABLE howdah_state (name string, value string)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '=' LOCATION '${lake}/tables/dim_customer/pending/state/summary'
TBLPROPERTIES ('external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_candidate (
  `_load` bigint,
  `_deleted` boolean,
  `id` int,
  `name` string,
  `segment` string,
  `city` string,
  `state` string,
  `update_date` timestamp
) STORED AS PARQUET LOCATION '${lake}/tables/dim_customer/pending/rows'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

-- Raises the message as an unknown charset name, since assert_true takes no message.
SELECT if(found_rows = validated_rows OR (validated_rows IS NULL AND has_state), NULL, encode('', concat(
  'Row count mismatch in dim_customer and its candidate: validated=', coalesce(cast(validated_rows AS string), 'NULL'), ', found=', cast(found_rows AS string),
  '. The commit stays pending, and the next run retries it.')))
FROM (SELECT cast(max(if(name = 'commit_rows', value, NULL)) AS bigint) AS validated_rows, max(if(name = 'rows', value, NULL)) IS NOT NULL AS has_state FROM howdah_state) validated
CROSS JOIN (SELECT count(*) AS found_rows FROM (SELECT 1 AS one FROM `sales_analytics`.`howdah_log_dim_customer` UNION ALL SELECT 1 AS one FROM howdah_candidate) all_rows) counted;

LOAD DATA INPATH '${lake}/tables/dim_customer/pending/rows' INTO TABLE `sales_analytics`.`howdah_log_dim_customer`;
