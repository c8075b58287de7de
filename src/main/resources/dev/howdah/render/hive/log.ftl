<#-- From a landing folder to staged rows. -->

<#assign regexSerDe = "ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.RegexSerDe'">
<#assign endColumns = ["id string", "id_before string", "letters int", "line_hash int", "reading string"]>

<#-- Hive 1.2 has no wider hash than 32 bits, so two are joined and mixed. The arithmetic wraps. -->
<#macro landed>
landed AS (
  SELECT file_name, place, line, (bits ^ shiftrightunsigned(bits, 31)) * 7109453100751455733L AS weight
  FROM (
    SELECT INPUT__FILE__NAME AS file_name, BLOCK__OFFSET__INSIDE__FILE AS place, line,
      hash(line) * 4294967296L + hash(reverse(line)) AS bits
    FROM howdah_landing WHERE line <> ''
  ) hashed
)<#rt>
</#macro>

<#macro readLog>
-- A line's id is its number with a checksum of its file up to there, so no name or compression changes it.
SET hive.input.format=org.apache.hadoop.hive.ql.io.HiveInputFormat;
SET mapreduce.input.fileinputformat.input.dir.recursive=true;
CREATE TEMPORARY EXTERNAL TABLE howdah_landing (line string)
[=regexSerDe] WITH SERDEPROPERTIES ('input.regex'='(.*)')
LOCATION '${landing}' TBLPROPERTIES ([=noPurge]);

-- The last line of each file that has been loaded, without its text, which may hold excluded columns.
<@scratch "howdah_old_ends" at("STATE") + "/ends", [] endColumns/>

<@scratch "howdah_files" at("LOG_FILES"), [], ["file_name string", "last_id string", "is_loaded boolean"]/>

WITH
<@landed/>

INSERT OVERWRITE TABLE howdah_files
SELECT f.file_name, f.last_id, e.id IS NOT NULL AND NOT ${restate}
FROM (SELECT file_name, concat(count(*), '-', hex(sum(weight))) AS last_id FROM landed GROUP BY file_name) f
LEFT OUTER JOIN (SELECT DISTINCT id FROM howdah_old_ends WHERE reading = '[=t.log.reading]') e ON f.last_id = e.id;

WITH
<@landed/>,
numbered AS (
  SELECT l.file_name, line, weight, row_number() OVER w AS n, sum(weight) OVER so_far AS total, lead(place) OVER w IS NULL AS is_last
  FROM howdah_files f JOIN landed l ON l.file_name = f.file_name
  WHERE NOT f.is_loaded
  WINDOW w AS (PARTITION BY l.file_name ORDER BY place),
    so_far AS (PARTITION BY l.file_name ORDER BY place ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW)
)
-- A file and its copy give each line once.
INSERT OVERWRITE DIRECTORY '[=at("LOG_LINES")]'
SELECT concat(n, '-', hex(total), ' ', n - 1, '-', hex(total - weight), if(max(is_last), ' last ', ' - '),
  regexp_replace(min(file_name), '.*/|\\p{Cntrl}', ''), '\t', line)
FROM numbered
GROUP BY n, total, weight, line;

CREATE TEMPORARY EXTERNAL TABLE howdah_lines (
  id string, id_before string, place string, file_name string, line string, [=t.log.groups?map(group -> group + " string")?join(", ")], matched string
)
[=regexSerDe] WITH SERDEPROPERTIES ('input.regex'=[=t.log.regex])
LOCATION '[=at("LOG_LINES")]' TBLPROPERTIES ([=noPurge]);

<@ends/>

<@parse/>
</#macro>

<#macro ends>
<@scratch "howdah_ends" at("CANDIDATE_STATE") + "/ends", [] endColumns/>

-- A restate may leave lines out, so it marks no file as loaded.
INSERT OVERWRITE TABLE howdah_ends
SELECT DISTINCT id, id_before, letters, line_hash, reading
FROM (
  SELECT id, id_before, length(line) AS letters, hash(line) AS line_hash, if(${restate}, '', '[=t.log.reading]') AS reading
  FROM howdah_lines WHERE place = 'last'
  UNION ALL
  SELECT e.id, e.id_before, e.letters, e.line_hash, e.reading
  FROM howdah_old_ends e JOIN howdah_files f ON e.id = f.last_id WHERE f.is_loaded
) every_end;

<@scratch "howdah_cut" at("LOG_ENDS"), [], ["id string"]/>

-- A last line that was read while it was being written gives way to the whole line.
INSERT OVERWRITE TABLE howdah_cut
SELECT DISTINCT e.id
FROM (SELECT * FROM howdah_old_ends UNION ALL SELECT * FROM howdah_ends) e
JOIN howdah_lines l ON e.id_before = l.id_before
WHERE e.id NOT LIKE '1-%' AND length(l.line) > e.letters AND hash(substr(l.line, 1, e.letters)) = e.line_hash;
</#macro>

<#macro parse>
  <#local time = t.log.time, fields = "id, file_name, line, matched, " + t.log.groups?join(", ")>
WITH
split_up AS (
  SELECT l.[=fields], [=time.parts] AS parts
  FROM howdah_lines l LEFT OUTER JOIN howdah_cut c ON l.id = c.id
  WHERE c.id IS NULL
),
counted AS (
  SELECT [=fields], parts,
    if([=time.matches], [=time.day], NULL) AS log_day,
    [=time.seconds] AS seconds
  FROM split_up
),
clocked AS (
  SELECT [=fields],
    if(cast(cast(log_day AS date) AS string) = log_day, [=time.clock], NULL) AS clock
  FROM counted
)
INSERT OVERWRITE TABLE howdah_raw
SELECT [=t.log.values?join(", ")],
  concat('line ', split(id, '-')[0], ' of ', file_name, CASE
    WHEN matched IS NULL THEN ' does not match the pattern'
    WHEN clock IS NULL AND [=t.log.timeGroup] IS NOT NULL THEN concat(' has no time like ', [=time.format])
  END, ': ', line)
FROM clocked;
</#macro>
