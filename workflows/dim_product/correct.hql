-- Corrects dim_product: the versions of one key that start at or after a time take the values that the source has now.
-- The key comes as x and its UTF-8 bytes in hexadecimal, with a dash between columns.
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

CREATE TEMPORARY EXTERNAL TABLE howdah_raw (
  `id` int,
  `make` string,
  `model` string,
  `category` string,
  `price` string,
  `update_date` string
) STORED AS AVRO LOCATION '${lake}/work/dim_product/raw'
TBLPROPERTIES ('external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_state (name string, value string)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '=' LOCATION '${lake}/tables/dim_product/state/summary'
TBLPROPERTIES ('external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_retired_keys (last_key bigint)
LOCATION '${lake}/last-keys/dim_product' TBLPROPERTIES ('external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_outcomes (
  `product_key` bigint,
  `id` int,
  `make` string,
  `model` string,
  `category` string,
  `price` decimal(10,2),
  `update_date` timestamp,
  `valid_from` timestamp,
  `valid_to` timestamp,
  `is_current` boolean,
  `_order` bigint,
  `_mark` timestamp,
  `_outcome` string,
  `_reason` string,
  `_failed` string,
  `_warned` string
) STORED AS PARQUET LOCATION '${lake}/work/dim_product/outcomes'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_candidate (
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
) STORED AS PARQUET LOCATION '${lake}/work/dim_product/candidate/rows'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

-- The tracked columns that were added after a current version was last read. NULL there means unknown.
CREATE TEMPORARY EXTERNAL TABLE howdah_unfilled (version bigint, names string)
LOCATION '${lake}/tables/dim_product/state/unfilled' TBLPROPERTIES ('external.table.purge'='false');

WITH
lake AS (
  SELECT `product_key`, `id`, `make`, `model`, `category`, `price`, `update_date`, `valid_from`, `valid_to`, `is_current`, true AS `_present`
  FROM `sales_analytics`.`dim_product`
  WHERE `product_key` <> -1
),
typed AS (
  SELECT
    r.`id` AS `id`,
    r.`make` AS `make`,
    r.`model` AS `model`,
    r.`category` AS `category`,
    cast(r.`price` AS decimal(10,2)) AS `price`,
    cast(r.`update_date` AS timestamp) AS `update_date`,
    CASE
      WHEN r.`price` IS NOT NULL AND (cast(r.`price` AS decimal(10,2)) IS NULL OR r.`price` RLIKE '[.][0-9]{2}0*[1-9]') THEN concat('column price (decimal(10,2)) cannot hold ', substr(cast(r.`price` AS string), 1, 100))
      WHEN r.`update_date` IS NOT NULL AND (NOT coalesce(instr(cast(cast(r.`update_date` AS timestamp) AS string), substr(r.`update_date`, 1, 19)) = 1, false) OR r.`update_date` RLIKE '[.][0-9]{6}0*[1-9]|BC') THEN concat('column update_date (timestamp) cannot hold ', substr(cast(r.`update_date` AS string), 1, 100))
    END AS `_reason`
  FROM howdah_raw r
),
timed AS (
  SELECT `id`, `make`, `model`, `category`, `price`, `update_date`, `_reason`, to_utc_timestamp(`update_date`, 'America/New_York') AS `_changed_at`
  FROM typed
),
-- The rows of each key, newest first. Identical rows share a distinct rank.
ranked AS (
  SELECT `id`, `make`, `model`, `category`, `price`, `update_date`, `_reason`, `_changed_at`,
    row_number() OVER w AS `_rank`,
    rank() OVER w AS `_distinct_rank`,
    (lag(`_changed_at`) OVER w <=> `_changed_at`) AS `_same_time`
  FROM timed
  WINDOW w AS (
    PARTITION BY `id`, `_reason` IS NULL
    ORDER BY `_changed_at` IS NULL, `_changed_at` DESC,
      `id`, `make`, `model`, `category`, `price`, `update_date`)
),
-- A time ahead of the clock is a mistake: it dates no version and moves no watermark.
batch AS (
  SELECT `id`, `make`, `model`, `category`, `price`, `update_date`, `_reason`, `_changed_at`, `_rank`,
    if(`_changed_at` <= to_utc_timestamp((unix_timestamp() + 1) * 1000, 'UTC'), `_changed_at`, NULL) AS `_mark`,
    CASE
      WHEN `_reason` IS NOT NULL THEN 'rejected'
      WHEN `_rank` > 1 AND `_rank` = `_distinct_rank` AND `_same_time` THEN 'duplicate'
      WHEN `_rank` > 1 THEN 'superseded'
      ELSE 'newest'
    END AS `_outcome`
  FROM ranked
),
checked AS (
  SELECT `id`, `make`, `model`, `category`, `price`, `update_date`, `_mark`, `_outcome`, `_reason`, cast(NULL AS string) AS `_failed`, cast(NULL AS string) AS `_warned`
  FROM batch
),
asked AS (
  SELECT `id`, `make`, `model`, `category`, `price`, `update_date`, `_mark`, `_outcome`, `_reason`, `_failed`, `_warned`,
    coalesce(`id` = cast(decode(unhex(substr(split('${correct_key}', '-')[0], 2)), 'UTF-8') AS int), false) AS `_asked`
  FROM checked
),
corrected AS (
  SELECT l.`product_key`, a.`id`, a.`make`, a.`model`, a.`category`, a.`price`, a.`update_date`, l.valid_from, l.valid_to, l.is_current,
    a.`_mark`, 'repaired' AS `_outcome`, a.`_reason`, a.`_failed`, a.`_warned`
  FROM lake l
  JOIN asked a ON l.`id` <=> a.`id`
  WHERE a.`_asked` AND a.`_outcome` = 'newest' AND l.valid_from >= cast('${correct_from}' AS timestamp)
  UNION ALL
  SELECT cast(NULL AS bigint) AS `product_key`, `id`, `make`, `model`, `category`, `price`, `update_date`, cast(NULL AS timestamp) AS valid_from, cast(NULL AS timestamp) AS valid_to, false AS is_current,
    `_mark`, if(`_asked` AND `_outcome` <> 'newest', `_outcome`, 'superseded') AS `_outcome`, `_reason`, `_failed`, `_warned`
  FROM asked
)
INSERT OVERWRITE TABLE howdah_outcomes
SELECT `product_key`, `id`, `make`, `model`, `category`, `price`, `update_date`, `valid_from`, `valid_to`, `is_current`, 0, `_mark`, `_outcome`, `_reason`, `_failed`, `_warned` FROM corrected;

WITH
lake AS (
  SELECT `product_key`, `id`, `make`, `model`, `category`, `price`, `update_date`, `valid_from`, `valid_to`, `is_current`, true AS `_present`
  FROM `sales_analytics`.`dim_product`
  WHERE `product_key` <> -1
),
known AS (
  SELECT concat_ws(',', collect_list(name)) AS names FROM howdah_state WHERE name LIKE 'column.%'
),
added AS (
  SELECT concat_ws(',',
    if(names <> '' AND find_in_set('column.id', names) = 0, 'id', NULL),
    if(names <> '' AND find_in_set('column.make', names) = 0, 'make', NULL),
    if(names <> '' AND find_in_set('column.model', names) = 0, 'model', NULL),
    if(names <> '' AND find_in_set('column.category', names) = 0, 'category', NULL),
    if(names <> '' AND find_in_set('column.price', names) = 0, 'price', NULL),
    if(names <> '' AND find_in_set('column.update_date', names) = 0, 'update_date', NULL)) AS names
  FROM known
),
versions AS (
  SELECT l.`product_key`, l.`id`, l.`make`, l.`model`, l.`category`, l.`price`, l.`update_date`, l.`valid_from`, l.`valid_to`, l.`is_current`,
    concat_ws(',', u.names, if(added.names = '', NULL, added.names)) AS `_unfilled`
  FROM lake l
  LEFT OUTER JOIN howdah_unfilled u ON l.`product_key` = u.version
  CROSS JOIN added
),
last_key AS (
  SELECT coalesce(max(used), 0) AS `_last_key`
  FROM (
    SELECT cast(value AS bigint) AS used FROM howdah_state WHERE name = 'last_key'
    UNION ALL
    SELECT last_key AS used FROM howdah_retired_keys
    UNION ALL
    SELECT `product_key` AS used FROM lake
  ) used_keys
),
merged AS (
  SELECT coalesce(`product_key`, `_last_key` + row_number() OVER (PARTITION BY `product_key` ORDER BY `id`, `_order`)) AS `product_key`, `id`, `make`, `model`, `category`, `price`, `update_date`, valid_from, valid_to, is_current, '' AS `_unfilled`
  FROM howdah_outcomes CROSS JOIN last_key
  WHERE `_outcome` IN ('new', 'changed', 'unchanged', 'closed', 'deleted', 'repaired')
  UNION ALL
  SELECT v.`product_key`, v.`id`, v.`make`, v.`model`, v.`category`, v.`price`, v.`update_date`, v.`valid_from`, v.`valid_to`, v.`is_current`, v.`_unfilled`
  FROM versions v
  LEFT OUTER JOIN (SELECT `product_key` FROM howdah_outcomes WHERE `_outcome` IN ('new', 'changed', 'unchanged', 'closed', 'deleted', 'repaired') AND `product_key` IS NOT NULL) o ON v.`product_key` = o.`product_key`
  WHERE o.`product_key` IS NULL
  UNION ALL
  SELECT cast(-1 AS bigint) AS `product_key`, cast(NULL AS int) AS `id`, cast(NULL AS string) AS `make`, cast(NULL AS string) AS `model`, cast(NULL AS string) AS `category`, cast(NULL AS decimal(10,2)) AS `price`, cast(NULL AS timestamp) AS `update_date`,
    cast('1900-01-01 00:00:00' AS timestamp) AS valid_from, cast('9999-12-31 00:00:00' AS timestamp) AS valid_to, true AS is_current, '' AS `_unfilled`
  FROM last_key
)
FROM (SELECT * FROM merged DISTRIBUTE BY `product_key`) gathered
INSERT OVERWRITE TABLE howdah_candidate
SELECT `product_key`, `id`, `make`, `model`, `category`, `price`, `update_date`, `valid_from`, `valid_to`, `is_current`
INSERT OVERWRITE DIRECTORY '${lake}/work/dim_product/candidate/state/unfilled'
SELECT `product_key`, `_unfilled` WHERE is_current AND `_unfilled` <> '';

-- Counts what became of each row, and decides whether the candidate may be committed.
WITH
lake AS (
  SELECT `product_key`, `id`, `make`, `model`, `category`, `price`, `update_date`, `valid_from`, `valid_to`, `is_current`, true AS `_present`
  FROM `sales_analytics`.`dim_product`
  WHERE `product_key` <> -1
),
tally AS (
  SELECT
    count(if(`_outcome` = 'new', 1, NULL)) AS n_new,
    count(if(`_outcome` = 'changed', 1, NULL)) AS n_changed,
    count(if(`_outcome` = 'unchanged', 1, NULL)) AS n_unchanged,
    count(if(`_outcome` = 'superseded', 1, NULL)) AS n_superseded,
    count(if(`_outcome` = 'deleted', 1, NULL)) AS n_deleted,
    count(if(`_outcome` = 'repaired', 1, NULL)) AS n_repaired,
    count(if(`_outcome` IN ('rejected', 'overflowed'), 1, NULL)) AS n_invalid,
    count(if(`_outcome` IN ('rejected', 'overflowed', 'unfit'), 1, NULL)) AS n_rejected,
    count(if(`_outcome` IN ('new', 'changed') AND `product_key` IS NULL, 1, NULL)) AS n_gained,
    count(if(`_outcome` IN ('new', 'changed', 'unchanged', 'repaired'), `_warned`, NULL)) AS n_warned,
    max(`_mark`) AS top_mark,
    min(if(`_outcome` = 'duplicate', row_label, NULL)) AS first_duplicate,
    min(if(`_outcome` IN ('rejected', 'overflowed'), concat(`_reason`, ' in ', row_label), NULL)) AS first_invalid,
    min(if(`_outcome` IN ('new', 'changed', 'unchanged', 'repaired'), concat(`_failed`, ' for ', row_label), NULL)) AS first_failed,
    min(if(`_outcome` IN ('new', 'changed', 'unchanged', 'repaired'), concat(`_warned`, ' for ', row_label), NULL)) AS first_warned
  FROM (
    SELECT `product_key`, `_mark`, `_outcome`, `_reason`, `_failed`, `_warned`,
      concat('key ', concat_ws(', ', concat('id = ', coalesce(substr(cast(`id` AS string), 1, 100), 'NULL')))) AS row_label
    FROM howdah_outcomes
  ) labelled
),
previous AS (
  SELECT
    cast(max(if(name = 'watermark.918cceebc9c2', value, NULL)) AS timestamp) AS old_mark,
    coalesce(cast(max(if(name = 'last_key', value, NULL)) AS bigint), 0) AS old_key,
    count(*) = 0 AS is_first
  FROM howdah_state
),
-- The run's time is raised to the last run's, unless that is over a day ahead of the clock.
run_clock AS (
  SELECT if(last_run > requested AND last_run <= to_utc_timestamp((unix_timestamp() + 86400) * 1000, 'UTC'), last_run, requested) AS `_run_time`
  FROM (SELECT cast('${run_time}' AS timestamp) AS requested, cast(max(if(name = 'run_time', value, NULL)) AS timestamp) AS last_run FROM howdah_state) run_times
),
totals AS (
  SELECT *
  FROM tally
  CROSS JOIN previous
  CROSS JOIN run_clock
  CROSS JOIN (SELECT count(*) AS n_read FROM howdah_raw) staged
  CROSS JOIN (
    SELECT count(*) AS n_before, count(if(is_current, 1, NULL)) AS n_keys
    FROM lake
  ) before_load
  CROSS JOIN (
    SELECT count(*) AS n_candidate, coalesce(max(`product_key`), 0) AS top_key FROM howdah_candidate
  ) after_load
),
verdict AS (
  SELECT totals.*,
    n_new + n_changed + n_deleted + n_repaired AS n_written,
    n_before + n_gained AS n_rows,
    cast(if(${restate} OR top_mark IS NULL OR old_mark > if(top_mark > `_run_time`, `_run_time`, top_mark), old_mark,
      if(top_mark > `_run_time`, `_run_time`, top_mark)) AS string) AS watermark,
    CASE
      WHEN is_first AND ${has_state} THEN 'Hive read no line from the state file in tables/dim_product/state/summary. Nothing was committed.'
      WHEN `_run_time` IS NULL THEN 'the run has no valid time. Set runTime as yyyy-MM-dd HH:mm:ss in UTC'
      WHEN first_duplicate IS NOT NULL
        THEN concat('the source has two different rows with ', first_duplicate, ' at the same time. Mend the source, or set a key or tie_break that tells them apart')
      WHEN n_invalid > 0
        THEN concat(first_invalid, ', and max_rejects is 0 with ', cast(n_invalid AS string), ' such row(s). Mend the source, choose another type with types, or raise max_rejects')
      WHEN first_failed IS NOT NULL THEN concat(first_failed, '. Mend the source, or set on_fail to reject or warn')
      WHEN n_repaired = 0 THEN 'nothing to correct: the key must be in the source, and have a version that starts at or after --from. A first version starts on 1900-01-01'
      WHEN n_read <> n_new + n_changed + n_unchanged + n_superseded + n_rejected
        THEN concat('Row count mismatch in dim_product: read=', n_read, ', new=', n_new, ', changed=', n_changed, ', unchanged=', n_unchanged,
          ', superseded=', n_superseded, ', rejected=', n_rejected, '. Nothing was committed.')
      WHEN n_candidate <> n_before + n_gained + 1
        THEN concat('Row count mismatch in the candidate of dim_product: expected=', n_before + n_gained + 1, ', found=', n_candidate, '. Nothing was committed.')
    END AS refusal
  FROM totals
)
FROM verdict
INSERT OVERWRITE DIRECTORY '${lake}/work/dim_product/refusal'
SELECT refusal WHERE refusal IS NOT NULL
INSERT OVERWRITE DIRECTORY '${lake}/work/dim_product/candidate/state/summary'
SELECT concat_ws('\n',
  'format=1',
  'layout=scd2, key id, surrogate key product_key, parquet',
  'order=product_key id make model category price update_date valid_from valid_to is_current',
  'computed.product_key=bigint',
  'column.id=int',
  'column.make=string',
  'column.model=string',
  'column.category=string',
  'column.price=decimal(10,2)',
  'column.update_date=timestamp',
  'computed.valid_from=timestamp',
  'computed.valid_to=timestamp',
  'computed.is_current=boolean',
  'basis.where=0998ecf8427e',
  concat('watermark.918cceebc9c2=', watermark),
  concat('last_key=', cast(greatest(old_key, top_key) AS string)),
  concat('rows=', cast(n_rows AS string)),
  concat('read=', cast(n_read AS string)),
  concat('new=', cast(n_new AS string)),
  concat('changed=', cast(n_changed AS string)),
  concat('unchanged=', cast(n_unchanged AS string)),
  concat('superseded=', cast(n_superseded AS string)),
  concat('rejected=', cast(n_rejected AS string)),
  concat('deleted=', cast(n_deleted AS string)),
  concat('repaired=', cast(n_repaired AS string)),
  concat('warned=', cast(n_warned AS string)),
  concat('warning=', regexp_replace(first_warned, '\\p{Cntrl}', ' ')),
  concat('run_time=', cast(`_run_time` AS string)))
INSERT OVERWRITE DIRECTORY '${lake}/work/dim_product/query'
SELECT concat('--query\n\'SELECT `id` AS `id`, CONVERT(`make` USING utf8mb4) AS `make`, CONVERT(`model` USING utf8mb4) AS `model`, CONVERT(`category` USING utf8mb4) AS `category`, CAST(`price` AS CHAR) AS `price`, IF(`update_date` = 0, NULL, CAST(`update_date` AS CHAR)) AS `update_date` FROM `product` WHERE ',
  coalesce(concat('(`update_date` >= \'',
    substr(cast(least(from_utc_timestamp(cast(watermark AS timestamp) - interval '7200' second, 'America/New_York'),
      from_utc_timestamp(cast(watermark AS timestamp) - interval '7200' second + interval '3' hour, 'America/New_York') - interval '3' hour) AS string), 1, 19),
    '\' OR (`update_date` IS NULL OR `update_date` = 0))'), '1 = 1'),
  ' AND $CONDITIONS\'')
INSERT OVERWRITE DIRECTORY '${lake}/work/dim_product/candidate/replaces'
SELECT 'yes' WHERE n_written > 0 OR is_first;
