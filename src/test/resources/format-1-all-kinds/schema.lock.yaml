# Written by 'howdah sync'. Keep it in version control with the model.
format: 1
tables:
  car:
    origin: db.car
    source_name: car
    primary_key: [id]
    columns:
      - {name: id, type: integer}
      - {name: price, type: integer}
      - {name: changed, type: timestamp}
  car_history:
    origin: db.car_history
    source_name: car_history
    primary_key: [sk]
    columns:
      - {name: sk, type: integer}
      - {name: id, type: integer}
      - {name: price, type: integer}
      - {name: start_at, type: timestamp}
      - {name: end_at, type: timestamp}
  days:
    origin: calendar
    primary_key: [day_date]
    columns:
      - {name: day_date, type: date}
      - {name: year, type: int}
      - {name: quarter, type: int}
      - {name: month, type: int}
      - {name: month_name, type: string}
      - {name: day_of_month, type: int}
      - {name: day_of_year, type: int}
      - {name: day_of_week, type: int}
      - {name: day_name, type: string}
      - {name: iso_year, type: int}
      - {name: iso_week, type: int}
      - {name: is_weekend, type: boolean}
  event:
    origin: db.event
    source_name: event
    primary_key: [id]
    columns:
      - {name: id, type: integer}
      - {name: score, type: "character varying"}
  hit:
    origin: "log: time, page at time"
    primary_key: [line_id]
    columns:
      - {name: time, type: timestamp}
      - {name: page, type: string}
      - {name: line_id, type: string}
  rate:
    origin: rates.csv
    primary_key: []
    columns:
      - {name: code, type: string}
      - {name: rate, type: "decimal(18,2)"}
  region:
    origin: db.region
    source_name: region
    primary_key: [id]
    columns:
      - {name: id, type: integer}
      - {name: name, type: "character varying"}
  revenue:
    origin: "lake: SELECT event_date, sum(total) AS total FROM sale GROUP BY event_date"
    primary_key: []
    columns:
      - {name: event_date, type: string}
      - {name: total, type: bigint}
  sale:
    origin: db.sale
    source_name: sale
    primary_key: [id]
    columns:
      - {name: id, type: integer}
      - {name: car, type: integer}
      - {name: quantity, type: integer}
      - {name: sold, type: timestamp}
      - {name: changed, type: timestamp}
  shop:
    origin: db.shop
    source_name: shop
    primary_key: [id]
    columns:
      - {name: id, type: integer}
      - {name: city, type: "character varying"}
      - {name: fax, type: "character varying", dropped: true}
      - {name: changed, type: timestamp}
  shop_log:
    origin: db.shop
    source_name: shop
    primary_key: [id]
    columns:
      - {name: id, type: integer}
      - {name: city, type: "character varying"}
      - {name: fax, type: "character varying", dropped: true}
      - {name: changed, type: timestamp}
  shop_mirror:
    origin: db.shop
    source_name: shop
    primary_key: [id]
    columns:
      - {name: id, type: integer}
      - {name: city, type: "character varying"}
      - {name: fax, type: "character varying", dropped: true}
      - {name: changed, type: timestamp}
  tag:
    origin: db.tag
    source_name: tag
    primary_key: []
    columns:
      - {name: name, type: "character varying"}
