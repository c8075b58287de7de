SET hive.exec.dynamic.partition.mode=nonstrict;
SET hive.exec.max.dynamic.partitions=10000;
SET hive.exec.max.dynamic.partitions.pernode=10000;

-- Rewrites only the days that the import touched.
WITH arrived AS (
  SELECT *, cast(unit_price * quantity AS decimal(14,2)) AS stock_value, cast(stock_date AS string) AS event_date
  FROM keyed_stocks
)
INSERT OVERWRITE TABLE fact_stocks PARTITION (event_date)
SELECT id, product_id, showroom_id, quantity, stock_date, update_date, product_key, unit_price, stock_value, event_date
FROM (
  SELECT *, row_number() OVER (PARTITION BY id ORDER BY update_date DESC) AS age
  FROM (
    SELECT * FROM arrived
    UNION ALL
    SELECT f.* FROM fact_stocks f JOIN (SELECT DISTINCT event_date FROM arrived) touched ON f.event_date = touched.event_date
  ) every_row
) ranked
WHERE age = 1;
