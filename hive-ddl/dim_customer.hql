-- Defines dim_customer over its files. Runs when the table is new or its columns have changed.
CREATE DATABASE IF NOT EXISTS `sales_analytics`;
USE `sales_analytics`;

-- An existing table may have external.table.purge=true, with which DROP would delete its files.
-- ALTER TABLE has no IF EXISTS, so a placeholder stands in for a missing table.
DROP VIEW IF EXISTS `sales_analytics`.`dim_customer`;
CREATE EXTERNAL TABLE IF NOT EXISTS `sales_analytics`.`dim_customer` (placeholder int) LOCATION '${lake}/work/dim_customer/placeholder';
ALTER TABLE `dim_customer` SET TBLPROPERTIES ('external.table.purge'='false');
DROP TABLE `sales_analytics`.`dim_customer`;
CREATE EXTERNAL TABLE IF NOT EXISTS `sales_analytics`.`howdah_log_dim_customer` (placeholder int) LOCATION '${lake}/work/dim_customer/placeholder';
ALTER TABLE `howdah_log_dim_customer` SET TBLPROPERTIES ('external.table.purge'='false');
DROP TABLE `sales_analytics`.`howdah_log_dim_customer`;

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

CREATE OR REPLACE VIEW `sales_analytics`.`dim_customer` AS
SELECT `id`, `name`, `segment`, `city`, `state`, `update_date`
FROM (
  SELECT `id`, `name`, `segment`, `city`, `state`, `update_date`, `_deleted`,
    row_number() OVER (PARTITION BY `id` ORDER BY `_load` DESC) AS `_age`
  FROM `sales_analytics`.`howdah_log_dim_customer`
) logged
WHERE `_age` = 1 AND NOT `_deleted`;
