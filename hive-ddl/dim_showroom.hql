-- Defines dim_showroom over its files. Runs when the table is new or its columns have changed.
CREATE DATABASE IF NOT EXISTS `sales_analytics`;
USE `sales_analytics`;

-- An existing table may have external.table.purge=true, with which DROP would delete its files.
-- ALTER TABLE has no IF EXISTS, so a placeholder stands in for a missing table.
DROP VIEW IF EXISTS `sales_analytics`.`dim_showroom`;
CREATE EXTERNAL TABLE IF NOT EXISTS `sales_analytics`.`dim_showroom` (placeholder int) LOCATION '${lake}/work/dim_showroom/placeholder';
ALTER TABLE `dim_showroom` SET TBLPROPERTIES ('external.table.purge'='false');
DROP TABLE `sales_analytics`.`dim_showroom`;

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
