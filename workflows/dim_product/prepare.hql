-- Checks that the model of dim_product still fits what the lake holds, and writes the query for its import.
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

CREATE TEMPORARY EXTERNAL TABLE howdah_state (name string, value string)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '=' LOCATION '${state}/summary'
TBLPROPERTIES ('external.table.purge'='false');

-- The variable names this table until it is claimed, and the state from then on.
CREATE EXTERNAL TABLE IF NOT EXISTS ${unclaimed} (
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

WITH
lines AS (
  SELECT name, value, regexp_extract(name, '^(column|computed)[.](.*)', 2) AS column_name
  FROM howdah_state
),
wanted AS (
  SELECT name, value, column_name, map(
    'product_key', 'bigint',
    'id', 'int',
    'make', 'string',
    'model', 'string',
    'category', 'string',
    'price', 'decimal(10,2)',
    'update_date', 'timestamp',
    'valid_from', 'timestamp',
    'valid_to', 'timestamp',
    'is_current', 'boolean'
  )[column_name] AS new_type
  FROM lines
),
-- A column may be added or widened. It may go only if it is computed, or excluded by name.
fit AS (
  SELECT
    max(if(name = 'format', value, NULL)) AS lake_format,
    max(if(name = 'layout', value, NULL)) AS layout,
    max(if(name = 'last_key', value, NULL)) AS last_key,
    max(if(name = 'watermark.918cceebc9c2', value, NULL)) AS watermark,
    min(CASE
      WHEN name = 'layout' AND value <> 'scd2, key id, surrogate key product_key, parquet'
        THEN concat('the lake holds it as [', value, '], but the model asks for [scd2, key id, surrogate key product_key, parquet]. Change the model back')
      WHEN column_name = '' OR new_type IN (value, 'excluded') OR (new_type IS NULL AND name LIKE 'computed%') THEN NULL
      WHEN new_type IS NULL
        THEN concat('the lake holds column ', column_name, ', which the model no longer has. Bring it back, or name it in exclude')
      WHEN concat(value, ' ', new_type) IN ('int bigint', 'float double') THEN NULL
      WHEN cast(regexp_extract(new_type, '([0-9]+),([0-9]+)', 2) AS int) >= cast(regexp_extract(value, '([0-9]+),([0-9]+)', 2) AS int)
        AND cast(regexp_extract(new_type, '([0-9]+),([0-9]+)', 1) AS int) - cast(regexp_extract(new_type, '([0-9]+),([0-9]+)', 2) AS int)
          >= cast(regexp_extract(value, '([0-9]+),([0-9]+)', 1) AS int) - cast(regexp_extract(value, '([0-9]+),([0-9]+)', 2) AS int) THEN NULL
      ELSE concat('column ', column_name, ' would change from ', value, ' to ', new_type, '. Keep its type with types: {', column_name, ': "', value, '"}')
    END) AS misfit
  FROM wanted
),
-- Before the first load, the name in Hive may belong to a table of someone else.
stranger AS (
  SELECT max(file_name) AS file_name
  FROM (
    SELECT file_name FROM (SELECT INPUT__FILE__NAME AS file_name FROM ${unclaimed} LIMIT 1) first_row
  ) files
  WHERE instr(file_name, regexp_replace('${lake}/tables/dim_product/', '^[a-z0-9]+://[^/]*', '')) = 0
),
-- A copy holds nothing that its source lacks, so it may start afresh unasked.
verdict AS (
  SELECT fit.*, stranger.file_name,
    layout IS NOT NULL AND (${rebuild} OR (misfit IS NOT NULL AND layout LIKE 'copy%')) AS afresh
  FROM fit CROSS JOIN stranger
)
FROM verdict
INSERT OVERWRITE DIRECTORY '${lake}/work/dim_product/refusal'
SELECT coalesce(
  concat('Hive has another table of this name, with the file ', file_name, '. Choose another name or database'),
  if(lake_format <> '1',
    concat('the lake has format ', lake_format, ', and this application writes format 1. Upgrade howdah'),
    concat(misfit, ', or set the table aside and load it afresh with --rebuild dim_product')))
WHERE lake_format <> '1' OR file_name IS NOT NULL OR (misfit IS NOT NULL AND NOT afresh)
INSERT OVERWRITE DIRECTORY '${lake}/work/dim_product/query'
SELECT concat('--query\n\'SELECT `id` AS `id`, CONVERT(`make` USING utf8mb4) AS `make`, CONVERT(`model` USING utf8mb4) AS `model`, CONVERT(`category` USING utf8mb4) AS `category`, CAST(`price` AS CHAR) AS `price`, IF(`update_date` = 0, NULL, CAST(`update_date` AS CHAR)) AS `update_date` FROM `product` WHERE ',
  coalesce(if(${restate}, cast(NULL AS string),
    concat('(`update_date` >= \'',
    substr(cast(least(from_utc_timestamp(cast(if(afresh, NULL, watermark) AS timestamp) - interval '7200' second, 'America/New_York'),
      from_utc_timestamp(cast(if(afresh, NULL, watermark) AS timestamp) - interval '7200' second + interval '3' hour, 'America/New_York') - interval '3' hour) AS string), 1, 19),
    '\' OR (`update_date` IS NULL OR `update_date` = 0))')), '1 = 1'),
  ' AND $CONDITIONS\'')
INSERT OVERWRITE DIRECTORY '${lake}/work/dim_product/starts-afresh'
SELECT coalesce(last_key, '0') WHERE afresh;
