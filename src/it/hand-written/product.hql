INSERT OVERWRITE TABLE dim_product
SELECT d.product_key, d.id, d.make, d.model, d.category, d.price, d.valid_from,
  if(d.is_current AND (s.price <> d.price OR s.category <> d.category), s.update_date, d.valid_to),
  if(s.price <> d.price OR s.category <> d.category, false, d.is_current)
FROM dim_product d
LEFT OUTER JOIN stage_product s ON s.id = d.id
UNION ALL
SELECT top_key + row_number() OVER (ORDER BY s.id), s.id, s.make, s.model, s.category, s.price,
  if(d.id IS NULL, '1900-01-01 00:00:00.0', s.update_date), '9999-12-31 00:00:00.0', true
FROM stage_product s
LEFT OUTER JOIN (SELECT * FROM dim_product WHERE is_current) d ON d.id = s.id
CROSS JOIN (SELECT coalesce(max(product_key), 0) AS top_key FROM dim_product) used
WHERE d.id IS NULL OR s.price <> d.price OR s.category <> d.category;
