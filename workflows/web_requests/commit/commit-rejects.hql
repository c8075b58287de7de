-- Replaces the rejects of web_requests with the candidate, which holds the earlier ones too.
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

CREATE TEMPORARY EXTERNAL TABLE howdah_rejects (
  `ident` string,
  `remote_user` string,
  `time` string,
  `method` string,
  `url` string,
  `protocol` string,
  `status` string,
  `bytes` string,
  `referer` string,
  `user_agent` string,
  `line_id` string,
  `reason` string,
  `rejected_at` timestamp
) STORED AS PARQUET LOCATION '${lake}/tables/web_requests/pending/rejects'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_state (name string, value string)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '=' LOCATION '${lake}/tables/web_requests/pending/state/summary'
TBLPROPERTIES ('external.table.purge'='false');

-- Raises the message as an unknown charset name, since assert_true takes no message.
SELECT if(found_rows = validated_rows OR (validated_rows IS NULL AND has_state), NULL, encode('', concat(
  'Row count mismatch in the candidate of web_requests_rejects: validated=', coalesce(cast(validated_rows AS string), 'NULL'), ', found=', cast(found_rows AS string),
  '. The commit stays pending, and the next run retries it.')))
FROM (SELECT cast(max(if(name = 'reject_rows', value, NULL)) AS bigint) AS validated_rows, max(if(name = 'rows', value, NULL)) IS NOT NULL AS has_state FROM howdah_state) validated
CROSS JOIN (SELECT count(*) AS found_rows FROM howdah_rejects) counted;

INSERT OVERWRITE TABLE `sales_analytics`.`web_requests_rejects` SELECT * FROM howdah_rejects;

-- Raises the message as an unknown charset name, since assert_true takes no message.
SELECT if(found_rows = validated_rows OR (validated_rows IS NULL AND has_state), NULL, encode('', concat(
  'Row count mismatch in web_requests_rejects: validated=', coalesce(cast(validated_rows AS string), 'NULL'), ', found=', cast(found_rows AS string),
  '. The commit stays pending, and the next run retries it.')))
FROM (SELECT cast(max(if(name = 'reject_rows', value, NULL)) AS bigint) AS validated_rows, max(if(name = 'rows', value, NULL)) IS NOT NULL AS has_state FROM howdah_state) validated
CROSS JOIN (SELECT count(*) AS found_rows FROM `sales_analytics`.`web_requests_rejects`) counted;
