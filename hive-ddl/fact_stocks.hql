-- Defines fact_stocks over its files. Runs when the table is new or its columns have changed.
CREATE DATABASE IF NOT EXISTS `sales_analytics`;
USE `sales_analytics`;

-- An existing table may have external.table.purge=true, with which DROP would delete its files.
-- ALTER TABLE has no IF EXISTS, so a placeholder stands in for a missing table.
DROP VIEW IF EXISTS `sales_analytics`.`fact_stocks`;
CREATE EXTERNAL TABLE IF NOT EXISTS `sales_analytics`.`fact_stocks` (placeholder int) LOCATION '${lake}/work/fact_stocks/placeholder';
ALTER TABLE `fact_stocks` SET TBLPROPERTIES ('external.table.purge'='false');
DROP TABLE `sales_analytics`.`fact_stocks`;

CREATE EXTERNAL TABLE IF NOT EXISTS `sales_analytics`.`fact_stocks` (
  `id` int,
  `product_id` int,
  `showroom_id` int,
  `quantity` int,
  `stock_date` date,
  `update_date` timestamp,
  `product_key` bigint,
  `unit_price` decimal(10,2),
  `stock_value` decimal(14,2)
)
PARTITIONED BY (event_date string)
STORED AS PARQUET
LOCATION '${lake}/tables/fact_stocks/data'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false', 'howdah.format'='1', 'howdah.layout'='fact, key id, parquet');
MSCK REPAIR TABLE `fact_stocks`;
