# Written by 'howdah sync'. Keep it in version control with the model.
format: 1
tables:
  dim_customer:
    origin: oltp.customer
    source_name: customer
    primary_key: [id]
    columns:
      - {name: id, type: int}
      - {name: name, type: varchar, ignores: [case, trailing_spaces]}
      - {name: segment, type: varchar, ignores: [case, trailing_spaces]}
      - {name: city, type: varchar, ignores: [case, trailing_spaces]}
      - {name: state, type: varchar, ignores: [case, trailing_spaces]}
      - {name: update_date, type: datetime}
  dim_date:
    origin: dates.psv
    primary_key: []
    columns:
      - {name: day_date, type: date}
      - {name: day_name, type: string}
      - {name: month_name, type: string}
      - {name: calendar_quarter, type: bigint}
      - {name: calendar_year, type: bigint}
      - {name: is_weekend, type: boolean}
  dim_product:
    origin: oltp.product
    source_name: product
    primary_key: [id]
    columns:
      - {name: id, type: int}
      - {name: make, type: varchar, ignores: [case, trailing_spaces]}
      - {name: model, type: varchar, ignores: [case, trailing_spaces]}
      - {name: category, type: varchar, ignores: [case, trailing_spaces]}
      - {name: price, type: "decimal(10,2)"}
      - {name: update_date, type: datetime}
  dim_showroom:
    origin: oltp.showroom
    source_name: showroom
    primary_key: [id]
    columns:
      - {name: id, type: int}
      - {name: name, type: varchar, ignores: [case, trailing_spaces]}
      - {name: city, type: varchar, ignores: [case, trailing_spaces]}
      - {name: state, type: varchar, ignores: [case, trailing_spaces]}
      - {name: update_date, type: datetime}
  fact_sales:
    origin: oltp.sales
    source_name: sales
    primary_key: [id]
    columns:
      - {name: id, type: int}
      - {name: product_id, type: int}
      - {name: customer_id, type: int}
      - {name: showroom_id, type: int}
      - {name: quantity, type: int}
      - {name: discount, type: "decimal(10,2)"}
      - {name: card_number, type: varchar, ignores: [case, trailing_spaces]}
      - {name: txn_date, type: datetime}
      - {name: update_date, type: datetime}
  fact_stocks:
    origin: oltp.stocks
    source_name: stocks
    primary_key: [id]
    columns:
      - {name: id, type: int}
      - {name: product_id, type: int}
      - {name: showroom_id, type: int}
      - {name: quantity, type: int}
      - {name: stock_date, type: date}
      - {name: update_date, type: datetime}
  mart_interest:
    origin: "lake: SELECT p.id AS product_id, concat(p.make, ' ', p.model) AS car, coalesce(v.page_views, 0) AS page_views, coalesce(s.cars_sold, 0) AS cars_sold FROM dim_product p LEFT OUTER JOIN (SELECT product_id, count(*) AS page_views FROM web_requests GROUP BY product_id) v ON v.product_id = p.id LEFT OUTER JOIN (SELECT product_id, sum(quantity) AS cars_sold FROM fact_sales GROUP BY product_id) s ON s.product_id = p.id WHERE p.is_current AND p.product_key <> -1"
    primary_key: []
    columns:
      - {name: product_id, type: int}
      - {name: car, type: string}
      - {name: page_views, type: bigint}
      - {name: cars_sold, type: bigint}
  web_requests:
    origin: "log: combined at time"
    primary_key: [line_id]
    columns:
      - {name: ip, type: string}
      - {name: ident, type: string}
      - {name: remote_user, type: string}
      - {name: time, type: timestamp}
      - {name: method, type: string}
      - {name: url, type: string}
      - {name: protocol, type: string}
      - {name: status, type: int}
      - {name: bytes, type: bigint}
      - {name: referer, type: string}
      - {name: user_agent, type: string}
      - {name: line_id, type: string}
