SET hive.exec.dynamic.partition.mode=nonstrict;
SET hive.exec.max.dynamic.partitions=10000;
SET hive.exec.max.dynamic.partitions.pernode=10000;

-- Rewrites only the days that the import touched.
WITH arrived AS (
  SELECT *, cast(unit_price * quantity - discount AS decimal(12,2)) AS net_amount, cast(to_date(txn_date) AS string) AS event_date
  FROM keyed_sales
)
INSERT OVERWRITE TABLE fact_sales PARTITION (event_date)
SELECT id, product_id, customer_id, showroom_id, quantity, discount, txn_date, update_date, product_key, unit_price, net_amount, event_date
FROM (
  SELECT *, row_number() OVER (PARTITION BY id ORDER BY update_date DESC) AS age
  FROM (
    SELECT * FROM arrived
    UNION ALL
    SELECT f.* FROM fact_sales f JOIN (SELECT DISTINCT event_date FROM arrived) touched ON f.event_date = touched.event_date
  ) every_row
) ranked
WHERE age = 1;
