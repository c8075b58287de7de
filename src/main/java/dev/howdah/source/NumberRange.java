package dev.howdah.source;

import java.math.BigDecimal;

/**
 * What some numbers need of a type, and their sum.
 *
 * @param digits the most before the decimal mark
 * @param scale the most after it
 */
record NumberRange(int digits, int scale, boolean whole, boolean fitsLong, BigDecimal sum) {
  static final NumberRange EMPTY = new NumberRange(1, 0, true, true, BigDecimal.ZERO);
  static final int LONG_DIGITS = 18;

  static NumberRange of(BigDecimal number) {
    int digits = number.precision() - number.scale();
    return new NumberRange(
        digits,
        number.scale(),
        number.scale() <= 0 || number.stripTrailingZeros().scale() <= 0,
        digits <= LONG_DIGITS || number.toBigInteger().bitLength() < Long.SIZE,
        number);
  }

  NumberRange plus(NumberRange other) {
    return new NumberRange(
        Math.max(digits, other.digits),
        Math.max(scale, other.scale),
        whole && other.whole,
        fitsLong && other.fitsLong,
        sum.add(other.sum));
  }
}
