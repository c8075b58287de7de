-- Builds the next mart_interest: its source as it is now.
-- The model's query runs with Hive's own optimisers, but never from statistics, which loads do not keep.
SET hive.compute.query.using.stats=false;
CREATE DATABASE IF NOT EXISTS `sales_analytics`;
USE `sales_analytics`;
CREATE TEMPORARY TABLE howdah_result
ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe' STORED AS SEQUENCEFILE
LOCATION '${lake}/work/mart_interest/result' AS
SELECT p.id AS product_id, concat(p.make, ' ', p.model) AS car, coalesce(v.page_views, 0) AS page_views, coalesce(s.cars_sold, 0) AS cars_sold FROM dim_product p LEFT OUTER JOIN (SELECT product_id, count(*) AS page_views FROM web_requests GROUP BY product_id) v ON v.product_id = p.id LEFT OUTER JOIN (SELECT product_id, sum(quantity) AS cars_sold FROM fact_sales GROUP BY product_id) s ON s.product_id = p.id WHERE p.is_current AND p.product_key <> -1;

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
CREATE EXTERNAL TABLE IF NOT EXISTS `sales_analytics`.`mart_interest` (
  `product_id` int,
  `car` string,
  `page_views` bigint,
  `cars_sold` bigint
)
STORED AS PARQUET
LOCATION '${lake}/tables/mart_interest/data'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false', 'howdah.format'='1', 'howdah.layout'='copy, parquet');

CREATE TEMPORARY EXTERNAL TABLE howdah_raw (
  `product_id` string,
  `car` string,
  `page_views` string,
  `cars_sold` string
) STORED AS AVRO LOCATION '${lake}/work/mart_interest/raw'
TBLPROPERTIES ('external.table.purge'='false');

INSERT OVERWRITE TABLE howdah_raw
SELECT cast(`product_id` AS string),
  cast(`car` AS string),
  cast(`page_views` AS string),
  cast(`cars_sold` AS string)
FROM howdah_result;

CREATE TEMPORARY EXTERNAL TABLE howdah_state (name string, value string)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '=' LOCATION '${lake}/tables/mart_interest/state/summary'
TBLPROPERTIES ('external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_outcomes (
  `product_id` int,
  `car` string,
  `page_views` bigint,
  `cars_sold` bigint,
  `_mark` timestamp,
  `_outcome` string,
  `_reason` string,
  `_failed` string,
  `_warned` string
) STORED AS PARQUET LOCATION '${lake}/work/mart_interest/outcomes'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_candidate (
  `product_id` int,
  `car` string,
  `page_views` bigint,
  `cars_sold` bigint
) STORED AS PARQUET LOCATION '${lake}/work/mart_interest/candidate/rows'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

WITH
lake AS (
  SELECT `product_id`, `car`, `page_views`, `cars_sold`, true AS `_present`
  FROM `sales_analytics`.`mart_interest`
),
typed AS (
  SELECT
    cast(r.`product_id` AS int) AS `product_id`,
    r.`car` AS `car`,
    cast(r.`page_views` AS bigint) AS `page_views`,
    cast(r.`cars_sold` AS bigint) AS `cars_sold`,
    CASE
      WHEN r.`product_id` IS NOT NULL AND (NOT coalesce(cast(cast(r.`product_id` AS int) AS decimal(38,18)) = cast(r.`product_id` AS decimal(38,18)), false)) THEN concat('column product_id (int) cannot hold ', substr(cast(r.`product_id` AS string), 1, 100))
      WHEN r.`page_views` IS NOT NULL AND (NOT coalesce(cast(cast(r.`page_views` AS bigint) AS decimal(38,18)) = cast(r.`page_views` AS decimal(38,18)), false)) THEN concat('column page_views (bigint) cannot hold ', substr(cast(r.`page_views` AS string), 1, 100))
      WHEN r.`cars_sold` IS NOT NULL AND (NOT coalesce(cast(cast(r.`cars_sold` AS bigint) AS decimal(38,18)) = cast(r.`cars_sold` AS decimal(38,18)), false)) THEN concat('column cars_sold (bigint) cannot hold ', substr(cast(r.`cars_sold` AS string), 1, 100))
    END AS `_reason`
  FROM howdah_raw r
),
timed AS (
  SELECT `product_id`, `car`, `page_views`, `cars_sold`, `_reason`, cast(NULL AS timestamp) AS `_changed_at`
  FROM typed
),
batch AS (
  SELECT `product_id`, `car`, `page_views`, `cars_sold`, `_reason`, `_changed_at`, 1 AS `_rank`,
    `_changed_at` AS `_mark`,
    CASE
      WHEN `_reason` IS NOT NULL THEN 'rejected'
      ELSE 'newest'
    END AS `_outcome`
  FROM timed
),
both_sides AS (
  SELECT `product_id`, `car`, `page_views`, `cars_sold`, `_reason`, `_mark`, `_changed_at`, `_outcome` FROM batch
  UNION ALL
  SELECT `product_id`, `car`, `page_views`, `cars_sold`, cast(NULL AS string) AS `_reason`, cast(NULL AS timestamp) AS `_mark`, cast(NULL AS timestamp) AS `_changed_at`, 'stored' AS `_outcome` FROM lake
),
tallied AS (
  SELECT `product_id`, `car`, `page_views`, `cars_sold`, `_reason`, `_mark`, `_changed_at`, `_outcome`,
    sum(if(`_outcome` = 'stored', 1, 0)) OVER whole AS `_stored`,
    sum(if(`_outcome` = 'newest', 1, 0)) OVER whole AS `_arrived`,
    sum(if(`_outcome` = 'stored', 1, 0)) OVER so_far AS `_stored_copy`,
    sum(if(`_outcome` = 'newest', 1, 0)) OVER so_far AS `_arrived_copy`
  FROM both_sides
  WINDOW whole AS (PARTITION BY `product_id`, `car`, `page_views`, `cars_sold` ORDER BY `_outcome` ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING),
    so_far AS (PARTITION BY `product_id`, `car`, `page_views`, `cars_sold` ORDER BY `_outcome` ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW)
),
matched AS (
  SELECT `product_id`, `car`, `page_views`, `cars_sold`, `_reason`, `_mark`, `_changed_at`,
    CASE `_outcome`
      WHEN 'newest' THEN if(`_arrived_copy` <= `_stored`, 'unchanged', 'new')
      WHEN 'stored' THEN if(`_stored_copy` <= `_arrived`, 'unchanged', 'deleted')
      ELSE `_outcome`
    END AS `_outcome`
  FROM tallied
  WHERE `_outcome` <> 'stored' OR `_stored_copy` > `_arrived`
),
checked AS (
  SELECT `product_id`, `car`, `page_views`, `cars_sold`, `_mark`, `_outcome`, `_reason`, cast(NULL AS string) AS `_failed`, cast(NULL AS string) AS `_warned`
  FROM matched
)
INSERT OVERWRITE TABLE howdah_outcomes
SELECT `product_id`, `car`, `page_views`, `cars_sold`, `_mark`, `_outcome`, `_reason`, `_failed`, `_warned` FROM checked;

INSERT OVERWRITE TABLE howdah_candidate
SELECT `product_id`, `car`, `page_views`, `cars_sold` FROM howdah_outcomes WHERE `_outcome` IN ('new', 'unchanged');

-- Counts what became of each row, and decides whether the candidate may be committed.
WITH
lake AS (
  SELECT `product_id`, `car`, `page_views`, `cars_sold`, true AS `_present`
  FROM `sales_analytics`.`mart_interest`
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
    count(if(`_outcome` = 'new', 1, NULL)) - count(if(`_outcome` = 'deleted', 1, NULL)) AS n_gained,
    count(if(`_outcome` IN ('new', 'changed', 'unchanged', 'repaired'), `_warned`, NULL)) AS n_warned,
    max(`_mark`) AS top_mark,
    min(if(`_outcome` = 'duplicate', row_label, NULL)) AS first_duplicate,
    min(if(`_outcome` IN ('rejected', 'overflowed'), concat(`_reason`, ' in ', row_label), NULL)) AS first_invalid,
    min(if(`_outcome` IN ('new', 'changed', 'unchanged', 'repaired'), concat(`_failed`, ' for ', row_label), NULL)) AS first_failed,
    min(if(`_outcome` IN ('new', 'changed', 'unchanged', 'repaired'), concat(`_warned`, ' for ', row_label), NULL)) AS first_warned
  FROM (
    SELECT `_mark`, `_outcome`, `_reason`, `_failed`, `_warned`,
      concat('the row with ', concat_ws(', ', concat('product_id = ', coalesce(substr(cast(`product_id` AS string), 1, 100), 'NULL')), concat('car = ', coalesce(substr(`car`, 1, 100), 'NULL')), concat('page_views = ', coalesce(substr(cast(`page_views` AS string), 1, 100), 'NULL')))) AS row_label
    FROM howdah_outcomes
  ) labelled
),
previous AS (
  SELECT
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
    SELECT count(*) AS n_before, count(*) AS n_keys
    FROM lake
  ) before_load
  CROSS JOIN (
    SELECT count(*) AS n_candidate FROM howdah_candidate
  ) after_load
),
verdict AS (
  SELECT totals.*,
    n_new + n_changed + n_deleted + n_repaired AS n_written,
    n_before + n_gained AS n_rows,
    CASE
      WHEN is_first AND ${has_state} THEN 'Hive read no line from the state file in tables/mart_interest/state/summary. Nothing was committed.'
      WHEN `_run_time` IS NULL THEN 'the run has no valid time. Set runTime as yyyy-MM-dd HH:mm:ss in UTC'
      WHEN first_duplicate IS NOT NULL
        THEN concat('the source has two different rows with ', first_duplicate, '. Mend the source, or set a key that tells them apart')
      WHEN n_invalid > 0
        THEN concat(first_invalid, ', and max_rejects is 0 with ', cast(n_invalid AS string), ' such row(s). Mend the source, choose another type with types, or raise max_rejects')
      WHEN first_failed IS NOT NULL THEN concat(first_failed, '. Mend the source, or set on_fail to reject or warn')
      WHEN NOT ${allow_mass_delete} AND (((n_deleted - n_new) > 100 AND (n_deleted - n_new) * 2 > n_keys) OR ((n_deleted - n_new) > 1 AND n_read = 0))
        THEN concat((n_deleted - n_new), ' of ', n_keys, ' rows have left the source at once.',
          ' If that is right, run with --allow-mass-delete, or set allow_mass_delete: true on the table')
      WHEN n_read <> n_new + n_changed + n_unchanged + n_superseded + n_rejected
        THEN concat('Row count mismatch in mart_interest: read=', n_read, ', new=', n_new, ', changed=', n_changed, ', unchanged=', n_unchanged,
          ', superseded=', n_superseded, ', rejected=', n_rejected, '. Nothing was committed.')
      WHEN n_candidate <> n_before + n_gained
        THEN concat('Row count mismatch in the candidate of mart_interest: expected=', n_before + n_gained, ', found=', n_candidate, '. Nothing was committed.')
    END AS refusal
  FROM totals
)
FROM verdict
INSERT OVERWRITE DIRECTORY '${lake}/work/mart_interest/refusal'
SELECT refusal WHERE refusal IS NOT NULL
INSERT OVERWRITE DIRECTORY '${lake}/work/mart_interest/candidate/state/summary'
SELECT concat_ws('\n',
  'format=1',
  'layout=copy, parquet',
  'order=product_id car page_views cars_sold',
  'column.product_id=int',
  'column.car=string',
  'column.page_views=bigint',
  'column.cars_sold=bigint',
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
INSERT OVERWRITE DIRECTORY '${lake}/work/mart_interest/candidate/replaces'
SELECT 'yes' WHERE n_written > 0 OR is_first;
