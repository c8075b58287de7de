package dev.howdah.local;

import dev.howdah.testing.Project;
import java.io.IOException;

/** Tables over the sample's source with the kinds, options and types that the sample lacks. */
final class EveryKind {
  private static final String TABLES =
      """
      appended:
        {kind: append, from: oltp.sales, increasing: id, max_rejects: 50%, format: orc,
         types: {discount: "decimal(5,1)"}, checks: [{sql: quantity < 2, on_fail: reject}]}
      keyless:
        kind: copy
        source: oltp
        query: >-
          SELECT city, CAST(id AS REAL) AS a_float, CAST(id AS DOUBLE) AS a_double, id > 1 AS a_flag,
          CAST(id AS BIGINT) AS a_long, CAST(state AS VARBINARY) AS bytes, CAST(update_date AS DATE) AS a_day,
          CAST(id AS VARCHAR) AS digits, update_date FROM showroom
        types: {digits: int}
        max_rejects: 5
        checks: [{unique: [city, a_long], on_fail: warn}]
      pruned:
        {kind: scd1, from: oltp.customer, deletes: apply, surrogate_key: pruned_key, where: id < 9,
         max_rejects: 1, checks: [{unique: name, on_fail: reject}, {not_null: city}]}
      logged:
        {kind: scd1, from: oltp.product, merge: append, deletes: apply, changed_at: update_date,
         key: [make, model], tie_break: id}
      versioned:
        {kind: scd2, from: oltp.product, deletes: apply, format: orc, checks: [{unique: model}]}
      purged:
        kind: fact
        from: oltp.sales
        deletes: apply
        event_time: txn_date
        lookups:
          pruned_key: {dimension: pruned, by: customer_id, take: {city: city}}
          versioned_key: {dimension: versioned, by: product_id, as_of: update_date}
          day: {dimension: dim_date, by: txn_date, take: {day_name: day_name}}
        checks: [{unique: [customer_id, txn_date], on_fail: reject}]
      days: {kind: calendar, first: 2026-01-01, last: 2026-12-31}
      adopted:
        kind: scd2
        from: oltp.sales
        key: product_id
        history: {surrogate_key: id, valid_from: txn_date, valid_to: update_date, end: inclusive}
      clocked:
        kind: log
        path: logs
        pattern: '(?<time>.*)'
        event_time: {column: time, format: "M/d/yyyy h:mm:ss.SSS a"}
        lookups: {day_key: {dimension: days, by: time}}
      counted: {kind: fact, from: oltp.stocks, increasing: id, event_time: stock_date}
      """;

  private EveryKind() {}

  static Project addTo(Project sample) throws IOException {
    return sample.edit("\ntables:\n", "\ntables:\n" + TABLES.indent(2));
  }
}
