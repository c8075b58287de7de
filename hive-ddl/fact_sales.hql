-- Defines fact_sales over its files. Runs when the table is new or its columns have changed.
CREATE DATABASE IF NOT EXISTS `sales_analytics`;
USE `sales_analytics`;

-- An existing table may have external.table.purge=true, with which DROP would delete its files.
-- ALTER TABLE has no IF EXISTS, so a placeholder stands in for a missing table.
DROP VIEW IF EXISTS `sales_analytics`.`fact_sales`;
CREATE EXTERNAL TABLE IF NOT EXISTS `sales_analytics`.`fact_sales` (placeholder int) LOCATION '${lake}/work/fact_sales/placeholder';
ALTER TABLE `fact_sales` SET TBLPROPERTIES ('external.table.purge'='false');
DROP TABLE `sales_analytics`.`fact_sales`;

CREATE EXTERNAL TABLE IF NOT EXISTS `sales_analytics`.`fact_sales` (
  `id` int,
  `product_id` int,
  `customer_id` int,
  `showroom_id` int,
  `quantity` int,
  `discount` decimal(10,2),
  `txn_date` timestamp,
  `update_date` timestamp,
  `product_key` bigint,
  `unit_price` decimal(10,2),
  `net_amount` decimal(12,2)
)
PARTITIONED BY (event_date string)
STORED AS PARQUET
LOCATION '${lake}/tables/fact_sales/data'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false', 'howdah.format'='1', 'howdah.layout'='fact, key id, parquet');
MSCK REPAIR TABLE `fact_sales`;
