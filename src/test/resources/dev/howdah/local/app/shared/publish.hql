SET hive.cbo.enable=false;
SET hive.vectorized.execution.enabled=false;
CREATE DATABASE engine_shop;
USE engine_shop;

CREATE TEMPORARY EXTERNAL TABLE named (id INT, name STRING, sold_at STRING)
STORED AS AVRO LOCATION '${data}/named';
CREATE EXTERNAL TABLE sales (id INT, name STRING, sold_at TIMESTAMP, sold_on DATE, recency INT)
STORED AS PARQUET TBLPROPERTIES ('parquet.compression' = 'SNAPPY');
CREATE TEMPORARY EXTERNAL TABLE candidate LIKE sales LOCATION '${data}/candidate';

FROM (SELECT *, row_number() OVER (ORDER BY sold_at DESC) AS recency FROM named) ranked
INSERT OVERWRITE TABLE candidate
  SELECT id, name, CAST(sold_at AS TIMESTAMP), CAST(substr(sold_at, 1, 10) AS DATE), recency
INSERT OVERWRITE DIRECTORY '${data}/count'
  SELECT count(*);

ALTER TABLE sales SET LOCATION '${data}/candidate';
