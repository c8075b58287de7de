car: {kind: scd2, from: db.car, changed_at: changed}
newest: {kind: scd1, from: db.car, changed_at: changed, merge: append}
sale: {kind: fact, from: db.sale, increasing: id, event_time: sold, lookups: {car_key: {dimension: car, by: car}}}
