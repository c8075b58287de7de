-- Defines dim_product over its files. Runs when the table is new or its columns have changed.
CREATE DATABASE IF NOT EXISTS `sales_analytics`;
USE `sales_analytics`;

-- An existing table may have external.table.purge=true, with which DROP would delete its files.
-- ALTER TABLE has no IF EXISTS, so a placeholder stands in for a missing table.
DROP VIEW IF EXISTS `sales_analytics`.`dim_product`;
CREATE EXTERNAL TABLE IF NOT EXISTS `sales_analytics`.`dim_product` (placeholder int) LOCATION '${lake}/work/dim_product/placeholder';
ALTER TABLE `dim_product` SET TBLPROPERTIES ('external.table.purge'='false');
DROP TABLE `sales_analytics`.`dim_product`;

CREATE EXTERNAL TABLE IF NOT EXISTS `sales_analytics`.`dim_product` (
  `product_key` bigint,
  `id` int,
  `make` string,
  `model` string,
  `category` string,
  `price` decimal(10,2),
  `update_date` timestamp,
  `valid_from` timestamp,
  `valid_to` timestamp,
  `is_current` boolean
)
STORED AS PARQUET
LOCATION '${lake}/tables/dim_product/data'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false', 'howdah.format'='1', 'howdah.layout'='scd2, key id, surrogate key product_key, parquet');
