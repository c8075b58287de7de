-- Defines mart_interest over its files. Runs when the table is new or its columns have changed.
CREATE DATABASE IF NOT EXISTS `sales_analytics`;
USE `sales_analytics`;

-- An existing table may have external.table.purge=true, with which DROP would delete its files.
-- ALTER TABLE has no IF EXISTS, so a placeholder stands in for a missing table.
DROP VIEW IF EXISTS `sales_analytics`.`mart_interest`;
CREATE EXTERNAL TABLE IF NOT EXISTS `sales_analytics`.`mart_interest` (placeholder int) LOCATION '${lake}/work/mart_interest/placeholder';
ALTER TABLE `mart_interest` SET TBLPROPERTIES ('external.table.purge'='false');
DROP TABLE `sales_analytics`.`mart_interest`;

CREATE EXTERNAL TABLE IF NOT EXISTS `sales_analytics`.`mart_interest` (
  `product_id` int,
  `car` string,
  `page_views` bigint,
  `cars_sold` bigint
)
STORED AS PARQUET
LOCATION '${lake}/tables/mart_interest/data'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false', 'howdah.format'='1', 'howdah.layout'='copy, parquet');
