-- Checks that the model of web_requests still fits what the lake holds.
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
  `ident` string,
  `remote_user` string,
  `time` timestamp,
  `method` string,
  `url` string,
  `protocol` string,
  `status` int,
  `bytes` bigint,
  `referer` string,
  `user_agent` string,
  `line_id` string,
  `product_id` int
)
PARTITIONED BY (event_date string)
STORED AS PARQUET
LOCATION '${lake}/tables/web_requests/data'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false', 'howdah.format'='1', 'howdah.layout'='fact, key line_id, parquet');

CREATE EXTERNAL TABLE IF NOT EXISTS `sales_analytics`.`web_requests_rejects` (
  `ident` string,
  `remote_user` string,
  `time` string,
  `method` string,
  `url` string,
  `protocol` string,
  `status` string,
  `bytes` string,
  `referer` string,
  `user_agent` string,
  `line_id` string,
  `reason` string,
  `rejected_at` timestamp
)
STORED AS PARQUET
LOCATION '${lake}/tables/web_requests/rejects'
TBLPROPERTIES ('external.table.purge'='false');

WITH
lines AS (
  SELECT name, value, regexp_extract(name, '^(column|computed)[.](.*)', 2) AS column_name
  FROM howdah_state
),
wanted AS (
  SELECT name, value, column_name, map(
    'ident', 'string',
    'remote_user', 'string',
    'time', 'timestamp',
    'method', 'string',
    'url', 'string',
    'protocol', 'string',
    'status', 'int',
    'bytes', 'bigint',
    'referer', 'string',
    'user_agent', 'string',
    'line_id', 'string',
    'product_id', 'int'
    , 'ip', 'excluded'
  )[column_name] AS new_type
  FROM lines
),
-- A column may be added or widened. It may go only if it is computed, or excluded by name.
fit AS (
  SELECT
    max(if(name = 'format', value, NULL)) AS lake_format,
    max(if(name = 'layout', value, NULL)) AS layout,
    max(if(name = 'last_key', value, NULL)) AS last_key,
    min(CASE
      WHEN name = 'layout' AND value <> 'fact, key line_id, parquet'
        THEN concat('the lake holds it as [', value, '], but the model asks for [fact, key line_id, parquet]. Change the model back')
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
    UNION ALL
    SELECT file_name FROM (SELECT INPUT__FILE__NAME AS file_name FROM `sales_analytics`.`web_requests_rejects` LIMIT 1) first_reject
  ) files
  WHERE instr(file_name, regexp_replace('${lake}/tables/web_requests/', '^[a-z0-9]+://[^/]*', '')) = 0
),
-- A copy holds nothing that its source lacks, so it may start afresh unasked.
verdict AS (
  SELECT fit.*, stranger.file_name,
    layout IS NOT NULL AND (${rebuild} OR (misfit IS NOT NULL AND layout LIKE 'copy%')) AS afresh
  FROM fit CROSS JOIN stranger
)
FROM verdict
INSERT OVERWRITE DIRECTORY '${lake}/work/web_requests/refusal'
SELECT coalesce(
  concat('Hive has another table of this name, with the file ', file_name, '. Choose another name or database'),
  if(lake_format <> '1',
    concat('the lake has format ', lake_format, ', and this application writes format 1. Upgrade howdah'),
    concat(misfit, ', or set the table aside and load it afresh with --rebuild web_requests')))
WHERE lake_format <> '1' OR file_name IS NOT NULL OR (misfit IS NOT NULL AND NOT afresh)
INSERT OVERWRITE DIRECTORY '${lake}/work/web_requests/starts-afresh'
SELECT coalesce(last_key, '0') WHERE afresh;
