INSERT OVERWRITE TABLE dim_customer
SELECT id, name, segment, city, state, update_date
FROM (
  SELECT *, row_number() OVER (PARTITION BY id ORDER BY update_date DESC) AS age
  FROM (SELECT * FROM dim_customer UNION ALL SELECT * FROM stage_customer) every_row
) ranked
WHERE age = 1;
