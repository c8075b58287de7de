INSERT OVERWRITE TABLE dim_showroom
SELECT id, name, city, state, update_date
FROM (
  SELECT *, row_number() OVER (PARTITION BY id ORDER BY update_date DESC) AS age
  FROM (SELECT * FROM dim_showroom UNION ALL SELECT * FROM stage_showroom) every_row
) ranked
WHERE age = 1;
