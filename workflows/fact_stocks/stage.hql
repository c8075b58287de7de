-- Exports for Pig the tables that fact_stocks looks up, and the rows that need a lookup.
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

-- Brings the table back, with all its rows, if it was dropped.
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

CREATE TEMPORARY EXTERNAL TABLE howdah_raw (
  `id` int,
  `product_id` int,
  `showroom_id` int,
  `quantity` int,
  `stock_date` string,
  `update_date` string
) STORED AS AVRO LOCATION '${lake}/work/fact_stocks/raw'
TBLPROPERTIES ('external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_lookup_1 (
  key1 string,
  take_product_key string,
  take_unit_price string,
  span_from string,
  span_to string,
  valid_from string,
  valid_to string
) STORED AS AVRO LOCATION '${lake}/work/fact_stocks/candidate/state/index-d2400628edb6/lookups/product_key'
TBLPROPERTIES ('external.table.purge'='false');

-- The spans of a key cover all time without overlap, so exactly one of them meets each fact.
INSERT OVERWRITE TABLE howdah_lookup_1
SELECT
  cast(`id` AS string),
  cast(`product_key` AS string),
  cast(`price` AS string),
  if(row_number() OVER w = 1, '', cast(valid_from AS string)),
  coalesce(cast(lead(valid_from) OVER w AS string), '~'),
  cast(valid_from AS string),
  cast(valid_to AS string)
FROM `sales_analytics`.`dim_product`
WHERE cast(`id` AS string) IS NOT NULL
WINDOW w AS (PARTITION BY cast(`id` AS string) ORDER BY valid_from, valid_to, `product_key`);

CREATE TEMPORARY EXTERNAL TABLE howdah_index (
  event_date string,
  low int,
  high int,
  has_null boolean,
  latest1 string,
  unmatched1 boolean
) STORED AS PARQUET LOCATION '${lake}/tables/fact_stocks/state/index-d2400628edb6/days'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_before_1 (
  key1 string,
  take_product_key string,
  take_unit_price string,
  span_from string,
  span_to string,
  valid_from string,
  valid_to string
) STORED AS AVRO LOCATION '${lake}/tables/fact_stocks/state/index-d2400628edb6/lookups/product_key'
TBLPROPERTIES ('external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_days (
  near_day string
) STORED AS PARQUET LOCATION '${lake}/work/fact_stocks/near-days'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

-- The days that may hold an earlier state of a row that was read, or a row whose lookup has changed.
WITH
drift1 AS (
  SELECT min(CASE WHEN n.key1 IS NULL THEN o.valid_from WHEN o.valid_to <> n.valid_to THEN least(o.valid_to, n.valid_to) END) AS since1,
    max(o.key1 IS NULL OR n.valid_to > o.valid_to) AS gained1
  FROM howdah_before_1 o
  FULL OUTER JOIN howdah_lookup_1 n ON o.key1 = n.key1 AND o.take_product_key <=> n.take_product_key AND o.take_unit_price <=> n.take_unit_price AND o.valid_from = n.valid_from
),
marks AS (
  SELECT low AS mark, 0 AS turn, event_date FROM howdah_index
  UNION ALL
  SELECT `id` AS mark, 1 AS turn, cast(NULL AS string) AS event_date
  FROM (SELECT r.`id` AS `id` FROM howdah_raw r WHERE ${indexed}) arrived
  UNION ALL
  SELECT high AS mark, 2 AS turn, event_date FROM howdah_index
),
passed AS (
  SELECT event_date, sum(if(turn = 1, 1, 0)) OVER (ORDER BY mark, turn ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS rows_before
  FROM marks
)
INSERT OVERWRITE TABLE howdah_days
SELECT DISTINCT event_date
FROM (
  SELECT event_date FROM passed WHERE event_date IS NOT NULL GROUP BY event_date HAVING max(rows_before) > min(rows_before)
  UNION ALL
  SELECT event_date FROM howdah_index CROSS JOIN drift1
  WHERE has_null OR latest1 >= since1 OR (unmatched1 AND gained1)
  UNION ALL
  SELECT event_date FROM `sales_analytics`.`fact_stocks` WHERE NOT ${indexed} GROUP BY event_date
) days;

CREATE TEMPORARY EXTERNAL TABLE howdah_changes (
  `id` int,
  `product_id` int,
  `showroom_id` int,
  `quantity` int,
  `stock_date` date,
  `update_date` timestamp,
  `_old_date` string,
  `_reason` string,
  `_mark` timestamp,
  `_outcome` string
) STORED AS PARQUET LOCATION '${lake}/work/fact_stocks/changes'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_questions (
  row_id string,
  by1_product_key string,
  at_product_key string
) STORED AS AVRO LOCATION '${lake}/work/fact_stocks/questions'
TBLPROPERTIES ('external.table.purge'='false');

WITH
near AS (
  SELECT l.`id`, l.`product_id`, l.`showroom_id`, l.`quantity`, l.`stock_date`, l.`update_date`, l.`product_key`, l.`unit_price`, l.`stock_value`, l.event_date, true AS `_present`
  FROM howdah_days d JOIN `sales_analytics`.`fact_stocks` l ON l.event_date = d.near_day
),
typed AS (
  SELECT
    r.`id` AS `id`,
    r.`product_id` AS `product_id`,
    r.`showroom_id` AS `showroom_id`,
    r.`quantity` AS `quantity`,
    cast(r.`stock_date` AS date) AS `stock_date`,
    cast(r.`update_date` AS timestamp) AS `update_date`,
    CASE
      WHEN r.`stock_date` IS NOT NULL AND (NOT coalesce(instr(cast(cast(r.`stock_date` AS date) AS string), substr(r.`stock_date`, 1, 10)) = 1, false) OR NOT r.`stock_date` RLIKE '^.{10}( 00:00:00([.]0*)?)?$') THEN concat('column stock_date (date) cannot hold ', substr(cast(r.`stock_date` AS string), 1, 100))
      WHEN r.`update_date` IS NOT NULL AND (NOT coalesce(instr(cast(cast(r.`update_date` AS timestamp) AS string), substr(r.`update_date`, 1, 19)) = 1, false) OR r.`update_date` RLIKE '[.][0-9]{6}0*[1-9]|BC') THEN concat('column update_date (timestamp) cannot hold ', substr(cast(r.`update_date` AS string), 1, 100))
    END AS `_reason`
  FROM howdah_raw r
),
timed AS (
  SELECT `id`, `product_id`, `showroom_id`, `quantity`, `stock_date`, `update_date`, `_reason`, to_utc_timestamp(`update_date`, 'America/New_York') AS `_changed_at`
  FROM typed
),
-- The rows of each key, newest first. Identical rows share a distinct rank.
ranked AS (
  SELECT `id`, `product_id`, `showroom_id`, `quantity`, `stock_date`, `update_date`, `_reason`, `_changed_at`,
    row_number() OVER w AS `_rank`,
    rank() OVER w AS `_distinct_rank`,
    (lag(`_changed_at`) OVER w <=> `_changed_at`) AS `_same_time`
  FROM timed
  WINDOW w AS (
    PARTITION BY `id`, `_reason` IS NULL
    ORDER BY `_changed_at` IS NULL, `_changed_at` DESC,
      `id`, `product_id`, `showroom_id`, `quantity`, `stock_date`, `update_date`)
),
-- A time ahead of the clock is a mistake: it dates no version and moves no watermark.
batch AS (
  SELECT `id`, `product_id`, `showroom_id`, `quantity`, `stock_date`, `update_date`, `_reason`, `_changed_at`, `_rank`,
    if(`_changed_at` <= to_utc_timestamp((unix_timestamp() + 1) * 1000, 'UTC'), `_changed_at`, NULL) AS `_mark`,
    CASE
      WHEN `_reason` IS NOT NULL THEN 'rejected'
      WHEN `_rank` > 1 AND `_rank` = `_distinct_rank` AND `_same_time` THEN 'duplicate'
      WHEN `_rank` > 1 THEN 'superseded'
      ELSE 'newest'
    END AS `_outcome`
  FROM ranked
),
compared AS (
  SELECT
    b.`id`,
    b.`product_id`,
    b.`showroom_id`,
    b.`quantity`,
    b.`stock_date`,
    b.`update_date`,
    l.event_date AS `_old_date`, b.`_reason`, b.`_mark`,
    CASE
      WHEN b.`_outcome` <> 'newest' THEN b.`_outcome`
      WHEN l.`_present` IS NULL THEN 'new'
      WHEN b.`id` <=> l.`id`
        AND b.`product_id` <=> l.`product_id`
        AND b.`showroom_id` <=> l.`showroom_id`
        AND b.`quantity` <=> l.`quantity`
        AND b.`stock_date` <=> l.`stock_date`
        AND b.`update_date` <=> l.`update_date` THEN 'unchanged'
      ELSE 'changed'
    END AS `_outcome`
  FROM batch b
  LEFT OUTER JOIN near l ON b.`id` <=> l.`id`
),
stale AS (
  SELECT f.`id`, f.`product_id`, f.`showroom_id`, f.`quantity`, f.`stock_date`, f.`update_date`, f.event_date
  FROM near f
  LEFT OUTER JOIN howdah_lookup_1 d1 ON cast(f.`product_id` AS string) = d1.key1
  WHERE ((${restate} AND f.event_date BETWEEN '${restate_from}' AND '${restate_to}')
      OR NOT (f.`product_key` <=> coalesce(cast(if(cast(to_utc_timestamp(cast(concat(cast(f.`stock_date` AS string), ' 23:59:59.999999') AS timestamp), 'America/New_York') AS string) >= d1.valid_from AND cast(to_utc_timestamp(cast(concat(cast(f.`stock_date` AS string), ' 23:59:59.999999') AS timestamp), 'America/New_York') AS string) < d1.valid_to, d1.take_product_key, NULL) AS bigint), -1))
      OR NOT (f.`unit_price` <=> cast(if(cast(to_utc_timestamp(cast(concat(cast(f.`stock_date` AS string), ' 23:59:59.999999') AS timestamp), 'America/New_York') AS string) >= d1.valid_from AND cast(to_utc_timestamp(cast(concat(cast(f.`stock_date` AS string), ' 23:59:59.999999') AS timestamp), 'America/New_York') AS string) < d1.valid_to, d1.take_unit_price, NULL) AS decimal(10,2)))
    )
    AND (d1.key1 IS NULL OR (coalesce(cast(to_utc_timestamp(cast(concat(cast(f.`stock_date` AS string), ' 23:59:59.999999') AS timestamp), 'America/New_York') AS string), '') >= d1.span_from AND coalesce(cast(to_utc_timestamp(cast(concat(cast(f.`stock_date` AS string), ' 23:59:59.999999') AS timestamp), 'America/New_York') AS string), '') < d1.span_to))
),
changes AS (
  SELECT `id`, `product_id`, `showroom_id`, `quantity`, `stock_date`, `update_date`, `_old_date`, `_reason`, `_mark`, `_outcome` FROM compared
  UNION ALL
  SELECT `id`, `product_id`, `showroom_id`, `quantity`, `stock_date`, `update_date`, event_date AS `_old_date`, cast(NULL AS string) AS `_reason`, cast(NULL AS timestamp) AS `_mark`, 'repaired' AS `_outcome` FROM stale
)
FROM (SELECT * FROM changes DISTRIBUTE BY `id`) c
INSERT OVERWRITE TABLE howdah_changes
SELECT `id`, `product_id`, `showroom_id`, `quantity`, `stock_date`, `update_date`, `_old_date`, `_reason`, `_mark`, `_outcome`
INSERT OVERWRITE TABLE howdah_questions
SELECT concat_ws(',', c.`_outcome`, coalesce(cast(c.`id` AS string), '-')),
  cast(`product_id` AS string),
  cast(to_utc_timestamp(cast(concat(cast(`stock_date` AS string), ' 23:59:59.999999') AS timestamp), 'America/New_York') AS string)
WHERE `_outcome` IN ('new', 'changed', 'repaired');
