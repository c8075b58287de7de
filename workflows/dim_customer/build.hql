-- Builds the next dim_customer: the newest row of each key, as additions to its log.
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
CREATE EXTERNAL TABLE IF NOT EXISTS `sales_analytics`.`howdah_log_dim_customer` (
  `_load` bigint,
  `_deleted` boolean,
  `id` int,
  `name` string,
  `segment` string,
  `city` string,
  `state` string,
  `update_date` timestamp
)
STORED AS PARQUET
LOCATION '${lake}/tables/dim_customer/data'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false', 'howdah.format'='1', 'howdah.layout'='scd1 (merge: append), key id, parquet');

CREATE OR REPLACE VIEW `sales_analytics`.`dim_customer` AS
SELECT `id`, `name`, `segment`, `city`, `state`, `update_date`
FROM (
  SELECT `id`, `name`, `segment`, `city`, `state`, `update_date`, `_deleted`,
    row_number() OVER (PARTITION BY `id` ORDER BY `_load` DESC) AS `_age`
  FROM `sales_analytics`.`howdah_log_dim_customer`
) logged
WHERE `_age` = 1 AND NOT `_deleted`;

CREATE TEMPORARY EXTERNAL TABLE howdah_raw (
  `id` int,
  `name` string,
  `segment` string,
  `city` string,
  `state` string,
  `update_date` string
) STORED AS AVRO LOCATION '${lake}/work/dim_customer/raw'
TBLPROPERTIES ('external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_state (name string, value string)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '=' LOCATION '${lake}/tables/dim_customer/state/summary'
TBLPROPERTIES ('external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_outcomes (
  `id` int,
  `name` string,
  `segment` string,
  `city` string,
  `state` string,
  `update_date` timestamp,
  `_mark` timestamp,
  `_outcome` string,
  `_reason` string,
  `_failed` string,
  `_warned` string
) STORED AS PARQUET LOCATION '${lake}/work/dim_customer/outcomes'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_candidate (
  `_load` bigint,
  `_deleted` boolean,
  `id` int,
  `name` string,
  `segment` string,
  `city` string,
  `state` string,
  `update_date` timestamp
) STORED AS PARQUET LOCATION '${lake}/work/dim_customer/candidate/rows'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

WITH
lake AS (
  SELECT `id`, `name`, `segment`, `city`, `state`, `update_date`, true AS `_present`
  FROM `sales_analytics`.`dim_customer`
),
typed AS (
  SELECT
    r.`id` AS `id`,
    r.`name` AS `name`,
    r.`segment` AS `segment`,
    r.`city` AS `city`,
    r.`state` AS `state`,
    cast(r.`update_date` AS timestamp) AS `update_date`,
    CASE
      WHEN r.`update_date` IS NOT NULL AND (NOT coalesce(instr(cast(cast(r.`update_date` AS timestamp) AS string), substr(r.`update_date`, 1, 19)) = 1, false) OR r.`update_date` RLIKE '[.][0-9]{6}0*[1-9]|BC') THEN concat('column update_date (timestamp) cannot hold ', substr(cast(r.`update_date` AS string), 1, 100))
    END AS `_reason`
  FROM howdah_raw r
),
timed AS (
  SELECT `id`, `name`, `segment`, `city`, `state`, `update_date`, `_reason`, to_utc_timestamp(`update_date`, 'America/New_York') AS `_changed_at`
  FROM typed
),
-- The rows of each key, newest first. Identical rows share a distinct rank.
ranked AS (
  SELECT `id`, `name`, `segment`, `city`, `state`, `update_date`, `_reason`, `_changed_at`,
    row_number() OVER w AS `_rank`,
    rank() OVER w AS `_distinct_rank`,
    (lag(`_changed_at`) OVER w <=> `_changed_at`) AS `_same_time`
  FROM timed
  WINDOW w AS (
    PARTITION BY `id`, `_reason` IS NULL
    ORDER BY `_changed_at` IS NULL, `_changed_at` DESC,
      `id`, `name`, `segment`, `city`, `state`, `update_date`)
),
-- A time ahead of the clock is a mistake: it dates no version and moves no watermark.
batch AS (
  SELECT `id`, `name`, `segment`, `city`, `state`, `update_date`, `_reason`, `_changed_at`, `_rank`,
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
    b.`name`,
    b.`segment`,
    b.`city`,
    b.`state`,
    b.`update_date`,
    b.`_reason`, b.`_mark`,
    CASE
      WHEN b.`_outcome` <> 'newest' THEN b.`_outcome`
      WHEN l.`_present` IS NULL THEN 'new'
      WHEN b.`id` <=> l.`id`
        AND b.`name` <=> l.`name`
        AND b.`segment` <=> l.`segment`
        AND b.`city` <=> l.`city`
        AND b.`state` <=> l.`state`
        AND b.`update_date` <=> l.`update_date` THEN 'unchanged'
      ELSE 'changed'
    END AS `_outcome`
  FROM batch b
  LEFT OUTER JOIN lake l ON b.`id` <=> l.`id`
),
checked AS (
  SELECT `id`, `name`, `segment`, `city`, `state`, `update_date`, `_mark`, `_outcome`, `_reason`, cast(NULL AS string) AS `_failed`, cast(NULL AS string) AS `_warned`
  FROM compared
)
INSERT OVERWRITE TABLE howdah_outcomes
SELECT `id`, `name`, `segment`, `city`, `state`, `update_date`, `_mark`, `_outcome`, `_reason`, `_failed`, `_warned` FROM checked;

WITH
lake AS (
  SELECT `id`, `name`, `segment`, `city`, `state`, `update_date`, true AS `_present`
  FROM `sales_analytics`.`dim_customer`
),
-- From time to time the log is rewritten with one row a key.
this_load AS (
  SELECT coalesce(cast(max(if(name = 'log_loads', value, NULL)) AS int) >= 30 OR cast(max(if(name = 'log_rows', value, NULL)) AS bigint) > cast(max(if(name = 'rows', value, NULL)) AS bigint), true) AS `_compacts`,
    cast(max(if(name = 'log_loads', value, NULL)) AS bigint) + 1 AS `_load`
  FROM howdah_state
),
changes AS (
  SELECT `id`, `name`, `segment`, `city`, `state`, `update_date`, `_outcome`
  FROM howdah_outcomes
  WHERE `_outcome` IN ('new', 'changed', 'repaired', 'deleted')
),
merged AS (
  SELECT `id`, `name`, `segment`, `city`, `state`, `update_date`, `_outcome` FROM changes
  UNION ALL
  SELECT l.`id`, l.`name`, l.`segment`, l.`city`, l.`state`, l.`update_date`, 'kept' AS `_outcome`
  FROM lake l
  LEFT OUTER JOIN (SELECT `id`, `_outcome` FROM howdah_outcomes WHERE `_outcome` IN ('changed', 'repaired', 'deleted')) c ON l.`id` <=> c.`id`
  WHERE c.`_outcome` IS NULL
)
INSERT OVERWRITE TABLE howdah_candidate
SELECT if(`_compacts`, 0, `_load`), `_outcome` = 'deleted', `id`, `name`, `segment`, `city`, `state`, `update_date`
FROM merged CROSS JOIN this_load
WHERE `_outcome` <> if(`_compacts`, 'deleted', 'kept')
DISTRIBUTE BY `id`;

-- Counts what became of each row, and decides whether the candidate may be committed.
WITH
lake AS (
  SELECT `id`, `name`, `segment`, `city`, `state`, `update_date`, true AS `_present`
  FROM `sales_analytics`.`dim_customer`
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
      concat('key ', concat_ws(', ', concat('id = ', coalesce(substr(cast(`id` AS string), 1, 100), 'NULL')))) AS row_label
    FROM howdah_outcomes
  ) labelled
),
previous AS (
  SELECT
    cast(max(if(name = 'watermark.56189a35baf3', value, NULL)) AS timestamp) AS old_mark,
    coalesce(cast(max(if(name = 'log_loads', value, NULL)) AS int) >= 30 OR cast(max(if(name = 'log_rows', value, NULL)) AS bigint) > cast(max(if(name = 'rows', value, NULL)) AS bigint), true) AS compacts,
    cast(max(if(name = 'log_loads', value, NULL)) AS int) AS log_loads,
    cast(max(if(name = 'log_rows', value, NULL)) AS bigint) AS log_rows,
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
  CROSS JOIN (SELECT count(*) AS n_logged FROM `sales_analytics`.`howdah_log_dim_customer`) merge_log
),
verdict AS (
  SELECT totals.*,
    n_new + n_changed + n_deleted + n_repaired AS n_written,
    n_before + n_gained AS n_rows,
    cast(if(${restate} OR top_mark IS NULL OR old_mark > if(top_mark > `_run_time`, `_run_time`, top_mark), old_mark,
      if(top_mark > `_run_time`, `_run_time`, top_mark)) AS string) AS watermark,
    CASE
      WHEN is_first AND ${has_state} THEN 'Hive read no line from the state file in tables/dim_customer/state/summary. Nothing was committed.'
      WHEN `_run_time` IS NULL THEN 'the run has no valid time. Set runTime as yyyy-MM-dd HH:mm:ss in UTC'
      WHEN first_duplicate IS NOT NULL
        THEN concat('the source has two different rows with ', first_duplicate, ' at the same time. Mend the source, or set a key or tie_break that tells them apart')
      WHEN n_invalid > 0
        THEN concat(first_invalid, ', and max_rejects is 0 with ', cast(n_invalid AS string), ' such row(s). Mend the source, choose another type with types, or raise max_rejects')
      WHEN first_failed IS NOT NULL THEN concat(first_failed, '. Mend the source, or set on_fail to reject or warn')
      WHEN n_read <> n_new + n_changed + n_unchanged + n_superseded + n_rejected
        THEN concat('Row count mismatch in dim_customer: read=', n_read, ', new=', n_new, ', changed=', n_changed, ', unchanged=', n_unchanged,
          ', superseded=', n_superseded, ', rejected=', n_rejected, '. Nothing was committed.')
      WHEN n_candidate <> if(compacts, n_before + n_gained, n_new + n_changed + n_deleted)
        THEN concat('Row count mismatch in the candidate of dim_customer: expected=', if(compacts, n_before + n_gained, n_new + n_changed + n_deleted), ', found=', n_candidate, '. Nothing was committed.')
    END AS refusal
  FROM totals
)
FROM verdict
INSERT OVERWRITE DIRECTORY '${lake}/work/dim_customer/refusal'
SELECT refusal WHERE refusal IS NOT NULL
INSERT OVERWRITE DIRECTORY '${lake}/work/dim_customer/candidate/state/summary'
SELECT concat_ws('\n',
  'format=1',
  'layout=scd1 (merge: append), key id, parquet',
  'order=id name segment city state update_date',
  'column.id=int',
  'column.name=string',
  'column.segment=string',
  'column.city=string',
  'column.state=string',
  'column.update_date=timestamp',
  'basis.where=0998ecf8427e',
  concat('watermark.56189a35baf3=', watermark),
  concat('log_loads=', cast(if(compacts, 0, log_loads + if(n_written > 0, 1, 0)) AS string)),
  concat('log_rows=', cast(if(compacts, 0, log_rows + n_written) AS string)),
  concat('commit_rows=', cast(if(compacts, 0, n_logged) + n_candidate AS string)),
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
INSERT OVERWRITE DIRECTORY '${lake}/work/dim_customer/query'
SELECT concat('--query\n\'SELECT `id` AS `id`, CONVERT(`name` USING utf8mb4) AS `name`, CONVERT(`segment` USING utf8mb4) AS `segment`, CONVERT(`city` USING utf8mb4) AS `city`, CONVERT(`state` USING utf8mb4) AS `state`, IF(`update_date` = 0, NULL, CAST(`update_date` AS CHAR)) AS `update_date` FROM `customer` WHERE ',
  coalesce(concat('(`update_date` >= \'',
    substr(cast(least(from_utc_timestamp(cast(watermark AS timestamp) - interval '7200' second, 'America/New_York'),
      from_utc_timestamp(cast(watermark AS timestamp) - interval '7200' second + interval '3' hour, 'America/New_York') - interval '3' hour) AS string), 1, 19),
    '\' OR (`update_date` IS NULL OR `update_date` = 0))'), '1 = 1'),
  ' AND $CONDITIONS\'')
INSERT OVERWRITE DIRECTORY '${lake}/work/dim_customer/candidate/replaces'
SELECT 'yes' WHERE compacts
INSERT OVERWRITE DIRECTORY '${lake}/work/dim_customer/candidate/adds'
SELECT 'yes' WHERE n_written > 0;
