SET mapred.job.queue.name=etl;
SET tez.queue.name=etl;
CREATE DATABASE IF NOT EXISTS old_mart;
CREATE EXTERNAL TABLE IF NOT EXISTS old_mart.staged (customer int, total bigint)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' LOCATION 'hdfs://nn.example.com:8020/tmp/howdah-old-totals';
CREATE TABLE IF NOT EXISTS old_mart.totals (name string, total bigint) PARTITIONED BY (day string) STORED AS ORC;
INSERT OVERWRITE TABLE old_mart.totals PARTITION (day = '${DAY}')
SELECT c.name, s.total FROM old_mart.staged s JOIN old_customers c ON c.id = s.customer;
