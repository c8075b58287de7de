# Written by 'howdah sync'. Keep it in version control with the model.
format: 1
tables:
  car:
    origin: db.car
    source_name: car
    primary_key: [id]
    columns:
      - {name: id, type: integer}
      - {name: price, type: "decimal(9,2)"}
      - {name: changed, type: timestamp}
  newest:
    origin: db.car
    source_name: car
    primary_key: [id]
    columns:
      - {name: id, type: integer}
      - {name: price, type: "decimal(9,2)"}
      - {name: changed, type: timestamp}
  sale:
    origin: db.sale
    source_name: sale
    primary_key: [id]
    columns:
      - {name: id, type: integer}
      - {name: car, type: integer}
      - {name: sold, type: timestamp}
