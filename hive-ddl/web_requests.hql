-- Defines web_requests over its files. Runs when the table is new or its columns have changed.
CREATE DATABASE IF NOT EXISTS `sales_analytics`;
USE `sales_analytics`;

-- An existing table may have external.table.purge=true, with which DROP would delete its files.
-- ALTER TABLE has no IF EXISTS, so a placeholder stands in for a missing table.
DROP VIEW IF EXISTS `sales_analytics`.`web_requests`;
CREATE EXTERNAL TABLE IF NOT EXISTS `sales_analytics`.`web_requests` (placeholder int) LOCATION '${lake}/work/web_requests/placeholder';
ALTER TABLE `web_requests` SET TBLPROPERTIES ('external.table.purge'='false');
DROP TABLE `sales_analytics`.`web_requests`;
CREATE EXTERNAL TABLE IF NOT EXISTS `sales_analytics`.`web_requests_rejects` (placeholder int) LOCATION '${lake}/work/web_requests/placeholder';
ALTER TABLE `web_requests_rejects` SET TBLPROPERTIES ('external.table.purge'='false');
DROP TABLE `sales_analytics`.`web_requests_rejects`;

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
MSCK REPAIR TABLE `web_requests`;

CREATE EXTERNAL TABLE IF NOT EXISTS `sales_analytics`.`web_requests_rejects` (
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
)
STORED AS PARQUET
LOCATION '${lake}/tables/web_requests/rejects'
TBLPROPERTIES ('external.table.purge'='false');
