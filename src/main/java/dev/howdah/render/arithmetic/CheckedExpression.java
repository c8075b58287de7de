package dev.howdah.render.arithmetic;

import dev.howdah.model.Column;
import java.util.List;
import java.util.Optional;

/**
 * A user's expression whose integer arithmetic is computed in 64 bits. Hive multiplies two ints as
 * an int, and wraps the result without an error.
 *
 * @param overflow a condition that is true for the rows in which the arithmetic still overflows
 */
public record CheckedExpression(String sql, Optional<String> overflow) {
  /**
   * Rewrites an expression.
   *
   * @param expression HiveQL that {@link dev.howdah.model.SqlFragment} accepts
   * @param columns the columns that it may name
   */
  public static CheckedExpression of(String expression, List<Column> columns) {
    Term term = new ExpressionParser(expression, columns).parseAll().endChain();
    return new CheckedExpression(
        term.sql(),
        Optional.of(String.join(" OR ", term.overflows()))
            .filter(condition -> !condition.isEmpty()));
  }
}
