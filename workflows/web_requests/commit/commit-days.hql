-- Replaces the days of web_requests that changed.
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
SET hive.exec.dynamic.partition=true;
SET hive.exec.dynamic.partition.mode=nonstrict;
SET hive.exec.max.dynamic.partitions=100000;
SET hive.exec.max.dynamic.partitions.pernode=100000;

CREATE EXTERNAL TABLE IF NOT EXISTS `sales_analytics`.`web_requests` (
  `ident` string,
  `remote_user` string,
  `time` timestamp,
  `method` string,
  `url` string,
  `protocol` string,
  `status` int,
  `bytes` bigint,
  `referer` string,
  `user_agent` string,
  `line_id` string,
  `product_id` int
)
PARTITIONED BY (event_date string)
STORED AS PARQUET
LOCATION '${lake}/tables/web_requests/data'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false', 'howdah.format'='1', 'howdah.layout'='fact, key line_id, parquet');

CREATE TEMPORARY EXTERNAL TABLE howdah_candidate (
  `ident` string,
  `remote_user` string,
  `time` timestamp,
  `method` string,
  `url` string,
  `protocol` string,
  `status` int,
  `bytes` bigint,
  `referer` string,
  `user_agent` string,
  `line_id` string,
  `product_id` int,
  event_date string
) STORED AS PARQUET LOCATION '${lake}/tables/web_requests/pending/rows'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_state (name string, value string)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '=' LOCATION '${lake}/tables/web_requests/pending/state/summary'
TBLPROPERTIES ('external.table.purge'='false');

-- Raises the message as an unknown charset name, since assert_true takes no message.
SELECT if(found_rows = validated_rows OR (validated_rows IS NULL AND has_state), NULL, encode('', concat(
  'Row count mismatch in the candidate of web_requests: validated=', coalesce(cast(validated_rows AS string), 'NULL'), ', found=', cast(found_rows AS string),
  '. The commit stays pending, and the next run retries it.')))
FROM (SELECT cast(max(if(name = 'commit_rows', value, NULL)) AS bigint) AS validated_rows, max(if(name = 'rows', value, NULL)) IS NOT NULL AS has_state FROM howdah_state) validated
CROSS JOIN (SELECT count(*) AS found_rows FROM howdah_candidate) counted;

INSERT OVERWRITE TABLE `sales_analytics`.`web_requests` PARTITION (event_date)
SELECT * FROM howdah_candidate;

-- Raises the message as an unknown charset name, since assert_true takes no message.
SELECT if(found_rows = validated_rows OR (validated_rows IS NULL AND has_state), NULL, encode('', concat(
  'Row count mismatch in the written partitions of web_requests: validated=', coalesce(cast(validated_rows AS string), 'NULL'), ', found=', cast(found_rows AS string),
  '. The commit stays pending, and the next run retries it.')))
FROM (SELECT cast(max(if(name = 'commit_rows', value, NULL)) AS bigint) AS validated_rows, max(if(name = 'rows', value, NULL)) IS NOT NULL AS has_state FROM howdah_state) validated
CROSS JOIN (SELECT count(*) AS found_rows FROM (SELECT DISTINCT event_date AS written_date FROM howdah_candidate) d JOIN `sales_analytics`.`web_requests` l ON l.event_date = d.written_date) counted;
