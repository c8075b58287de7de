package dev.howdah.render.arithmetic;

import dev.howdah.model.LakeType;
import java.math.BigInteger;
import java.util.List;

/**
 * What is known of an expression's type.
 *
 * @param bits the magnitude is at most 2^bits; for a decimal, that of its unscaled value
 */
record NumericType(Category category, int bits) {
  /** In the order in which Hive promotes them. */
  enum Category {
    NULL,
    INT,
    /** An int as the user wrote it, which the rewrite computes as a bigint. */
    WIDENED_INT,
    BIGINT,
    DECIMAL,
    OTHER
  }

  static final NumericType NULL = new NumericType(Category.NULL, 0);
  static final NumericType INT = new NumericType(Category.INT, Integer.SIZE - 1);
  static final NumericType BIGINT = new NumericType(Category.BIGINT, Long.SIZE - 1);
  static final NumericType OTHER = new NumericType(Category.OTHER, 0);
  static final NumericType MAX_DECIMAL = ofDecimal(LakeType.Decimal.MAX_PRECISION);

  static NumericType of(LakeType type) {
    if (type instanceof LakeType.Decimal decimal) {
      return ofDecimal(decimal.precision());
    }
    if (type == LakeType.Simple.INT) {
      return INT;
    }
    return type == LakeType.Simple.BIGINT ? BIGINT : OTHER;
  }

  /** The type of a token that is no column. */
  static NumericType ofLiteral(String word) {
    if (word.matches("\\d{1,19}l?")) {
      int bits = new BigInteger(word.replace("l", "")).bitLength();
      if (bits <= BIGINT.bits) {
        boolean isBigint = word.endsWith("l") || bits > INT.bits;
        return new NumericType(isBigint ? Category.BIGINT : Category.INT, bits);
      }
    }
    if (word.matches("\\d{1,18}\\.\\d{0,19}(bd)?")) {
      return ofDecimal(word.length());
    }
    return word.equals("null") ? NULL : OTHER;
  }

  /** The type that Hive gives to a choice among values of these types. */
  static NumericType findCommonType(List<NumericType> types) {
    return types.stream()
        .reduce(
            NULL,
            (left, right) ->
                new NumericType(
                    left.category.compareTo(right.category) > 0 ? left.category : right.category,
                    Math.max(left.bits, right.bits)));
  }

  private static NumericType ofDecimal(int precision) {
    return new NumericType(Category.DECIMAL, BigInteger.TEN.pow(precision).bitLength());
  }

  boolean isInteger() {
    return category == Category.INT
        || category == Category.WIDENED_INT
        || category == Category.BIGINT;
  }
}
