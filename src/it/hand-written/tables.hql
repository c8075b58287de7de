-- Run once, before the first load.
CREATE EXTERNAL TABLE stage_showroom (id int, name string, city string, state string, update_date timestamp)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' LOCATION '/hand-written/stage/showroom';
CREATE EXTERNAL TABLE stage_customer (id int, name string, segment string, city string, state string, update_date timestamp)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' LOCATION '/hand-written/stage/customer';
CREATE EXTERNAL TABLE stage_product (id int, make string, model string, category string, price decimal(10,2), update_date string)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' LOCATION '/hand-written/stage/product';
CREATE EXTERNAL TABLE keyed_sales (id int, product_id int, customer_id int, showroom_id int, quantity int, discount decimal(10,2),
  txn_date timestamp, update_date timestamp, product_key bigint, unit_price decimal(10,2))
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' LOCATION '/hand-written/keyed/sales';
CREATE EXTERNAL TABLE keyed_stocks (id int, product_id int, showroom_id int, quantity int, stock_date date,
  update_date timestamp, product_key bigint, unit_price decimal(10,2))
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' LOCATION '/hand-written/keyed/stocks';

CREATE EXTERNAL TABLE dim_showroom (id int, name string, city string, state string, update_date timestamp)
STORED AS PARQUET LOCATION '/hand-written/dim_showroom';
CREATE EXTERNAL TABLE dim_customer (id int, name string, segment string, city string, state string, update_date timestamp)
STORED AS PARQUET LOCATION '/hand-written/dim_customer';
-- Text, so that Pig reads it as it is.
CREATE EXTERNAL TABLE dim_product (product_key bigint, id int, make string, model string, category string, price decimal(10,2),
  valid_from string, valid_to string, is_current boolean)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' LOCATION '/hand-written/dim_product';
CREATE EXTERNAL TABLE fact_sales (id int, product_id int, customer_id int, showroom_id int, quantity int, discount decimal(10,2),
  txn_date timestamp, update_date timestamp, product_key bigint, unit_price decimal(10,2), net_amount decimal(12,2))
PARTITIONED BY (event_date string) STORED AS PARQUET LOCATION '/hand-written/fact_sales';
CREATE EXTERNAL TABLE fact_stocks (id int, product_id int, showroom_id int, quantity int, stock_date date,
  update_date timestamp, product_key bigint, unit_price decimal(10,2), stock_value decimal(14,2))
PARTITIONED BY (event_date string) STORED AS PARQUET LOCATION '/hand-written/fact_stocks';
