-- Defines dim_date over its files. Runs when the table is new or its columns have changed.
CREATE DATABASE IF NOT EXISTS `sales_analytics`;
USE `sales_analytics`;

-- An existing table may have external.table.purge=true, with which DROP would delete its files.
-- ALTER TABLE has no IF EXISTS, so a placeholder stands in for a missing table.
DROP VIEW IF EXISTS `sales_analytics`.`dim_date`;
CREATE EXTERNAL TABLE IF NOT EXISTS `sales_analytics`.`dim_date` (placeholder int) LOCATION '${lake}/work/dim_date/placeholder';
ALTER TABLE `dim_date` SET TBLPROPERTIES ('external.table.purge'='false');
DROP TABLE `sales_analytics`.`dim_date`;

CREATE EXTERNAL TABLE IF NOT EXISTS `sales_analytics`.`dim_date` (
  `day_date` date,
  `day_name` string,
  `month_name` string,
  `calendar_quarter` bigint,
  `calendar_year` bigint,
  `is_weekend` boolean
)
STORED AS PARQUET
LOCATION '${lake}/tables/dim_date/data'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false', 'howdah.format'='1', 'howdah.layout'='copy, key day_date, parquet');
