-- Builds the days of fact_sales that change, each of them whole.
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

CREATE TEMPORARY EXTERNAL TABLE howdah_raw (
  `id` int,
  `product_id` int,
  `customer_id` int,
  `showroom_id` int,
  `quantity` int,
  `discount` string,
  `txn_date` string,
  `update_date` string
) STORED AS AVRO LOCATION '${lake}/work/fact_sales/raw'
TBLPROPERTIES ('external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_changes (
  `id` int,
  `product_id` int,
  `customer_id` int,
  `showroom_id` int,
  `quantity` int,
  `discount` decimal(10,2),
  `txn_date` timestamp,
  `update_date` timestamp,
  `_old_date` string,
  `_reason` string,
  `_mark` timestamp,
  `_outcome` string
) STORED AS PARQUET LOCATION '${lake}/work/fact_sales/changes'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_answers (
  row_id string,
  take_product_key string,
  take_unit_price string
) STORED AS AVRO LOCATION '${lake}/work/fact_sales/answers'
TBLPROPERTIES ('external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_index (
  event_date string,
  low int,
  high int,
  has_null boolean,
  latest1 string,
  unmatched1 boolean
) STORED AS PARQUET LOCATION '${lake}/tables/fact_sales/state/index-b2bba494c02f/days'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_state (name string, value string)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '=' LOCATION '${lake}/tables/fact_sales/state/summary'
TBLPROPERTIES ('external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_outcomes (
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
  `net_amount` decimal(12,2),
  event_date string,
  `_old_date` string,
  `_mark` timestamp,
  `_outcome` string,
  `_reason` string,
  `_failed` string,
  `_warned` string
) STORED AS PARQUET LOCATION '${lake}/work/fact_sales/outcomes'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_candidate (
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
  `net_amount` decimal(12,2),
  event_date string
) STORED AS PARQUET LOCATION '${lake}/work/fact_sales/candidate/rows'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

WITH
-- A row that Pig did not answer is dropped here, and the counts then refuse the load.
answered AS (
  SELECT c.`id`, c.`product_id`, c.`customer_id`, c.`showroom_id`, c.`quantity`, c.`discount`, c.`txn_date`, c.`update_date`,
    coalesce(cast(a.take_product_key AS bigint), -1) AS `product_key`,
    cast(a.take_unit_price AS decimal(10,2)) AS `unit_price`,
    `_old_date`, `_reason`, `_mark`, `_outcome`
  FROM howdah_changes c
  LEFT OUTER JOIN howdah_answers a ON concat_ws(',', c.`_outcome`, coalesce(cast(c.`id` AS string), '-')) = a.row_id
  WHERE a.row_id IS NOT NULL OR NOT `_outcome` IN ('new', 'changed', 'repaired')
),
with_net_amount AS (
  SELECT `id`, `product_id`, `customer_id`, `showroom_id`, `quantity`, `discount`, `txn_date`, `update_date`, `product_key`, `unit_price`, cast((unit_price * quantity - discount) AS decimal(12,2)) AS `net_amount`, `_old_date`, `_mark`, `_outcome`,
    coalesce(`_reason`, CASE
      WHEN (unit_price * quantity - discount) IS NOT NULL AND (cast((unit_price * quantity - discount) AS decimal(12,2)) IS NULL) THEN concat('column net_amount (decimal(12,2)) cannot hold ', substr(cast((unit_price * quantity - discount) AS string), 1, 100))
    END) AS `_reason`
  FROM answered
),
-- A restate of some days leaves the others alone.
dated AS (
  SELECT `id`, `product_id`, `customer_id`, `showroom_id`, `quantity`, `discount`, `txn_date`, `update_date`, `product_key`, `unit_price`, `net_amount`, event_date, `_old_date`, `_mark`, `_reason`,
    CASE
      WHEN NOT ${restate} OR `_outcome` NOT IN ('new', 'changed', 'deleted') THEN `_outcome`
      WHEN `_old_date` BETWEEN '${restate_from}' AND '${restate_to}' THEN `_outcome`
      WHEN `_outcome` = 'deleted' THEN 'kept'
      ELSE if(event_date BETWEEN '${restate_from}' AND '${restate_to}', `_outcome`, 'unchanged')
    END AS `_outcome`
  FROM (SELECT `id`, `product_id`, `customer_id`, `showroom_id`, `quantity`, `discount`, `txn_date`, `update_date`, `product_key`, `unit_price`, `net_amount`, coalesce(substr(cast(`txn_date` AS string), 1, 10), '0000-00-00') AS event_date, `_old_date`, `_reason`, `_mark`, `_outcome` FROM with_net_amount) placed
),
judged AS (
  SELECT `id`, `product_id`, `customer_id`, `showroom_id`, `quantity`, `discount`, `txn_date`, `update_date`, `product_key`, `unit_price`, `net_amount`, event_date, `_old_date`, `_mark`, `_outcome`, `_reason`,
    CASE
      WHEN `quantity` IS NULL THEN 'check \'not_null: quantity\' does not hold'
    END AS `_failed`,
    cast(NULL AS string) AS `_unfit`,
    CASE
      WHEN NOT coalesce((net_amount >= 0), true) THEN 'check \'sql: net_amount >= 0\' does not hold'
    END AS `_warned`
  FROM dated
),
checked AS (
  SELECT `id`, `product_id`, `customer_id`, `showroom_id`, `quantity`, `discount`, `txn_date`, `update_date`, `product_key`, `unit_price`, `net_amount`, event_date, `_old_date`, `_mark`, coalesce(`_failed`, if(`_outcome` = 'repaired', `_reason`, NULL)) AS `_failed`,
    CASE
      WHEN `_reason` IS NOT NULL AND `_outcome` IN ('new', 'changed') THEN 'overflowed'
      WHEN `_unfit` IS NOT NULL AND `_outcome` IN ('new', 'changed') THEN 'unfit'
      ELSE `_outcome`
    END AS `_outcome`,
    coalesce(`_reason`, `_unfit`) AS `_reason`,
    coalesce(`_warned`, `_unfit`) AS `_warned`
  FROM judged
)
-- A stale row gives way to a change from the source. Rows that are not written were not looked up, so they are not judged.
INSERT OVERWRITE TABLE howdah_outcomes
SELECT `id`, `product_id`, `customer_id`, `showroom_id`, `quantity`, `discount`, `txn_date`, `update_date`, `product_key`, `unit_price`, `net_amount`, event_date, `_old_date`, `_mark`,
  if(`_outcome` = 'repaired' AND max(`_outcome` IN ('changed', 'deleted')) OVER (PARTITION BY `id`), 'kept', `_outcome`),
  `_reason`,
  if(`_outcome` IN ('new', 'changed', 'repaired'), `_failed`, NULL),
  if(`_outcome` IN ('new', 'changed', 'repaired'), `_warned`, NULL)
FROM checked;

WITH
lake AS (
  SELECT `id`, `product_id`, `customer_id`, `showroom_id`, `quantity`, `discount`, `txn_date`, `update_date`, `product_key`, `unit_price`, `net_amount`, event_date, true AS `_present`
  FROM `sales_analytics`.`fact_sales`
),
changes AS (
  SELECT `id`, `product_id`, `customer_id`, `showroom_id`, `quantity`, `discount`, `txn_date`, `update_date`, `product_key`, `unit_price`, `net_amount`, event_date, `_old_date`, `_outcome` FROM howdah_outcomes WHERE `_outcome` IN ('new', 'changed', 'repaired', 'deleted')
),
touched_days AS (
  SELECT DISTINCT touched_day
  FROM changes LATERAL VIEW explode(array(if(`_outcome` = 'deleted', NULL, event_date), `_old_date`)) both_days AS touched_day
),
affected_rows AS (
  SELECT l.`id`, l.`product_id`, l.`customer_id`, l.`showroom_id`, l.`quantity`, l.`discount`, l.`txn_date`, l.`update_date`, l.`product_key`, l.`unit_price`, l.`net_amount`, l.event_date, c.`_outcome` IS NULL AS `_is_kept`
  FROM lake l
  JOIN touched_days d ON l.event_date = d.touched_day
  LEFT OUTER JOIN (SELECT `id`, `_outcome` FROM changes WHERE `_outcome` IN ('changed', 'repaired', 'deleted') OR ${indexed}) c ON l.`id` <=> c.`id`
),
merged AS (
  SELECT `id`, `product_id`, `customer_id`, `showroom_id`, `quantity`, `discount`, `txn_date`, `update_date`, `product_key`, `unit_price`, `net_amount`, event_date FROM changes WHERE `_outcome` <> 'deleted'
  UNION ALL
  SELECT `id`, `product_id`, `customer_id`, `showroom_id`, `quantity`, `discount`, `txn_date`, `update_date`, `product_key`, `unit_price`, `net_amount`, event_date FROM affected_rows WHERE `_is_kept`
)
INSERT OVERWRITE TABLE howdah_candidate
SELECT `id`, `product_id`, `customer_id`, `showroom_id`, `quantity`, `discount`, `txn_date`, `update_date`, `product_key`, `unit_price`, `net_amount`, event_date FROM merged DISTRIBUTE BY event_date;

CREATE TEMPORARY EXTERNAL TABLE howdah_next_index (
  event_date string,
  low int,
  high int,
  has_null boolean,
  latest1 string,
  unmatched1 boolean
) STORED AS PARQUET LOCATION '${lake}/work/fact_sales/candidate/state/index-b2bba494c02f/days'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

WITH
figures AS (
  SELECT event_date, min(mark) AS low, max(mark) AS high, max(mark IS NULL) AS has_null,
    max(time1) AS latest1, max(unanswered1 AND time1 IS NOT NULL) AS unmatched1,
    1 AS age
  FROM (
    SELECT f.event_date,
      cast(to_utc_timestamp(f.`txn_date`, 'America/New_York') AS string) AS time1,
      cast(f.`product_id` AS string) IS NOT NULL AND f.`product_key` = -1 AND f.`unit_price` IS NULL AS unanswered1,
      f.`id` AS mark
    FROM howdah_candidate f
  ) looked_up
  GROUP BY event_date
  UNION ALL
  SELECT event_date, min(mark) AS low, max(mark) AS high, max(mark IS NULL) AS has_null,
    max(time1) AS latest1, max(unanswered1 AND time1 IS NOT NULL) AS unmatched1,
    2 AS age
  FROM (
    SELECT f.event_date,
      cast(to_utc_timestamp(f.`txn_date`, 'America/New_York') AS string) AS time1,
      cast(f.`product_id` AS string) IS NOT NULL AND f.`product_key` = -1 AND f.`unit_price` IS NULL AS unanswered1,
      f.`id` AS mark
    FROM `sales_analytics`.`fact_sales` f WHERE NOT ${indexed}
  ) looked_up
  GROUP BY event_date
  UNION ALL
  SELECT event_date, low, high, has_null, latest1, unmatched1, 3 AS age FROM howdah_index
)
INSERT OVERWRITE TABLE howdah_next_index
SELECT event_date, low, high, has_null, latest1, unmatched1
FROM (SELECT event_date, low, high, has_null, latest1, unmatched1, row_number() OVER (PARTITION BY event_date ORDER BY age) AS place FROM figures) ranked
WHERE place = 1;

-- Counts what became of each row, and decides whether the candidate may be committed.
WITH
lake AS (
  SELECT `id`, `product_id`, `customer_id`, `showroom_id`, `quantity`, `discount`, `txn_date`, `update_date`, `product_key`, `unit_price`, `net_amount`, event_date, true AS `_present`
  FROM `sales_analytics`.`fact_sales`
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
    cast(max(if(name = 'watermark.abbccff17894', value, NULL)) AS timestamp) AS old_mark,
    max(if(name = 'basis.derive', value, NULL)) AS old_derive,
    max(if(name = 'basis.event_time', value, NULL)) AS old_event_time,
    coalesce(cast(max(if(name = 'rows', value, NULL)) AS bigint), 0) AS old_rows,
    count(*) = 0 AS is_first
  FROM howdah_state
),
-- The run's time is raised to the last run's, unless that is over a day ahead of the clock.
run_clock AS (
  SELECT if(last_run > requested AND last_run <= to_utc_timestamp((unix_timestamp() + 86400) * 1000, 'UTC'), last_run, requested) AS `_run_time`
  FROM (SELECT cast('${run_time}' AS timestamp) AS requested, cast(max(if(name = 'run_time', value, NULL)) AS timestamp) AS last_run FROM howdah_state) run_times
),
changes AS (
  SELECT `id`, `product_id`, `customer_id`, `showroom_id`, `quantity`, `discount`, `txn_date`, `update_date`, `product_key`, `unit_price`, `net_amount`, event_date, `_old_date`, `_outcome` FROM howdah_outcomes WHERE `_outcome` IN ('new', 'changed', 'repaired', 'deleted')
),
touched_days AS (
  SELECT DISTINCT touched_day
  FROM changes LATERAL VIEW explode(array(if(`_outcome` = 'deleted', NULL, event_date), `_old_date`)) both_days AS touched_day
),
affected_rows AS (
  SELECT l.`id`, l.`product_id`, l.`customer_id`, l.`showroom_id`, l.`quantity`, l.`discount`, l.`txn_date`, l.`update_date`, l.`product_key`, l.`unit_price`, l.`net_amount`, l.event_date, c.`_outcome` IS NULL AS `_is_kept`
  FROM lake l
  JOIN touched_days d ON l.event_date = d.touched_day
  LEFT OUTER JOIN (SELECT `id`, `_outcome` FROM changes WHERE `_outcome` IN ('changed', 'repaired', 'deleted') OR ${indexed}) c ON l.`id` <=> c.`id`
),
emptied AS (
  SELECT concat_ws('\n', collect_list(concat(
    'INSERT OVERWRITE TABLE `sales_analytics`.`fact_sales` PARTITION (event_date = \'', event_date, '\') ',
    'SELECT \044{columns} FROM `sales_analytics`.`fact_sales` WHERE event_date = \'', event_date, '\' AND event_date IS NULL\073'))) AS emptying
  FROM (
    SELECT event_date
    FROM (
      SELECT `_old_date` AS event_date, 0 AS filled FROM howdah_outcomes WHERE `_outcome` IN ('new', 'changed', 'repaired', 'deleted') AND `_old_date` IS NOT NULL
      UNION ALL
      SELECT event_date, 1 AS filled FROM howdah_candidate
    ) touched
    GROUP BY event_date
    HAVING max(filled) = 0
  ) empty_days
),
totals AS (
  SELECT *
  FROM tally
  CROSS JOIN previous
  CROSS JOIN run_clock
  CROSS JOIN (SELECT count(*) AS n_read FROM howdah_raw) staged
  CROSS JOIN (
    SELECT count(*) AS n_before, count(*) AS n_keys
    FROM lake WHERE NOT ${indexed}
  ) before_load
  CROSS JOIN (
    SELECT count(*) AS n_candidate FROM howdah_candidate
  ) after_load
  CROSS JOIN (SELECT count(*) AS n_affected, count(if(`_is_kept`, 1, NULL)) AS n_kept FROM affected_rows) affected
  CROSS JOIN emptied
),
verdict AS (
  SELECT totals.*,
    n_new + n_changed + n_deleted + n_repaired AS n_written,
    if(${indexed}, old_rows, n_before) + n_candidate - n_affected AS n_rows,
    cast(if(${restate} OR top_mark IS NULL OR old_mark > if(top_mark > `_run_time`, `_run_time`, top_mark), old_mark,
      if(top_mark > `_run_time`, `_run_time`, top_mark)) AS string) AS watermark,
    CASE
      WHEN is_first AND ${has_state} THEN 'Hive read no line from the state file in tables/fact_sales/state/summary. Nothing was committed.'
      WHEN `_run_time` IS NULL THEN 'the run has no valid time. Set runTime as yyyy-MM-dd HH:mm:ss in UTC'
      WHEN first_duplicate IS NOT NULL
        THEN concat('the source has two different rows with ', first_duplicate, ' at the same time. Mend the source, or set a key or tie_break that tells them apart')
      WHEN n_invalid > 0
        THEN concat(first_invalid, ', and max_rejects is 0 with ', cast(n_invalid AS string), ' such row(s). Mend the source, choose another type with types, or raise max_rejects')
      WHEN first_failed IS NOT NULL THEN concat(first_failed, '. Mend the source, or set on_fail to reject or warn')
      WHEN n_read <> n_new + n_changed + n_unchanged + n_superseded + n_rejected
        THEN concat('Row count mismatch in fact_sales: read=', n_read, ', new=', n_new, ', changed=', n_changed, ', unchanged=', n_unchanged,
          ', superseded=', n_superseded, ', rejected=', n_rejected, '. Nothing was committed.')
      WHEN n_candidate <> n_kept + n_new + n_changed + n_repaired
        THEN concat('Row count mismatch in the candidate of fact_sales: expected=', n_kept + n_new + n_changed + n_repaired, ', found=', n_candidate, '. Nothing was committed.')
    END AS refusal
  FROM totals
)
FROM verdict
INSERT OVERWRITE DIRECTORY '${lake}/work/fact_sales/refusal'
SELECT refusal WHERE refusal IS NOT NULL
INSERT OVERWRITE DIRECTORY '${lake}/work/fact_sales/candidate/state/summary'
SELECT concat_ws('\n',
  'format=1',
  'layout=fact, key id, parquet',
  'order=id product_id customer_id showroom_id quantity discount txn_date update_date product_key unit_price net_amount',
  'column.id=int',
  'column.product_id=int',
  'column.customer_id=int',
  'column.showroom_id=int',
  'column.quantity=int',
  'column.discount=decimal(10,2)',
  'column.txn_date=timestamp',
  'column.update_date=timestamp',
  'computed.product_key=bigint',
  'computed.unit_price=decimal(10,2)',
  'computed.net_amount=decimal(12,2)',
  concat('basis.derive=', coalesce(if(${restate} AND '${restate_from}' = '-', NULL, old_derive), 'cd7a8a8d00b6')),
  concat('basis.event_time=', coalesce(if(${restate} AND '${restate_from}' = '-', NULL, old_event_time), '8bf1a180b26d')),
  'basis.lookups=3a58c882a1c0',
  'basis.where=0998ecf8427e',
  concat('watermark.abbccff17894=', watermark),
  concat('commit_rows=', cast(n_candidate AS string)),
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
INSERT OVERWRITE DIRECTORY '${lake}/work/fact_sales/query'
SELECT concat('--query\n\'SELECT `id` AS `id`, `product_id` AS `product_id`, `customer_id` AS `customer_id`, `showroom_id` AS `showroom_id`, `quantity` AS `quantity`, CAST(`discount` AS CHAR) AS `discount`, IF(`txn_date` = 0, NULL, CAST(`txn_date` AS CHAR)) AS `txn_date`, IF(`update_date` = 0, NULL, CAST(`update_date` AS CHAR)) AS `update_date` FROM `sales` WHERE ',
  coalesce(concat('(`update_date` >= \'',
    substr(cast(least(from_utc_timestamp(cast(watermark AS timestamp) - interval '7200' second, 'America/New_York'),
      from_utc_timestamp(cast(watermark AS timestamp) - interval '7200' second + interval '3' hour, 'America/New_York') - interval '3' hour) AS string), 1, 19),
    '\' OR (`update_date` IS NULL OR `update_date` = 0))'), '1 = 1'),
  ' AND $CONDITIONS\'')
INSERT OVERWRITE DIRECTORY '${lake}/work/fact_sales/emptied-days'
SELECT concat('SET hive.cbo.enable=false\073\n', emptying)
INSERT OVERWRITE DIRECTORY '${lake}/work/fact_sales/candidate/empties'
SELECT 'yes' WHERE emptying <> ''
INSERT OVERWRITE DIRECTORY '${lake}/work/fact_sales/candidate/replaces'
SELECT 'yes' WHERE n_written > 0;
