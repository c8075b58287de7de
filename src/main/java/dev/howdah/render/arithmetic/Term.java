package dev.howdah.render.arithmetic;

import dev.howdah.render.arithmetic.NumericType.Category;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A rewritten subexpression.
 *
 * @param sql with the space that preceded it
 * @param overflows conditions, each of which is true for a row in which a part overflows
 * @param estimate for a chain of +, - and * that has no overflow condition yet, its value computed
 *     in doubles. Such a chain is exact modulo 2^64, so only its final value needs a check
 */
record Term(String sql, NumericType type, List<String> overflows, Optional<String> estimate) {
  static Term of(String sql, NumericType type) {
    return new Term(sql, type, List.of(), Optional.empty());
  }

  /** A term that evaluates all the given operands. */
  static Term of(String sql, NumericType type, List<Term> operands) {
    return new Term(
        sql,
        type,
        operands.stream().flatMap(operand -> operand.endChain().overflows.stream()).toList(),
        Optional.empty());
  }

  /** Concatenates two pieces of SQL without fusing their words. */
  static String concat(String left, String right) {
    boolean fuses =
        !left.isEmpty()
            && !right.isEmpty()
            && Character.isLetterOrDigit(left.charAt(left.length() - 1))
            && right.startsWith("cast(");
    return left + (fuses ? " " : "") + right;
  }

  Term withSql(String newSql) {
    return new Term(newSql, type, overflows, estimate);
  }

  Term applyOperator(String operator, Term right) {
    NumericType common = NumericType.findCommonType(List.of(type, right.type));
    String symbol = operator.strip();
    if (common.category() == Category.OTHER || !List.of("+", "-", "*").contains(symbol)) {
      NumericType result = symbol.equals("/") ? NumericType.OTHER : common;
      if (symbol.equalsIgnoreCase("div")) {
        result = NumericType.BIGINT;
      }
      return of(concat(sql + operator, right.sql), result, List.of(this, right));
    }
    // The sum of two decimals may need the integer digits of one and the scale of the other.
    int bits =
        symbol.equals("*") || !common.isInteger()
            ? type.bits() + right.type.bits()
            : common.bits() + 1;
    boolean widens = common.category() == Category.INT && bits >= NumericType.INT.bits();
    Term first = common.isInteger() || !type.isInteger() ? this : endChain();
    Term second = common.isInteger() || !right.type.isInteger() ? right : right.endChain();
    return new Term(
        concat((widens ? castTo("bigint") : sql) + operator, right.sql),
        new NumericType(widens ? Category.WIDENED_INT : common.category(), bits),
        Stream.concat(first.overflows.stream(), second.overflows.stream()).toList(),
        Optional.of("(" + first.getEstimate() + " " + symbol + " " + second.getEstimate() + ")"));
  }

  /** The lowest value of an integer type has no negation in that type. */
  Term applySign(String sign) {
    if (!sign.endsWith("-") || !type.isInteger()) {
      return of(sign + sql, type, List.of(this));
    }
    boolean widens = type.equals(NumericType.INT);
    return new Term(
        sign + (widens ? castTo("bigint") : sql),
        new NumericType(widens ? Category.WIDENED_INT : type.category(), type.bits()),
        overflows,
        Optional.of("(0 - " + getEstimate() + ")"));
  }

  /** Adds the overflow condition of a chain whose value may exceed its type. */
  Term endChain() {
    if (estimate.isEmpty()) {
      return this;
    }
    String value = "(" + sql.strip() + ")";
    Term ended = new Term(sql, type, overflows, Optional.empty());
    if (type.isInteger() && type.bits() >= NumericType.BIGINT.bits()) {
      // A wrapped value is off by a multiple of 2^64, which is far above the estimate's rounding.
      return ended.addOverflow(
          "abs(" + estimate.get() + " - " + value + ") > 1E18", NumericType.BIGINT);
    }
    // Hive gives NULL for a decimal of more than 38 digits.
    return type.category() == Category.DECIMAL && type.bits() > NumericType.MAX_DECIMAL.bits()
        ? ended.addOverflow(
            value + " IS NULL AND " + estimate.get() + " IS NOT NULL", NumericType.MAX_DECIMAL)
        : ended;
  }

  /** Gives a widened value its written type again, for a function that may take no bigint. */
  Term restoreInt() {
    return type.category() == Category.WIDENED_INT
        ? requireIntRange().withSql(castTo("int"))
        : this;
  }

  /** The same SQL, as the operand of a cast to int, which would wrap. */
  Term requireIntRange() {
    return type.isInteger() && type.category() != Category.INT
        ? endChain()
            .addOverflow(
                "(" + sql.strip() + ") NOT BETWEEN -2147483648L AND 2147483647L", NumericType.INT)
        : this;
  }

  private Term addOverflow(String condition, NumericType resultType) {
    return new Term(
        sql,
        resultType,
        Stream.concat(overflows.stream(), Stream.of(condition)).toList(),
        Optional.empty());
  }

  private String getEstimate() {
    // Hive 4 casts a decimal of more than about 20 digits to a NULL double.
    return estimate.orElseGet(() -> "1E0 * (" + sql.strip() + ")");
  }

  private String castTo(String typeName) {
    return (sql.startsWith(" ") ? " " : "") + "cast(" + sql.strip() + " AS " + typeName + ")";
  }
}
