-- Builds the days of web_requests that change, each of them whole.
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
CREATE EXTERNAL TABLE IF NOT EXISTS `sales_analytics`.`web_requests` (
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
MSCK REPAIR TABLE `web_requests`;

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

CREATE TEMPORARY EXTERNAL TABLE howdah_raw (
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
  howdah_problem_ string
) STORED AS AVRO LOCATION '${lake}/work/web_requests/raw'
TBLPROPERTIES ('external.table.purge'='false');

-- A line's id is its number with a checksum of its file up to there, so no name or compression changes it.
SET hive.input.format=org.apache.hadoop.hive.ql.io.HiveInputFormat;
SET mapreduce.input.fileinputformat.input.dir.recursive=true;
CREATE TEMPORARY EXTERNAL TABLE howdah_landing (line string)
ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.RegexSerDe' WITH SERDEPROPERTIES ('input.regex'='(.*)')
LOCATION '${landing}' TBLPROPERTIES ('external.table.purge'='false');

-- The last line of each file that has been loaded, without its text, which may hold excluded columns.
CREATE TEMPORARY EXTERNAL TABLE howdah_old_ends (
  id string,
  id_before string,
  letters int,
  line_hash int,
  reading string
) STORED AS PARQUET LOCATION '${lake}/tables/web_requests/state/ends'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_files (
  file_name string,
  last_id string,
  is_loaded boolean
) STORED AS PARQUET LOCATION '${lake}/work/web_requests/log-files'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

WITH
landed AS (
  SELECT file_name, place, line, (bits ^ shiftrightunsigned(bits, 31)) * 7109453100751455733L AS weight
  FROM (
    SELECT INPUT__FILE__NAME AS file_name, BLOCK__OFFSET__INSIDE__FILE AS place, line,
      hash(line) * 4294967296L + hash(reverse(line)) AS bits
    FROM howdah_landing WHERE line <> ''
  ) hashed
)
INSERT OVERWRITE TABLE howdah_files
SELECT f.file_name, f.last_id, e.id IS NOT NULL AND NOT ${restate}
FROM (SELECT file_name, concat(count(*), '-', hex(sum(weight))) AS last_id FROM landed GROUP BY file_name) f
LEFT OUTER JOIN (SELECT DISTINCT id FROM howdah_old_ends WHERE reading = 'a5445755efc6') e ON f.last_id = e.id;

WITH
landed AS (
  SELECT file_name, place, line, (bits ^ shiftrightunsigned(bits, 31)) * 7109453100751455733L AS weight
  FROM (
    SELECT INPUT__FILE__NAME AS file_name, BLOCK__OFFSET__INSIDE__FILE AS place, line,
      hash(line) * 4294967296L + hash(reverse(line)) AS bits
    FROM howdah_landing WHERE line <> ''
  ) hashed
),
numbered AS (
  SELECT l.file_name, line, weight, row_number() OVER w AS n, sum(weight) OVER so_far AS total, lead(place) OVER w IS NULL AS is_last
  FROM howdah_files f JOIN landed l ON l.file_name = f.file_name
  WHERE NOT f.is_loaded
  WINDOW w AS (PARTITION BY l.file_name ORDER BY place),
    so_far AS (PARTITION BY l.file_name ORDER BY place ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW)
)
-- A file and its copy give each line once.
INSERT OVERWRITE DIRECTORY '${lake}/work/web_requests/log-lines'
SELECT concat(n, '-', hex(total), ' ', n - 1, '-', hex(total - weight), if(max(is_last), ' last ', ' - '),
  regexp_replace(min(file_name), '.*/|\\p{Cntrl}', ''), '\t', line)
FROM numbered
GROUP BY n, total, weight, line;

CREATE TEMPORARY EXTERNAL TABLE howdah_lines (
  id string, id_before string, place string, file_name string, line string, g1 string, g2 string, g3 string, g4 string, g5 string, g6 string, g7 string, g8 string, g9 string, g10 string, g11 string, matched string
)
ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.RegexSerDe' WITH SERDEPROPERTIES ('input.regex'='(\\S+) (\\S+) (\\S+) ([^\\t]*)\\t((?:(\\S+) (\\S+) (.+?) \\[([^\\]]+)\\] "(?:([A-Z-]{3,}) )?((?:[^"\\\\ ]++|\\\\.| (?!HTTP/[0-9.]+"))*+)(?: (HTTP/[0-9.]+))?" (\\d+|-) (\\d+|-) "((?:[^"\\\\]++|\\\\.)*+)" "((?:[^"\\\\]++|\\\\.)*+)")()|.*)')
LOCATION '${lake}/work/web_requests/log-lines' TBLPROPERTIES ('external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_ends (
  id string,
  id_before string,
  letters int,
  line_hash int,
  reading string
) STORED AS PARQUET LOCATION '${lake}/work/web_requests/candidate/state/ends'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

-- A restate may leave lines out, so it marks no file as loaded.
INSERT OVERWRITE TABLE howdah_ends
SELECT DISTINCT id, id_before, letters, line_hash, reading
FROM (
  SELECT id, id_before, length(line) AS letters, hash(line) AS line_hash, if(${restate}, '', 'a5445755efc6') AS reading
  FROM howdah_lines WHERE place = 'last'
  UNION ALL
  SELECT e.id, e.id_before, e.letters, e.line_hash, e.reading
  FROM howdah_old_ends e JOIN howdah_files f ON e.id = f.last_id WHERE f.is_loaded
) every_end;

CREATE TEMPORARY EXTERNAL TABLE howdah_cut (
  id string
) STORED AS PARQUET LOCATION '${lake}/work/web_requests/log-ends'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

-- A last line that was read while it was being written gives way to the whole line.
INSERT OVERWRITE TABLE howdah_cut
SELECT DISTINCT e.id
FROM (SELECT * FROM howdah_old_ends UNION ALL SELECT * FROM howdah_ends) e
JOIN howdah_lines l ON e.id_before = l.id_before
WHERE e.id NOT LIKE '1-%' AND length(l.line) > e.letters AND hash(substr(l.line, 1, e.letters)) = e.line_hash;

WITH
split_up AS (
  SELECT l.id, file_name, line, matched, g1, g2, g3, g4, g5, g6, g7, g8, g9, g10, g11, split(regexp_replace(g4, '^ ?([12]\\d|3[01]|0?[1-9])\\Q/\\E((?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))[a-zA-Z]*\\Q/\\E(\\d{4})\\Q:\\E(2[0-3]|[01]?\\d)\\Q:\\E([0-5]\\d)\\Q:\\E([0-5]\\d)\\Q \\E(Z|[+-][01]\\d(?::?[0-5]\\d)?)$', '$1 $2 $3 $4 $5 $6 $7'), ' ') AS parts
  FROM howdah_lines l LEFT OUTER JOIN howdah_cut c ON l.id = c.id
  WHERE c.id IS NULL
),
counted AS (
  SELECT id, file_name, line, matched, g1, g2, g3, g4, g5, g6, g7, g8, g9, g10, g11, parts,
    if(g4 RLIKE '^ ?([12]\\d|3[01]|0?[1-9])\\Q/\\E((?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))[a-zA-Z]*\\Q/\\E(\\d{4})\\Q:\\E(2[0-3]|[01]?\\d)\\Q:\\E([0-5]\\d)\\Q:\\E([0-5]\\d)\\Q \\E(Z|[+-][01]\\d(?::?[0-5]\\d)?)$', concat(parts[2], '-', lpad(cast(find_in_set(lower(parts[1]), 'jan,feb,mar,apr,may,jun,jul,aug,sep,oct,nov,dec') AS string), 2, '0'), '-', lpad(parts[0], 2, '0')), NULL) AS log_day,
    cast(parts[3] AS int) * 3600 + cast(parts[4] AS int) * 60 + cast(parts[5] AS int)
      - if(parts[6] LIKE '-%', -60, 60) * (cast(substr(rpad(concat('0', regexp_replace(parts[6], '[^0-9]', '')), 5, '0'), 1, 3) AS int) * 60 + cast(substr(rpad(concat('0', regexp_replace(parts[6], '[^0-9]', '')), 5, '0'), 4) AS int)) AS seconds
  FROM split_up
),
clocked AS (
  SELECT id, file_name, line, matched, g1, g2, g3, g4, g5, g6, g7, g8, g9, g10, g11,
    if(cast(cast(log_day AS date) AS string) = log_day, concat(cast(date_add(log_day, cast(floor(seconds / 86400) AS int)) AS string), ' ',
      lpad(cast(pmod(seconds, 86400) DIV 3600 AS string), 2, '0'), ':', lpad(cast(pmod(seconds, 3600) DIV 60 AS string), 2, '0'), ':', lpad(cast(pmod(seconds, 60) DIV 1 AS string), 2, '0')), NULL) AS clock
  FROM counted
)
INSERT OVERWRITE TABLE howdah_raw
SELECT g2, g3, clock, g5, g6, g7, if(g8 IN ('-', ''), NULL, g8), if(g9 IN ('-', ''), NULL, g9), g10, g11, id,
  concat('line ', split(id, '-')[0], ' of ', file_name, CASE
    WHEN matched IS NULL THEN ' does not match the pattern'
    WHEN clock IS NULL AND g4 IS NOT NULL THEN concat(' has no time like ', 'dd/MMM/yyyy:HH:mm:ss Z')
  END, ': ', line)
FROM clocked;

CREATE TEMPORARY EXTERNAL TABLE howdah_index (
  event_date string,
  low timestamp,
  high timestamp,
  has_null boolean
) STORED AS PARQUET LOCATION '${lake}/tables/web_requests/state/index-20f186393ab3/days'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_days (
  near_day string
) STORED AS PARQUET LOCATION '${lake}/work/web_requests/near-days'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

-- The days that may hold an earlier state of a row that was read.
WITH
marks AS (
  SELECT low AS mark, 0 AS turn, event_date FROM howdah_index
  UNION ALL
  SELECT `time` AS mark, 1 AS turn, cast(NULL AS string) AS event_date
  FROM (SELECT cast(r.`time` AS timestamp) AS `time` FROM howdah_raw r WHERE ${indexed}) arrived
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
  SELECT event_date FROM howdah_index
  WHERE has_null
  UNION ALL
  SELECT event_date FROM `sales_analytics`.`web_requests` WHERE NOT ${indexed} GROUP BY event_date
) days;

CREATE TEMPORARY EXTERNAL TABLE howdah_state (name string, value string)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '=' LOCATION '${lake}/tables/web_requests/state/summary'
TBLPROPERTIES ('external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_outcomes (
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
  `product_id` int,
  event_date string,
  `_old_date` string,
  `_mark` timestamp,
  `_outcome` string,
  `_reason` string,
  `_failed` string,
  `_warned` string
) STORED AS PARQUET LOCATION '${lake}/work/web_requests/outcomes'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

CREATE TEMPORARY EXTERNAL TABLE howdah_candidate (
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
  `product_id` int,
  event_date string
) STORED AS PARQUET LOCATION '${lake}/work/web_requests/candidate/rows'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

WITH
near AS (
  SELECT l.`ident`, l.`remote_user`, l.`time`, l.`method`, l.`url`, l.`protocol`, l.`status`, l.`bytes`, l.`referer`, l.`user_agent`, l.`line_id`, l.`product_id`, l.event_date, true AS `_present`
  FROM howdah_days d JOIN `sales_analytics`.`web_requests` l ON l.event_date = d.near_day
),
typed AS (
  SELECT
    r.`ident` AS `ident`,
    r.`remote_user` AS `remote_user`,
    cast(r.`time` AS timestamp) AS `time`,
    r.`method` AS `method`,
    r.`url` AS `url`,
    r.`protocol` AS `protocol`,
    cast(r.`status` AS int) AS `status`,
    cast(r.`bytes` AS bigint) AS `bytes`,
    r.`referer` AS `referer`,
    r.`user_agent` AS `user_agent`,
    r.`line_id` AS `line_id`,
    CASE
      WHEN r.howdah_problem_ IS NOT NULL THEN r.howdah_problem_
      WHEN r.`time` IS NOT NULL AND (NOT coalesce(instr(cast(cast(r.`time` AS timestamp) AS string), substr(r.`time`, 1, 19)) = 1, false) OR r.`time` RLIKE '[.][0-9]{6}0*[1-9]|BC') THEN concat('column time (timestamp) cannot hold ', substr(cast(r.`time` AS string), 1, 100))
      WHEN r.`status` IS NOT NULL AND (NOT coalesce(cast(cast(r.`status` AS int) AS decimal(38,18)) = cast(r.`status` AS decimal(38,18)), false)) THEN concat('column status (int) cannot hold ', substr(cast(r.`status` AS string), 1, 100))
      WHEN r.`bytes` IS NOT NULL AND (NOT coalesce(cast(cast(r.`bytes` AS bigint) AS decimal(38,18)) = cast(r.`bytes` AS decimal(38,18)), false)) THEN concat('column bytes (bigint) cannot hold ', substr(cast(r.`bytes` AS string), 1, 100))
    END AS `_reason`
  FROM howdah_raw r
),
timed AS (
  SELECT `ident`, `remote_user`, `time`, `method`, `url`, `protocol`, `status`, `bytes`, `referer`, `user_agent`, `line_id`, `_reason`, cast(NULL AS timestamp) AS `_changed_at`
  FROM typed
),
-- The rows of each key, newest first. Identical rows share a distinct rank.
ranked AS (
  SELECT `ident`, `remote_user`, `time`, `method`, `url`, `protocol`, `status`, `bytes`, `referer`, `user_agent`, `line_id`, `_reason`, `_changed_at`,
    row_number() OVER w AS `_rank`,
    rank() OVER w AS `_distinct_rank`,
    (lag(`_changed_at`) OVER w <=> `_changed_at`) AS `_same_time`
  FROM timed
  WINDOW w AS (
    PARTITION BY `line_id`, `_reason` IS NULL
    ORDER BY `_changed_at` IS NULL, `_changed_at` DESC,
      `ident`, `remote_user`, `time`, `method`, `url`, `protocol`, `status`, `bytes`, `referer`, `user_agent`, `line_id`)
),
batch AS (
  SELECT `ident`, `remote_user`, `time`, `method`, `url`, `protocol`, `status`, `bytes`, `referer`, `user_agent`, `line_id`, `_reason`, `_changed_at`, `_rank`,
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
    b.`ident`,
    b.`remote_user`,
    b.`time`,
    b.`method`,
    b.`url`,
    b.`protocol`,
    b.`status`,
    b.`bytes`,
    b.`referer`,
    b.`user_agent`,
    b.`line_id`,
    l.event_date AS `_old_date`, b.`_reason`, b.`_mark`,
    CASE
      WHEN b.`_outcome` <> 'newest' THEN b.`_outcome`
      WHEN l.`_present` IS NULL THEN 'new'
      WHEN b.`ident` <=> l.`ident`
        AND b.`remote_user` <=> l.`remote_user`
        AND b.`time` <=> l.`time`
        AND b.`method` <=> l.`method`
        AND b.`url` <=> l.`url`
        AND b.`protocol` <=> l.`protocol`
        AND b.`status` <=> l.`status`
        AND b.`bytes` <=> l.`bytes`
        AND b.`referer` <=> l.`referer`
        AND b.`user_agent` <=> l.`user_agent`
        AND b.`line_id` <=> l.`line_id` THEN 'unchanged'
      ELSE 'changed'
    END AS `_outcome`
  FROM batch b
  LEFT OUTER JOIN near l ON b.`line_id` <=> l.`line_id`
),
stale AS (
  SELECT f.`ident`, f.`remote_user`, f.`time`, f.`method`, f.`url`, f.`protocol`, f.`status`, f.`bytes`, f.`referer`, f.`user_agent`, f.`line_id`, f.event_date
  FROM near f
  WHERE ((${restate} AND f.event_date BETWEEN '${restate_from}' AND '${restate_to}')
    )
),
changes AS (
  SELECT `ident`, `remote_user`, `time`, `method`, `url`, `protocol`, `status`, `bytes`, `referer`, `user_agent`, `line_id`, `_old_date`, `_reason`, `_mark`, `_outcome` FROM compared
  UNION ALL
  SELECT `ident`, `remote_user`, `time`, `method`, `url`, `protocol`, `status`, `bytes`, `referer`, `user_agent`, `line_id`, event_date AS `_old_date`, cast(NULL AS string) AS `_reason`, cast(NULL AS timestamp) AS `_mark`, 'repaired' AS `_outcome` FROM stale
  UNION ALL
  SELECT `ident`, `remote_user`, `time`, `method`, `url`, `protocol`, `status`, `bytes`, `referer`, `user_agent`, `line_id`, event_date AS `_old_date`, cast(NULL AS string) AS `_reason`, cast(NULL AS timestamp) AS `_mark`, 'deleted' AS `_outcome`
  FROM near LEFT SEMI JOIN howdah_cut c ON near.`line_id` = c.id
),
with_product_id AS (
  SELECT `ident`, `remote_user`, `time`, `method`, `url`, `protocol`, `status`, `bytes`, `referer`, `user_agent`, `line_id`, cast((if(url RLIKE '^/cars/[0-9]', regexp_extract(url, '[0-9]{1,9}', 0), NULL)) AS int) AS `product_id`, `_old_date`, `_mark`, `_outcome`,
    coalesce(`_reason`, CASE
      WHEN (if(url RLIKE '^/cars/[0-9]', regexp_extract(url, '[0-9]{1,9}', 0), NULL)) IS NOT NULL AND (cast((if(url RLIKE '^/cars/[0-9]', regexp_extract(url, '[0-9]{1,9}', 0), NULL)) AS int) IS NULL OR cast((if(url RLIKE '^/cars/[0-9]', regexp_extract(url, '[0-9]{1,9}', 0), NULL)) AS double) <> cast(cast((if(url RLIKE '^/cars/[0-9]', regexp_extract(url, '[0-9]{1,9}', 0), NULL)) AS int) AS double) OR cast((if(url RLIKE '^/cars/[0-9]', regexp_extract(url, '[0-9]{1,9}', 0), NULL)) AS decimal(38,18)) % 1 <> 0) THEN concat('column product_id (int) cannot hold ', substr(cast((if(url RLIKE '^/cars/[0-9]', regexp_extract(url, '[0-9]{1,9}', 0), NULL)) AS string), 1, 100))
    END) AS `_reason`
  FROM changes
),
-- A restate of some days leaves the others alone.
dated AS (
  SELECT `ident`, `remote_user`, `time`, `method`, `url`, `protocol`, `status`, `bytes`, `referer`, `user_agent`, `line_id`, `product_id`, event_date, `_old_date`, `_mark`, `_reason`,
    CASE
      WHEN NOT ${restate} OR `_outcome` NOT IN ('new', 'changed', 'deleted') THEN `_outcome`
      WHEN `_old_date` BETWEEN '${restate_from}' AND '${restate_to}' THEN `_outcome`
      WHEN `_outcome` = 'deleted' THEN 'kept'
      ELSE if(event_date BETWEEN '${restate_from}' AND '${restate_to}', `_outcome`, 'unchanged')
    END AS `_outcome`
  FROM (SELECT `ident`, `remote_user`, `time`, `method`, `url`, `protocol`, `status`, `bytes`, `referer`, `user_agent`, `line_id`, `product_id`, coalesce(substr(cast(from_utc_timestamp(`time`, 'America/New_York') AS string), 1, 10), '0000-00-00') AS event_date, `_old_date`, `_reason`, `_mark`, `_outcome` FROM with_product_id) placed
),
judged AS (
  SELECT `ident`, `remote_user`, `time`, `method`, `url`, `protocol`, `status`, `bytes`, `referer`, `user_agent`, `line_id`, `product_id`, event_date, `_old_date`, `_mark`, `_outcome`, `_reason`,
    cast(NULL AS string) AS `_failed`,
    cast(NULL AS string) AS `_unfit`,
    cast(NULL AS string) AS `_warned`
  FROM dated
),
checked AS (
  SELECT `ident`, `remote_user`, `time`, `method`, `url`, `protocol`, `status`, `bytes`, `referer`, `user_agent`, `line_id`, `product_id`, event_date, `_old_date`, `_mark`, coalesce(`_failed`, if(`_outcome` = 'repaired', `_reason`, NULL)) AS `_failed`,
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
SELECT `ident`, `remote_user`, `time`, `method`, `url`, `protocol`, `status`, `bytes`, `referer`, `user_agent`, `line_id`, `product_id`, event_date, `_old_date`, `_mark`,
  if(`_outcome` = 'repaired' AND max(`_outcome` IN ('changed', 'deleted')) OVER (PARTITION BY `line_id`), 'kept', `_outcome`),
  `_reason`,
  if(`_outcome` IN ('new', 'changed', 'repaired'), `_failed`, NULL),
  if(`_outcome` IN ('new', 'changed', 'repaired'), `_warned`, NULL)
FROM checked;

WITH
lake AS (
  SELECT `ident`, `remote_user`, `time`, `method`, `url`, `protocol`, `status`, `bytes`, `referer`, `user_agent`, `line_id`, `product_id`, event_date, true AS `_present`
  FROM `sales_analytics`.`web_requests`
),
changes AS (
  SELECT `ident`, `remote_user`, `time`, `method`, `url`, `protocol`, `status`, `bytes`, `referer`, `user_agent`, `line_id`, `product_id`, event_date, `_old_date`, `_outcome` FROM howdah_outcomes WHERE `_outcome` IN ('new', 'changed', 'repaired', 'deleted')
),
touched_days AS (
  SELECT DISTINCT touched_day
  FROM changes LATERAL VIEW explode(array(if(`_outcome` = 'deleted', NULL, event_date), `_old_date`)) both_days AS touched_day
),
affected_rows AS (
  SELECT l.`ident`, l.`remote_user`, l.`time`, l.`method`, l.`url`, l.`protocol`, l.`status`, l.`bytes`, l.`referer`, l.`user_agent`, l.`line_id`, l.`product_id`, l.event_date, c.`_outcome` IS NULL AS `_is_kept`
  FROM lake l
  JOIN touched_days d ON l.event_date = d.touched_day
  LEFT OUTER JOIN (SELECT `line_id`, `_outcome` FROM changes WHERE `_outcome` IN ('changed', 'repaired', 'deleted') OR ${indexed}) c ON l.`line_id` <=> c.`line_id`
),
merged AS (
  SELECT `ident`, `remote_user`, `time`, `method`, `url`, `protocol`, `status`, `bytes`, `referer`, `user_agent`, `line_id`, `product_id`, event_date FROM changes WHERE `_outcome` <> 'deleted'
  UNION ALL
  SELECT `ident`, `remote_user`, `time`, `method`, `url`, `protocol`, `status`, `bytes`, `referer`, `user_agent`, `line_id`, `product_id`, event_date FROM affected_rows WHERE `_is_kept`
)
INSERT OVERWRITE TABLE howdah_candidate
SELECT `ident`, `remote_user`, `time`, `method`, `url`, `protocol`, `status`, `bytes`, `referer`, `user_agent`, `line_id`, `product_id`, event_date FROM merged DISTRIBUTE BY event_date;

CREATE TEMPORARY EXTERNAL TABLE howdah_next_index (
  event_date string,
  low timestamp,
  high timestamp,
  has_null boolean
) STORED AS PARQUET LOCATION '${lake}/work/web_requests/candidate/state/index-20f186393ab3/days'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

WITH
figures AS (
  SELECT event_date, min(mark) AS low, max(mark) AS high, max(mark IS NULL) AS has_null,
    1 AS age
  FROM (
    SELECT f.event_date,
      f.`time` AS mark
    FROM howdah_candidate f
  ) looked_up
  GROUP BY event_date
  UNION ALL
  SELECT event_date, min(mark) AS low, max(mark) AS high, max(mark IS NULL) AS has_null,
    2 AS age
  FROM (
    SELECT f.event_date,
      f.`time` AS mark
    FROM `sales_analytics`.`web_requests` f WHERE NOT ${indexed}
  ) looked_up
  GROUP BY event_date
  UNION ALL
  SELECT event_date, low, high, has_null, 3 AS age FROM howdah_index
)
INSERT OVERWRITE TABLE howdah_next_index
SELECT event_date, low, high, has_null
FROM (SELECT event_date, low, high, has_null, row_number() OVER (PARTITION BY event_date ORDER BY age) AS place FROM figures) ranked
WHERE place = 1;

CREATE TEMPORARY EXTERNAL TABLE howdah_rejects (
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
) STORED AS PARQUET LOCATION '${lake}/work/web_requests/candidate/rejects'
TBLPROPERTIES ('parquet.compression'='SNAPPY', 'external.table.purge'='false');

-- A row that is rejected again keeps its one entry. Values that failed their cast come as they arrived.
WITH
-- The run's time is raised to the last run's, unless that is over a day ahead of the clock.
run_clock AS (
  SELECT if(last_run > requested AND last_run <= to_utc_timestamp((unix_timestamp() + 86400) * 1000, 'UTC'), last_run, requested) AS `_run_time`
  FROM (SELECT cast('${run_time}' AS timestamp) AS requested, cast(max(if(name = 'run_time', value, NULL)) AS timestamp) AS last_run FROM howdah_state) run_times
),
arrived AS (
  SELECT
    r.`ident` AS `ident`,
    r.`remote_user` AS `remote_user`,
    r.`time` AS `time`,
    r.`method` AS `method`,
    r.`url` AS `url`,
    r.`protocol` AS `protocol`,
    r.`status` AS `status`,
    r.`bytes` AS `bytes`,
    r.`referer` AS `referer`,
    r.`user_agent` AS `user_agent`,
    r.`line_id` AS `line_id`,
    CASE
      WHEN r.howdah_problem_ IS NOT NULL THEN r.howdah_problem_
      WHEN r.`time` IS NOT NULL AND (NOT coalesce(instr(cast(cast(r.`time` AS timestamp) AS string), substr(r.`time`, 1, 19)) = 1, false) OR r.`time` RLIKE '[.][0-9]{6}0*[1-9]|BC') THEN concat('column time (timestamp) cannot hold ', substr(cast(r.`time` AS string), 1, 100))
      WHEN r.`status` IS NOT NULL AND (NOT coalesce(cast(cast(r.`status` AS int) AS decimal(38,18)) = cast(r.`status` AS decimal(38,18)), false)) THEN concat('column status (int) cannot hold ', substr(cast(r.`status` AS string), 1, 100))
      WHEN r.`bytes` IS NOT NULL AND (NOT coalesce(cast(cast(r.`bytes` AS bigint) AS decimal(38,18)) = cast(r.`bytes` AS decimal(38,18)), false)) THEN concat('column bytes (bigint) cannot hold ', substr(cast(r.`bytes` AS string), 1, 100))
    END AS `_reason`
  FROM howdah_raw r
)
INSERT OVERWRITE TABLE howdah_rejects
SELECT `ident`, `remote_user`, `time`, `method`, `url`, `protocol`, `status`, `bytes`, `referer`, `user_agent`, `line_id`, min(`reason`), coalesce(min(`rejected_at`), min(`_run_time`))
FROM (
  SELECT `ident`, `remote_user`, `time`, `method`, `url`, `protocol`, `status`, `bytes`, `referer`, `user_agent`, `line_id`, `reason`, `rejected_at` FROM `sales_analytics`.`web_requests_rejects`
  UNION ALL
  SELECT `ident`, `remote_user`, `time`, `method`, `url`, `protocol`, `status`, `bytes`, `referer`, `user_agent`, `line_id`, `_reason` AS `reason`, cast(NULL AS timestamp) AS `rejected_at` FROM arrived WHERE `_reason` IS NOT NULL
  UNION ALL
  SELECT `ident` AS `ident`, `remote_user` AS `remote_user`, cast(`time` AS string) AS `time`, `method` AS `method`, `url` AS `url`, `protocol` AS `protocol`, cast(`status` AS string) AS `status`, cast(`bytes` AS string) AS `bytes`, `referer` AS `referer`, `user_agent` AS `user_agent`, `line_id` AS `line_id`, `_reason` AS `reason`, cast(NULL AS timestamp) AS `rejected_at`
  FROM howdah_outcomes WHERE `_outcome` IN ('unfit', 'overflowed')
) every_reject
CROSS JOIN run_clock
GROUP BY `ident`, `remote_user`, `time`, `method`, `url`, `protocol`, `status`, `bytes`, `referer`, `user_agent`, `line_id`;

-- Counts what became of each row, and decides whether the candidate may be committed.
WITH
lake AS (
  SELECT `ident`, `remote_user`, `time`, `method`, `url`, `protocol`, `status`, `bytes`, `referer`, `user_agent`, `line_id`, `product_id`, event_date, true AS `_present`
  FROM `sales_analytics`.`web_requests`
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
      concat('key ', concat_ws(', ', concat('line_id = ', coalesce(substr(`line_id`, 1, 100), 'NULL')))) AS row_label
    FROM howdah_outcomes
  ) labelled
),
previous AS (
  SELECT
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
  SELECT `ident`, `remote_user`, `time`, `method`, `url`, `protocol`, `status`, `bytes`, `referer`, `user_agent`, `line_id`, `product_id`, event_date, `_old_date`, `_outcome` FROM howdah_outcomes WHERE `_outcome` IN ('new', 'changed', 'repaired', 'deleted')
),
touched_days AS (
  SELECT DISTINCT touched_day
  FROM changes LATERAL VIEW explode(array(if(`_outcome` = 'deleted', NULL, event_date), `_old_date`)) both_days AS touched_day
),
affected_rows AS (
  SELECT l.`ident`, l.`remote_user`, l.`time`, l.`method`, l.`url`, l.`protocol`, l.`status`, l.`bytes`, l.`referer`, l.`user_agent`, l.`line_id`, l.`product_id`, l.event_date, c.`_outcome` IS NULL AS `_is_kept`
  FROM lake l
  JOIN touched_days d ON l.event_date = d.touched_day
  LEFT OUTER JOIN (SELECT `line_id`, `_outcome` FROM changes WHERE `_outcome` IN ('changed', 'repaired', 'deleted') OR ${indexed}) c ON l.`line_id` <=> c.`line_id`
),
emptied AS (
  SELECT concat_ws('\n', collect_list(concat(
    'INSERT OVERWRITE TABLE `sales_analytics`.`web_requests` PARTITION (event_date = \'', event_date, '\') ',
    'SELECT \044{columns} FROM `sales_analytics`.`web_requests` WHERE event_date = \'', event_date, '\' AND event_date IS NULL\073'))) AS emptying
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
  CROSS JOIN (SELECT count(*) AS n_reject_rows FROM howdah_rejects) all_rejects
  CROSS JOIN (SELECT count(*) AS n_affected, count(if(`_is_kept`, 1, NULL)) AS n_kept FROM affected_rows) affected
  CROSS JOIN emptied
),
verdict AS (
  SELECT totals.*,
    n_new + n_changed + n_deleted + n_repaired AS n_written,
    if(${indexed}, old_rows, n_before) + n_candidate - n_affected AS n_rows,
    CASE
      WHEN is_first AND ${has_state} THEN 'Hive read no line from the state file in tables/web_requests/state/summary. Nothing was committed.'
      WHEN `_run_time` IS NULL THEN 'the run has no valid time. Set runTime as yyyy-MM-dd HH:mm:ss in UTC'
      WHEN first_duplicate IS NOT NULL
        THEN concat('the source has two different rows with ', first_duplicate, '. Mend the source, or set a key that tells them apart')
      WHEN n_invalid > n_read * 1 / 100
        THEN concat(first_invalid, ', and max_rejects is 1% with ', cast(n_invalid AS string), ' such row(s). Change the pattern, move the file away, or raise max_rejects')
      WHEN first_failed IS NOT NULL THEN concat(first_failed, '. Mend the source, or set on_fail to reject or warn')
      WHEN n_read <> n_new + n_changed + n_unchanged + n_superseded + n_rejected
        THEN concat('Row count mismatch in web_requests: read=', n_read, ', new=', n_new, ', changed=', n_changed, ', unchanged=', n_unchanged,
          ', superseded=', n_superseded, ', rejected=', n_rejected, '. Nothing was committed.')
      WHEN n_candidate <> n_kept + n_new + n_changed + n_repaired
        THEN concat('Row count mismatch in the candidate of web_requests: expected=', n_kept + n_new + n_changed + n_repaired, ', found=', n_candidate, '. Nothing was committed.')
      WHEN n_reject_rows = 0 AND n_rejected > 0
        THEN concat('Row count mismatch in the candidate of web_requests_rejects: rejected=', n_rejected, ', found=0. Nothing was committed.')
    END AS refusal
  FROM totals
)
FROM verdict
INSERT OVERWRITE DIRECTORY '${lake}/work/web_requests/refusal'
SELECT refusal WHERE refusal IS NOT NULL
INSERT OVERWRITE DIRECTORY '${lake}/work/web_requests/candidate/state/summary'
SELECT concat_ws('\n',
  'format=1',
  'layout=fact, key line_id, parquet',
  'order=ident remote_user time method url protocol status bytes referer user_agent line_id product_id',
  'column.ident=string',
  'column.remote_user=string',
  'column.time=timestamp',
  'column.method=string',
  'column.url=string',
  'column.protocol=string',
  'column.status=int',
  'column.bytes=bigint',
  'column.referer=string',
  'column.user_agent=string',
  'column.line_id=string',
  'computed.product_id=int',
  concat('basis.derive=', coalesce(if(${restate} AND '${restate_from}' = '-', NULL, old_derive), '2d8ccc1a47cf')),
  concat('basis.event_time=', coalesce(if(${restate} AND '${restate_from}' = '-', NULL, old_event_time), '0dd85a3157f7')),
  'basis.lookups=0998ecf8427e',
  concat('commit_rows=', cast(n_candidate AS string)),
  concat('reject_rows=', cast(n_reject_rows AS string)),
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
INSERT OVERWRITE DIRECTORY '${lake}/work/web_requests/candidate/has-rejects'
SELECT 'yes' WHERE n_rejected > 0
INSERT OVERWRITE DIRECTORY '${lake}/work/web_requests/emptied-days'
SELECT concat('SET hive.cbo.enable=false\073\n', emptying)
INSERT OVERWRITE DIRECTORY '${lake}/work/web_requests/candidate/empties'
SELECT 'yes' WHERE emptying <> ''
INSERT OVERWRITE DIRECTORY '${lake}/work/web_requests/candidate/replaces'
SELECT 'yes' WHERE n_written > 0;
