package dev.howdah.source;

import dev.howdah.model.Origin.File.DecimalMark;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads numbers as people and spreadsheets write them. */
final class NumberSpelling {
  static final Conventions<DecimalMark> MARKS =
      new Conventions<>(
          DecimalMark.POINT, DecimalMark.COMMA, "decimal_mark", mark -> "\"" + mark + "\"");

  private static final Pattern WITH_POINT = pattern("\\.", ",");
  private static final Pattern WITH_COMMA = pattern(",", "\\.");
  private static final Pattern CURRENCY = Pattern.compile("^([-+(]?)\\p{Sc} ?| ?\\p{Sc}(?=\\)?$)");
  private static final Pattern CODE = Pattern.compile("-?0\\d.*|\\+[\\d ]{7,}|\\d+[eE]\\d+");
  private static final Pattern SHORTENED = Pattern.compile("\\d[.,]\\d{3,5}E\\+[1-9]\\d");
  private static final int GROUP = 3;

  private NumberSpelling() {}

  private static Pattern pattern(String mark, String separator) {
    // The second form of grouping is India's: 12,34,567.
    return Pattern.compile(
        "(?<sign>[-+]?)(?="
            + mark
            + "?\\d)(?<whole>\\d*+"
            + "|[1-9]\\d{0,2}(?<group>["
            + separator
            + " '’])\\d{3}(?:\\k<group>\\d{3}){0,20}|[1-9]\\d?(?:"
            + separator
            + "\\d\\d){1,20}"
            + separator
            + "\\d{3})"
            + "(?:"
            + mark
            + "(?<fraction>\\d++))?(?<exponent>[eE][-+]?\\d{1,3})?");
  }

  static Readings<DecimalMark, BigDecimal> read(String value) {
    int start = value.startsWith("-") ? 1 : 0;
    int mark = endOfDigits(value, start);
    if (mark > start && mark == value.length()) {
      return MARKS.underBoth(Optional.of(new BigDecimal(value)));
    }
    // Most numbers are plain, and the patterns would take several times as long over them.
    int decimals = value.length() - mark - 1;
    if (mark > start
        && decimals > 0
        && decimals != GROUP
        && endOfDigits(value, mark + 1) == value.length()) {
      if (value.charAt(mark) == '.') {
        return MARKS.readings(Optional.of(new BigDecimal(value)), Optional.empty());
      }
      if (value.charAt(mark) == ',') {
        return MARKS.readings(
            Optional.empty(), Optional.of(new BigDecimal(value.replace(',', '.'))));
      }
    }
    String signed = signed(value);
    return MARKS.readings(parse(signed, WITH_POINT), parse(signed, WITH_COMMA));
  }

  /** Whether a number is rather a postcode, a phone number or the like. */
  static boolean isCode(String value) {
    boolean starts = value.startsWith("0") || value.startsWith("-0") || value.startsWith("+");
    return (starts || value.indexOf('e') > 0 || value.indexOf('E') > 0)
        && CODE.matcher(value).matches();
  }

  /** Whether a spreadsheet has cut a long number, such as a barcode, down to 4.00638E+12. */
  static boolean isShortened(String value) {
    return value.indexOf('E') > 0 && SHORTENED.matcher(value).matches();
  }

  static SourceException lostDigits(FileColumn column, FileColumn.Cell cell) {
    return column.doubt(
        cell,
        "has lost digits in a spreadsheet; save the column with all of them, or accept it with "
            + column.typesKey("double"));
  }

  static OptionalInt currency(String value) {
    for (int index = 0; index < value.length(); index++) {
      if (Character.getType(value.charAt(index)) == Character.CURRENCY_SYMBOL) {
        return OptionalInt.of(value.charAt(index));
      }
    }
    return OptionalInt.empty();
  }

  /** Without its currency, and with any minus in front. */
  private static String signed(String value) {
    String bare = value.replace('\u2212', '-');
    if (currency(bare).isPresent()) {
      bare = CURRENCY.matcher(bare).replaceFirst("$1");
    }
    if (bare.startsWith("(") && bare.endsWith(")")) {
      return "-" + bare.substring(1, bare.length() - 1);
    }
    return bare.endsWith("-") ? "-" + bare.substring(0, bare.length() - 1) : bare;
  }

  private static int endOfDigits(String value, int start) {
    int end = start;
    while (end < value.length() && isDigit(value.charAt(end))) {
      end++;
    }
    return end;
  }

  private static boolean isDigit(char character) {
    return character >= '0' && character <= '9';
  }

  private static Optional<BigDecimal> parse(String signed, Pattern spelling) {
    Matcher number = spelling.matcher(signed);
    if (!number.matches()) {
      return Optional.empty();
    }
    String whole = number.group("whole");
    StringBuilder plain = new StringBuilder(number.group("sign"));
    for (int index = 0; index < whole.length(); index++) {
      if (isDigit(whole.charAt(index))) {
        plain.append(whole.charAt(index));
      }
    }
    Optional.ofNullable(number.group("fraction")).ifPresent(part -> plain.append('.').append(part));
    Optional.ofNullable(number.group("exponent")).ifPresent(plain::append);
    return Optional.of(new BigDecimal(plain.toString()));
  }
}
