-- Builds the next dim_date: the newest row of each key.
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

CREATE TEMPORARY EXTERNAL TABLE howdah_raw (
  `day_date` string,
  `day_name` string,
  `month_name` string,
  `calendar_quarter` string,
  `calendar_year` string,
  `is_weekend` string
) STORED AS AVRO LOCATION '${file}'
TBLPROPERTIES ('external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_state (name string, value string)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '=' LOCATION '${lake}/tables/dim_date/state/summary'
TBLPROPERTIES ('external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_outcomes (
  `day_date` date,
  `day_name` string,
  `month_name` string,
  `calendar_quarter` bigint,
  `calendar_year` bigint,
  `is_weekend` boolean,
  `_mark` timestamp,
  `_outcome` string,
  `_reason` string,
  `_failed` string,
  `_warned` string
) STORED AS PARQUET LOCATION '${lake}/work/dim_date/outcomes'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_candidate (
  `day_date` date,
  `day_name` string,
  `month_name` string,
  `calendar_quarter` bigint,
  `calendar_year` bigint,
  `is_weekend` boolean
) STORED AS PARQUET LOCATION '${lake}/work/dim_date/candidate/rows'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

WITH
lake AS (
  SELECT `day_date`, `day_name`, `month_name`, `calendar_quarter`, `calendar_year`, `is_weekend`, true AS `_present`
  FROM `sales_analytics`.`dim_date`
),
typed AS (
  SELECT
    cast(r.`day_date` AS date) AS `day_date`,
    r.`day_name` AS `day_name`,
    r.`month_name` AS `month_name`,
    cast(r.`calendar_quarter` AS bigint) AS `calendar_quarter`,
    cast(r.`calendar_year` AS bigint) AS `calendar_year`,
    CASE lower(cast(r.`is_weekend` AS string)) WHEN '1' THEN true WHEN 'true' THEN true WHEN '0' THEN false WHEN 'false' THEN false END AS `is_weekend`,
    CASE
      WHEN r.`day_date` IS NOT NULL AND (NOT coalesce(instr(cast(cast(r.`day_date` AS date) AS string), substr(r.`day_date`, 1, 10)) = 1, false) OR NOT r.`day_date` RLIKE '^.{10}( 00:00:00([.]0*)?)?$') THEN concat('column day_date (date) cannot hold ', substr(cast(r.`day_date` AS string), 1, 100))
      WHEN r.`calendar_quarter` IS NOT NULL AND (NOT coalesce(cast(cast(r.`calendar_quarter` AS bigint) AS decimal(38,18)) = cast(r.`calendar_quarter` AS decimal(38,18)), false)) THEN concat('column calendar_quarter (bigint) cannot hold ', substr(cast(r.`calendar_quarter` AS string), 1, 100))
      WHEN r.`calendar_year` IS NOT NULL AND (NOT coalesce(cast(cast(r.`calendar_year` AS bigint) AS decimal(38,18)) = cast(r.`calendar_year` AS decimal(38,18)), false)) THEN concat('column calendar_year (bigint) cannot hold ', substr(cast(r.`calendar_year` AS string), 1, 100))
      WHEN r.`is_weekend` IS NOT NULL AND (CASE lower(cast(r.`is_weekend` AS string)) WHEN '1' THEN true WHEN 'true' THEN true WHEN '0' THEN false WHEN 'false' THEN false END IS NULL) THEN concat('column is_weekend (boolean) cannot hold ', substr(cast(r.`is_weekend` AS string), 1, 100))
    END AS `_reason`
  FROM howdah_raw r
),
timed AS (
  SELECT `day_date`, `day_name`, `month_name`, `calendar_quarter`, `calendar_year`, `is_weekend`, `_reason`, cast(NULL AS timestamp) AS `_changed_at`
  FROM typed
),
-- The rows of each key, newest first. Identical rows share a distinct rank.
ranked AS (
  SELECT `day_date`, `day_name`, `month_name`, `calendar_quarter`, `calendar_year`, `is_weekend`, `_reason`, `_changed_at`,
    row_number() OVER w AS `_rank`,
    rank() OVER w AS `_distinct_rank`,
    (lag(`_changed_at`) OVER w <=> `_changed_at`) AS `_same_time`
  FROM timed
  WINDOW w AS (
    PARTITION BY `day_date`, `_reason` IS NULL
    ORDER BY `_changed_at` IS NULL, `_changed_at` DESC,
      `day_date`, `day_name`, `month_name`, `calendar_quarter`, `calendar_year`, `is_weekend`)
),
batch AS (
  SELECT `day_date`, `day_name`, `month_name`, `calendar_quarter`, `calendar_year`, `is_weekend`, `_reason`, `_changed_at`, `_rank`,
    `_changed_at` AS `_mark`,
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
    if(b.`_outcome` IS NULL, l.`day_date`, b.`day_date`) AS `day_date`,
    if(b.`_outcome` IS NULL, l.`day_name`, b.`day_name`) AS `day_name`,
    if(b.`_outcome` IS NULL, l.`month_name`, b.`month_name`) AS `month_name`,
    if(b.`_outcome` IS NULL, l.`calendar_quarter`, b.`calendar_quarter`) AS `calendar_quarter`,
    if(b.`_outcome` IS NULL, l.`calendar_year`, b.`calendar_year`) AS `calendar_year`,
    if(b.`_outcome` IS NULL, l.`is_weekend`, b.`is_weekend`) AS `is_weekend`,
    b.`_reason`, b.`_mark`,
    CASE
      WHEN b.`_outcome` IS NULL THEN 'deleted'
      WHEN b.`_outcome` <> 'newest' THEN b.`_outcome`
      WHEN l.`_present` IS NULL THEN 'new'
      WHEN b.`day_date` <=> l.`day_date`
        AND b.`day_name` <=> l.`day_name`
        AND b.`month_name` <=> l.`month_name`
        AND b.`calendar_quarter` <=> l.`calendar_quarter`
        AND b.`calendar_year` <=> l.`calendar_year`
        AND b.`is_weekend` <=> l.`is_weekend` THEN 'unchanged'
      ELSE 'changed'
    END AS `_outcome`
  FROM batch b
  FULL OUTER JOIN lake l ON b.`day_date` <=> l.`day_date`
),
checked AS (
  SELECT `day_date`, `day_name`, `month_name`, `calendar_quarter`, `calendar_year`, `is_weekend`, `_mark`, `_outcome`, `_reason`, cast(NULL AS string) AS `_failed`, cast(NULL AS string) AS `_warned`
  FROM compared
)
INSERT OVERWRITE TABLE howdah_outcomes
SELECT `day_date`, `day_name`, `month_name`, `calendar_quarter`, `calendar_year`, `is_weekend`, `_mark`, `_outcome`, `_reason`, `_failed`, `_warned` FROM checked;

WITH
lake AS (
  SELECT `day_date`, `day_name`, `month_name`, `calendar_quarter`, `calendar_year`, `is_weekend`, true AS `_present`
  FROM `sales_analytics`.`dim_date`
),
changes AS (
  SELECT `day_date`, `day_name`, `month_name`, `calendar_quarter`, `calendar_year`, `is_weekend`, `_outcome`
  FROM howdah_outcomes
  WHERE `_outcome` IN ('new', 'changed', 'repaired', 'deleted')
),
merged AS (
  SELECT `day_date`, `day_name`, `month_name`, `calendar_quarter`, `calendar_year`, `is_weekend`, `_outcome` FROM changes
  UNION ALL
  SELECT l.`day_date`, l.`day_name`, l.`month_name`, l.`calendar_quarter`, l.`calendar_year`, l.`is_weekend`, 'kept' AS `_outcome`
  FROM lake l
  LEFT OUTER JOIN (SELECT `day_date`, `_outcome` FROM howdah_outcomes WHERE `_outcome` IN ('changed', 'repaired', 'deleted')) c ON l.`day_date` <=> c.`day_date`
  WHERE c.`_outcome` IS NULL
)
INSERT OVERWRITE TABLE howdah_candidate
SELECT `day_date`, `day_name`, `month_name`, `calendar_quarter`, `calendar_year`, `is_weekend` FROM merged WHERE `_outcome` <> 'deleted'
DISTRIBUTE BY `day_date`;

-- Counts what became of each row, and decides whether the candidate may be committed.
WITH
lake AS (
  SELECT `day_date`, `day_name`, `month_name`, `calendar_quarter`, `calendar_year`, `is_weekend`, true AS `_present`
  FROM `sales_analytics`.`dim_date`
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
      concat('key ', concat_ws(', ', concat('day_date = ', coalesce(substr(cast(`day_date` AS string), 1, 100), 'NULL')))) AS row_label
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
      WHEN is_first AND ${has_state} THEN 'Hive read no line from the state file in tables/dim_date/state/summary. Nothing was committed.'
      WHEN `_run_time` IS NULL THEN 'the run has no valid time. Set runTime as yyyy-MM-dd HH:mm:ss in UTC'
      WHEN first_duplicate IS NOT NULL
        THEN concat('the source has two different rows with ', first_duplicate, '. Mend the source, or set a key that tells them apart')
      WHEN n_invalid > 0
        THEN concat(first_invalid, ', and max_rejects is 0 with ', cast(n_invalid AS string), ' such row(s). Mend the source, choose another type with types, or raise max_rejects')
      WHEN first_failed IS NOT NULL THEN concat(first_failed, '. Mend the source, or set on_fail to reject or warn')
      WHEN NOT ${allow_mass_delete} AND ((n_deleted > 100 AND n_deleted * 2 > n_keys) OR (n_deleted > 1 AND n_read = 0))
        THEN concat(n_deleted, ' of ', n_keys, ' keys have left the source at once.',
          ' If that is right, run with --allow-mass-delete, or set allow_mass_delete: true on the table')
      WHEN n_read <> n_new + n_changed + n_unchanged + n_superseded + n_rejected
        THEN concat('Row count mismatch in dim_date: read=', n_read, ', new=', n_new, ', changed=', n_changed, ', unchanged=', n_unchanged,
          ', superseded=', n_superseded, ', rejected=', n_rejected, '. Nothing was committed.')
      WHEN n_candidate <> n_before + n_gained
        THEN concat('Row count mismatch in the candidate of dim_date: expected=', n_before + n_gained, ', found=', n_candidate, '. Nothing was committed.')
    END AS refusal
  FROM totals
)
FROM verdict
INSERT OVERWRITE DIRECTORY '${lake}/work/dim_date/refusal'
SELECT refusal WHERE refusal IS NOT NULL
INSERT OVERWRITE DIRECTORY '${lake}/work/dim_date/candidate/state/summary'
SELECT concat_ws('\n',
  'format=1',
  'layout=copy, key day_date, parquet',
  'order=day_date day_name month_name calendar_quarter calendar_year is_weekend',
  'column.day_date=date',
  'column.day_name=string',
  'column.month_name=string',
  'column.calendar_quarter=bigint',
  'column.calendar_year=bigint',
  'column.is_weekend=boolean',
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
INSERT OVERWRITE DIRECTORY '${lake}/work/dim_date/candidate/replaces'
SELECT 'yes' WHERE n_written > 0 OR is_first;
