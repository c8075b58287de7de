package dev.howdah.transfer.exporting;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.transfer.db.Column;
import dev.howdah.transfer.row.Kind;
import dev.howdah.transfer.row.Numbers;
import dev.howdah.transfer.row.Spelling;
import dev.howdah.transfer.row.Times;
import dev.howdah.transfer.row.UnfitValue;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** Turns a file's value into that of a column. */
@FunctionalInterface
interface Conversion {
  byte[] apply(byte[] value) throws UnfitValue;

  /** For a text file, in which a binary value is hexadecimal. */
  static Conversion fromText(Column column) {
    return column.kind() == Kind.BINARY
        ? refusing(column, Spelling::parseBinary)
        : from(Kind.TEXT, column, Times.local());
  }

  static Conversion from(Kind source, Column column, Times times) {
    Kind kind = column.kind();
    if (kind.isTemporal() && source == Kind.INTEGER) {
      return refusing(
          column,
          value -> Numbers.text(times.fromMillis(Long.parseLong(new String(value, UTF_8)), kind)));
    }
    return switch (kind) {
      case BOOLEAN, INTEGER -> refusing(column, Conversion::number);
      // The shortest text of the largest float is, as a double, too large for one.
      case FLOAT ->
          refusing(
              column,
              value -> Numbers.text(asFloat(Double.parseDouble(new String(value, UTF_8)), value)));
      case DATE, DATETIME -> refusing(column, value -> onWallClock(value, times));
      case TEXT -> source == Kind.BOOLEAN ? value -> Numbers.text(value[0] == '1') : value -> value;
      default -> value -> value;
    };
  }

  private static double asFloat(double number, byte[] text) {
    float narrow = Float.parseFloat(new String(text, UTF_8));
    return Float.isInfinite(narrow) ? number : narrow;
  }

  private static byte[] number(byte[] value) {
    if (value.length > 0 && value[0] <= '9') {
      return value;
    }
    return switch (new String(value, UTF_8).toLowerCase(Locale.ROOT)) {
      case "true", "t", "yes", "on" -> Numbers.text(1);
      case "false", "f", "no", "off" -> Numbers.text(0);
      default -> throw new IllegalArgumentException();
    };
  }

  private static byte[] onWallClock(byte[] value, Times times) {
    if (!Times.isInUtc(value)) {
      return value;
    }
    Instant instant = Times.parse(new String(value, UTF_8)).toInstant(ZoneOffset.UTC);
    return Numbers.text(Times.text(times.wallClock(instant)));
  }

  private static Conversion refusing(Column column, UnaryOperator<byte[]> conversion) {
    return value -> {
      try {
        return conversion.apply(value);
      } catch (IllegalArgumentException | DateTimeException e) {
        throw new UnfitValue(column.label(), value, column.typeName());
      }
    };
  }
}
