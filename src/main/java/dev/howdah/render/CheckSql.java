package dev.howdah.render;

import dev.howdah.model.Check;
import dev.howdah.model.Column;
import dev.howdah.render.arithmetic.CheckedExpression;
import java.util.List;

/**
 * A check as a condition on one row.
 *
 * @param unique the columns of a unique check, whose contested values the template joins in
 */
public record CheckSql(
    String label, String onFail, String violated, List<ColumnSql> unique, String alias) {
  static CheckSql of(Check check, int number, List<Column> columns) {
    String alias = "contested_" + number;
    List<ColumnSql> unique =
        check.rule() instanceof Check.Unique rule ? ColumnSql.of(rule.columns()) : List.of();
    String violated;
    if (check.rule() instanceof Check.NotNull rule) {
      violated = ColumnSql.of(rule.column()) + " IS NULL";
    } else if (check.rule() instanceof Check.Sql rule) {
      CheckedExpression condition =
          CheckedExpression.of(HiveQl.expression(rule.condition()), columns);
      violated =
          condition.overflow().map(overflow -> overflow + " OR ").orElse("")
              + "NOT coalesce("
              + condition.sql()
              + ", true)";
    } else {
      violated = "(" + alias + ".`_1` IS NOT NULL AND `_outcome` <> 'superseded')";
    }
    return new CheckSql(
        HiveQl.literal("check '" + check.rule().label() + "' does not hold"),
        check.onFail().name(),
        violated,
        unique,
        alias);
  }
}
