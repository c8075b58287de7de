package dev.howdah.dataloss;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Project;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DerivedArithmeticIT {
  private static final String SOURCE =
      "CREATE TABLE t (id INT PRIMARY KEY, qty INT, cents INT, big BIGINT, wide DECIMAL(38,0), sold DATE DEFAULT '2026-01-01');";

  /** An expression, and its exact value for the values of qty and cents. */
  private record Expression(String sql, Function<List<BigInteger>, BigInteger> evaluator) {}

  private final Random random = new Random(1);

  @Test
  void intProductIsWidenedAndOverflowOrLostFractionRejectsTheRow() throws Exception {
    Project project =
        new Project("derived_overflow")
            .sql(
                SOURCE
                    + """
                INSERT INTO t (id, qty, cents, big, wide) VALUES (1, 100000, 100000, 1, 1), (2, 2, 2, 4611686018427387904, 1),
                  (3, 3, 1, 1, 1), (4, 2147483646, 1, 1, 1), (5, 2, 1, 1, 1E37), (6, 2, 0, 4611686018427387903, 1), (7, NULL, 1, 1, 1)""")
            .tables(
                """
                sales:
                  kind: fact
                  from: db.t
                  event_time: sold
                  max_rejects: 9
                  checks: [{sql: qty * cents * 100 >= 0}]
                  derive:
                    total: {type: bigint, sql: qty * cents}
                    scaled: {type: bigint, sql: big * qty}
                    half: {type: int, sql: qty / 2}
                    due: {type: date, sql: "date_add(sold, if(qty > 200000, qty * 2, cents % 7 + 1))"}
                    squared: {type: double, sql: wide * wide}
                    guarded: {type: bigint, sql: "CASE WHEN big < 10 THEN big * 4 ELSE if(big < 10, big * 8, 0) END"}
                    third: {type: "decimal(12,2)", sql: cents / 3}""");

    project.run("2026-01-02T00:00Z").succeeded();

    assertThat(project.rows("SELECT id, total, scaled, half, due, guarded, third FROM sales"))
        .containsExactlyInAnyOrder(
            "1|10000000000|100000|50000|2026-01-07|4|33333.33",
            "6|0|9223372036854775806|1|2026-01-02|0|0.00",
            "7|NULL|NULL|NULL|2026-01-03|4|0.33");
    assertThat(project.rows("SELECT id, reason FROM sales_rejects"))
        .containsExactlyInAnyOrder(
            "2|Arithmetic overflow in the expression of column scaled",
            "3|column half (int) cannot hold 1.5",
            "4|Arithmetic overflow in the expression of column due",
            "5|Arithmetic overflow in the expression of column squared");
  }

  @Test
  void randomExpressionsGiveTheExactValueOrRejectTheRow() throws Exception {
    List<Expression> expressions = Stream.generate(() -> createExpression(2)).limit(8).toList();
    Project project = new Project("derived_random").sql(SOURCE);
    List<String> expected = new ArrayList<>();
    for (int id = 0; id < 100; id++) {
      List<BigInteger> row = List.of(createValue(), createValue());
      project.sql(
          "INSERT INTO t (id, qty, cents) VALUES (%d, %s, %s)"
              .formatted(id, row.get(0), row.get(1)));
      List<BigInteger> values =
          expressions.stream().map(expression -> expression.evaluator().apply(row)).toList();
      if (values.stream().allMatch(value -> value.bitLength() < Long.SIZE)) {
        expected.add(
            id + "|" + String.join("|", values.stream().map(BigInteger::toString).toList()));
      }
    }
    List<String> names =
        IntStream.range(0, expressions.size()).mapToObj(index -> "d" + index).toList();
    List<String> derived =
        IntStream.range(0, expressions.size())
            .mapToObj(
                index ->
                    "%s: {type: bigint, sql: \"%s\"}"
                        .formatted(names.get(index), expressions.get(index).sql()))
            .toList();
    project.tables(
        "sales: {kind: fact, from: db.t, event_time: sold, max_rejects: 100, derive: {%s}}"
            .formatted(String.join(", ", derived)));

    project.run("2026-01-02T00:00Z").succeeded();

    assertThat(expected).hasSizeBetween(20, 95);
    assertThat(project.rows("SELECT id, " + String.join(", ", names) + " FROM sales"))
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  private BigInteger createValue() {
    return BigInteger.valueOf(
        random.nextInt(20) == 0 ? Integer.MIN_VALUE : random.nextInt() >> random.nextInt(24));
  }

  private Expression createExpression(int depth) {
    if (depth == 0) {
      int index = random.nextInt(4);
      return new Expression(
          List.of("qty", "coalesce(cents, 0)", "-`qty`", "86400").get(index),
          row ->
              List.of(row.get(0), row.get(1), row.get(0).negate(), BigInteger.valueOf(86_400))
                  .get(index));
    }
    Expression left = createExpression(depth - 1);
    Expression right = createExpression(depth - 1);
    int index = random.nextInt(3);
    return new Expression(
        "(%s %s %s)".formatted(left.sql(), "+-*".charAt(index), right.sql()),
        row -> {
          BigInteger first = left.evaluator().apply(row);
          BigInteger second = right.evaluator().apply(row);
          return List.of(first.add(second), first.subtract(second), first.multiply(second))
              .get(index);
        });
  }
}
