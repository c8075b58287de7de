package dev.howdah.transfer.row;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.core.io.NumberInput;
import java.math.BigDecimal;
import java.util.Arrays;
import org.apache.commons.lang3.ArrayUtils;

/** Reads numbers from their text, and spells them as Java does. */
public final class Numbers {
  private static final int DIGITS_THAT_ALWAYS_FIT = 18;

  /** Up to here, a decimal fraction is the shortest text of its own double. */
  private static final int EXACT_DIGITS = 15;

  /** Java uses an exponent from ten million up, and below a thousandth. */
  private static final int PLAIN_WHOLE_DIGITS = 7;

  private Numbers() {}

  public static boolean toBoolean(Field field, byte[] value) throws UnfitValue {
    long number = toLong(field, value);
    if (number != 0 && number != 1) {
      throw new UnfitValue(field, value);
    }
    return number == 1;
  }

  public static int toInt(Field field, byte[] value) throws UnfitValue {
    long number = toLong(field, value);
    if (number != (int) number) {
      throw new UnfitValue(field, value);
    }
    return (int) number;
  }

  public static long toLong(Field field, byte[] value) throws UnfitValue {
    int first = value.length > 0 && value[0] == '-' ? 1 : 0;
    if (value.length == first || value.length - first > DIGITS_THAT_ALWAYS_FIT) {
      return toLongSlowly(field, value);
    }
    long number = 0;
    for (int i = first; i < value.length; i++) {
      int digit = value[i] - '0';
      if (digit < 0 || digit > 9) {
        return toLongSlowly(field, value);
      }
      number = number * 10 + digit;
    }
    return first == 0 ? number : -number;
  }

  /** For the longest numbers, and such as 12.00 from a decimal column. */
  private static long toLongSlowly(Field field, byte[] value) throws UnfitValue {
    try {
      return new BigDecimal(new String(value, US_ASCII)).longValueExact();
    } catch (NumberFormatException | ArithmeticException e) {
      throw new UnfitValue(field, value);
    }
  }

  public static double toDouble(Field field, byte[] value) throws UnfitValue {
    try {
      String text = new String(value, US_ASCII);
      return field.kind() == Kind.FLOAT
          ? NumberInput.parseFloat(text, true)
          : NumberInput.parseDouble(text, true);
    } catch (NumberFormatException e) {
      throw new UnfitValue(field, value);
    }
  }

  public static byte[] text(Object number) {
    return number.toString().getBytes(US_ASCII);
  }

  static byte[] withoutZeroFill(byte[] value) {
    int first = 0;
    while (first + 1 < value.length && value[first] == '0' && value[first + 1] != '.') {
      first++;
    }
    return first == 0 ? value : Arrays.copyOfRange(value, first, value.length);
  }

  static byte[] spellDouble(Field field, byte[] value) throws UnfitValue {
    return isSpeltAsInJava(value) ? value : text(toDouble(field, value));
  }

  private static boolean isSpeltAsInJava(byte[] value) {
    int first = value.length > 0 && value[0] == '-' ? 1 : 0;
    int point = ArrayUtils.indexOf(value, (byte) '.');
    if (point <= first
        || point - first > PLAIN_WHOLE_DIGITS
        || value.length - first > EXACT_DIGITS) {
      return false;
    }
    for (int i = first; i < value.length; i++) {
      if (i != point && (value[i] < '0' || value[i] > '9')) {
        return false;
      }
    }
    int last = value.length - 1;
    boolean padded =
        value[first] == '0' && (point > first + 1 || value[Math.min(point + 1, last)] == '0');
    return last > point && value[last] != '0' && !padded;
  }
}
