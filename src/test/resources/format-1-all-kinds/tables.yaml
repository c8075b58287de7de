region: {kind: copy, from: db.region}
tag: {kind: copy, from: db.tag}
rate: {kind: file, path: rates.csv, key: code}
event: {kind: append, from: db.event, increasing: id, lookback: 0, max_rejects: 5, types: {score: int}}
shop: {kind: scd1, from: db.shop, changed_at: changed, surrogate_key: shop_key, format: orc}
shop_log: {kind: scd1, from: db.shop, changed_at: changed, merge: append}
shop_mirror: {kind: scd1, from: db.shop, changed_at: changed, merge: sqoop}
car: {kind: scd2, from: db.car, changed_at: changed}
car_history:
  kind: scd2
  from: db.car_history
  key: id
  history: {surrogate_key: sk, valid_from: start_at, valid_to: end_at}
days: {kind: calendar, first: 2022-01-01, last: 2022-01-05}
sale:
  kind: fact
  from: db.sale
  changed_at: changed
  event_time: sold
  lookups:
    car_key: {dimension: car, by: car, take: {price: price}}
    day_key: {dimension: days, by: sold}
  derive:
    total: {type: bigint, sql: price * quantity}
  checks: [{sql: quantity > 0, on_fail: reject}]
hit:
  kind: log
  path: logs/
  pattern: '(?<time>\S+ \S+) (?<page>\S+)'
  event_time: time
  max_rejects: 5
revenue: {kind: sql, query: "SELECT event_date, sum(total) AS total FROM sale GROUP BY event_date"}
