package dev.howdah.transfer.row;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import java.util.HexFormat;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;

/** The text that Sqoop writes for a value, which is that of its Java type. */
public final class Spelling {
  private static final byte[] TRUE = "true".getBytes(US_ASCII);
  private static final byte[] FALSE = "false".getBytes(US_ASCII);
  private static final HexFormat SPACED_HEX = HexFormat.ofDelimiter(" ");
  private static final int WHOLE_SECONDS = "2000-01-01 00:00:00".length();

  private Spelling() {}

  public static byte[] of(Field field, byte[] value) throws UnfitValue {
    return switch (field.kind()) {
      case TEXT, DATE -> value;
      case INTEGER, DECIMAL -> Numbers.withoutZeroFill(value);
      case BOOLEAN -> Numbers.toBoolean(field, value) ? TRUE : FALSE;
      case FLOAT -> Numbers.text((float) Numbers.toDouble(field, value));
      case DOUBLE -> Numbers.spellDouble(field, value);
      case BINARY -> SPACED_HEX.formatHex(value).getBytes(US_ASCII);
      case TIME -> time(value);
      case DATETIME -> dateTime(value);
      case INSTANT -> instant(value);
    };
  }

  /** The bytes of a binary value's text. */
  public static byte[] parseBinary(byte[] text) {
    return HexFormat.of().parseHex(StringUtils.deleteWhitespace(new String(text, US_ASCII)));
  }

  private static byte[] time(byte[] value) {
    int point = ArrayUtils.indexOf(value, (byte) '.');
    if (point < 0) {
      return value;
    }
    int end = endOfFraction(value, point);
    return Arrays.copyOf(value, end == point + 1 ? point : end);
  }

  /** The fraction has no final zeros, but at least one digit. */
  private static byte[] dateTime(byte[] value) {
    if (value.length == WHOLE_SECONDS) {
      byte[] longer = Arrays.copyOf(value, WHOLE_SECONDS + 2);
      longer[WHOLE_SECONDS] = '.';
      longer[WHOLE_SECONDS + 1] = '0';
      return longer;
    }
    return value.length > WHOLE_SECONDS && value[WHOLE_SECONDS] == '.'
        ? Arrays.copyOf(value, endOfFraction(value, WHOLE_SECONDS + 1))
        : value;
  }

  private static byte[] instant(byte[] value) {
    // MySQL's zero timestamp and PostgreSQL's infinity are in no zone.
    boolean isTime = value.length >= WHOLE_SECONDS && !Times.isZero(value);
    return isTime && Character.isDigit(value[value.length - 1])
        ? ArrayUtils.add(value, (byte) 'Z')
        : value;
  }

  private static int endOfFraction(byte[] value, int lastKept) {
    int end = value.length;
    while (end > lastKept + 1 && value[end - 1] == '0') {
      end--;
    }
    return end;
  }
}
