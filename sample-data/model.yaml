# A car dealer's sales, from its MySQL database into a Hive star schema.
name: car_sales
database: sales_analytics
timezone: America/New_York
schedule: {daily_at: "02:00"}

sources:
  oltp:
    url: jdbc:mysql://db.example.com/sales
    user: etl
    password_file: secrets/oltp

tables:
  dim_date:
    kind: file
    path: dates.psv
    delimiter: "|"
    key: day_date

  # The newest row of each showroom, merged by Sqoop.
  dim_showroom:
    kind: scd1
    from: oltp.showroom
    changed_at: update_date
    merge: sqoop

  # The same for customers, without rewriting the whole table every day.
  dim_customer:
    kind: scd1
    from: oltp.customer
    changed_at: update_date
    merge: append

  # Every version of each product, so that a sale keeps the price of its time.
  dim_product:
    kind: scd2
    from: oltp.product
    changed_at: update_date
    surrogate_key: product_key
    track: [category, price]

  fact_sales:
    kind: fact
    from: oltp.sales
    changed_at: update_date
    event_time: txn_date
    exclude: [card_number]  # never leaves the source
    lookups:
      product_key: {dimension: dim_product, by: product_id, take: {unit_price: price}}
    derive:
      net_amount: {type: "decimal(12,2)", sql: unit_price * quantity - discount}
    checks:
      - {not_null: quantity}
      - {sql: net_amount >= 0, on_fail: warn}

  # Stock is valued at the price at the end of its day.
  fact_stocks:
    kind: fact
    from: oltp.stocks
    changed_at: update_date
    event_time: stock_date
    lookups:
      product_key: {dimension: dim_product, by: product_id, take: {unit_price: price}}
    derive:
      stock_value: {type: "decimal(14,2)", sql: unit_price * quantity}

  # The web server's access log. Each line loads once, whatever its file is renamed to.
  web_requests:
    kind: log
    path: logs/
    pattern: combined
    exclude: [ip]
    derive:
      product_id: {type: int, sql: "if(url RLIKE '^/cars/[0-9]', regexp_extract(url, '[0-9]{1,9}', 0), NULL)"}

  # How often each car was looked at, and how often it was bought.
  mart_interest:
    kind: sql
    needs: [web_requests, fact_sales, dim_product]
    query: |
      SELECT p.id AS product_id, concat(p.make, ' ', p.model) AS car,
        coalesce(v.page_views, 0) AS page_views, coalesce(s.cars_sold, 0) AS cars_sold
      FROM dim_product p
      LEFT OUTER JOIN (SELECT product_id, count(*) AS page_views FROM web_requests GROUP BY product_id) v ON v.product_id = p.id
      LEFT OUTER JOIN (SELECT product_id, sum(quantity) AS cars_sold FROM fact_sales GROUP BY product_id) s ON s.product_id = p.id
      WHERE p.is_current AND p.product_key <> -1

environments:
  prod:
    platform: apache
    oozie: http://oozie.example.com:11000/oozie
    name_node: hdfs://nn.example.com:8020
    resource_manager: rm.example.com:8032
    hive: jdbc:hive2://hive.example.com:10000
    root: /user/etl/car_sales
    notify: [data-team@example.com]
    sources:
      oltp: {password_file: /user/etl/oltp.password}
