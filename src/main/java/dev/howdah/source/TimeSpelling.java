package dev.howdah.source;

import dev.howdah.model.Origin.File.DateOrder;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads dates and times as people and spreadsheets write them. Month names are English. */
final class TimeSpelling {
  static final Conventions<DateOrder> ORDERS =
      new Conventions<>(
          DateOrder.DMY,
          DateOrder.MDY,
          "date_order",
          order -> order.name().toLowerCase(Locale.ROOT));

  private static final Pattern CLOCK =
      Pattern.compile(
          "(?i)(?:T|,? +)(?<hour>\\d\\d?):(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9}))?)?"
              + " ?(?:(?<half>[ap])\\.?m\\.?)? ?(?<offset>Z|UTC|GMT|[-+]\\d\\d(?::?\\d\\d)?)?$");
  private static final Pattern WEEKDAY =
      Pattern.compile("(?i)^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? +");
  private static final Pattern SHORT_YEAR =
      Pattern.compile(
          "(?i)\\d\\d?([/-])\\d\\d?\\1\\d\\d|\\d\\d\\.\\d\\d\\.\\d\\d|\\d\\d?[ -][a-z]{3}[ -]\\d\\d");
  private static final String YEAR = "(?<year>(?!0000)\\d{4})";
  private static final String DAY = "(?<day>\\d\\d?)(?:st|nd|rd|th)?";
  private static final String MONTH = "(?<month>\\d\\d?)";
  private static final String MONTH_NAME = "(?<month>[a-z]{3,9})";
  private static final Pattern DAY_FIRST = date(DAY, MONTH, YEAR);
  private static final Pattern MONTH_FIRST = date(MONTH, DAY, YEAR);
  private static final List<Pattern> UNMISTAKABLE =
      List.of(
          date(YEAR, MONTH, DAY),
          date(YEAR, MONTH_NAME, DAY),
          date(DAY, MONTH_NAME, YEAR),
          date(MONTH_NAME, DAY, YEAR),
          Pattern.compile(YEAR + "(?<month>\\d\\d)(?<day>\\d\\d)"));
  private static final Pattern SERIAL = Pattern.compile("[1-9]\\d{4}(?:[.,]\\d{1,15})?");
  private static final LocalDateTime DAY_ZERO = LocalDateTime.of(1899, 12, 30, 0, 0);
  private static final BigDecimal SECONDS_A_DAY = BigDecimal.valueOf(86_400);
  private static final int MOST_REMEMBERED = 50_000;
  private static final Map<String, Readings<DateOrder, LocalDate>> DAYS = new ConcurrentHashMap<>();

  /** A value as written: a day, perhaps with a time, perhaps with an offset. */
  record Moment(LocalDate day, Optional<LocalTime> time, Optional<ZoneOffset> offset) {
    LocalDateTime in(ZoneId zone) {
      LocalDateTime written = day.atTime(time.orElse(LocalTime.MIDNIGHT));
      return offset
          .map(from -> written.atOffset(from).atZoneSameInstant(zone).toLocalDateTime())
          .orElse(written);
    }

    @Override
    public String toString() {
      return day.toString();
    }
  }

  private TimeSpelling() {}

  private static Pattern date(String... parts) {
    return Pattern.compile(String.join("(?:[-/]|[.,]? |[.,])", parts), Pattern.CASE_INSENSITIVE);
  }

  static Readings<DateOrder, Moment> read(String value) {
    Optional<Matcher> clock = clock(value);
    Readings<DateOrder, LocalDate> days = days(dayPart(value, clock));
    try {
      Optional<LocalTime> time = clock.map(TimeSpelling::time);
      Optional<ZoneOffset> offset =
          clock
              .map(found -> found.group("offset"))
              .map(
                  text ->
                      Character.isLetter(text.charAt(0)) ? ZoneOffset.UTC : ZoneOffset.of(text));
      return ORDERS.readings(
          days.first().map(day -> new Moment(day, time, offset)),
          days.second().map(day -> new Moment(day, time, offset)));
    } catch (DateTimeException e) {
      return ORDERS.underBoth(Optional.empty());
    }
  }

  /** Whether the value would be a date in some century. */
  static boolean lacksCentury(String value) {
    String day = dayPart(value, clock(value));
    return SHORT_YEAR.matcher(day).matches()
        && read(new StringBuilder(value).insert(day.length() - 2, "20").toString())
            .any()
            .isPresent();
  }

  static SourceException noCentury(FileColumn column, FileColumn.Cell cell) {
    return column.doubt(
        cell,
        "has no century; save years with four digits, or keep the text with "
            + column.typesKey("string"));
  }

  /**
   * A spreadsheet's count of days, which it saves when a cell has lost its date format. Only five
   * digits count, so that a year or yyyyMM is never taken for one.
   */
  static Optional<Moment> serial(String value) {
    if (!SERIAL.matcher(value).matches()) {
      return Optional.empty();
    }
    BigDecimal days = new BigDecimal(value.replace(',', '.'));
    // Fewer than nine decimals of a day do not tell the millisecond.
    BigDecimal seconds =
        days.multiply(SECONDS_A_DAY).setScale(days.scale() < 9 ? 0 : 3, RoundingMode.HALF_UP);
    LocalDateTime time = DAY_ZERO.plus(seconds.movePointRight(3).longValue(), ChronoUnit.MILLIS);
    return Optional.of(
        new Moment(time.toLocalDate(), Optional.of(time.toLocalTime()), Optional.empty()));
  }

  /** The search starts just before the first colon, since one from the front is slow. */
  private static Optional<Matcher> clock(String value) {
    int start = value.indexOf(':') - 1;
    while (start > 0 && Character.isDigit(value.charAt(start))) {
      start--;
    }
    while (start > 0 && " ,".indexOf(value.charAt(start - 1)) >= 0) {
      start--;
    }
    if (start < 0) {
      return Optional.empty();
    }
    Matcher clock = CLOCK.matcher(value);
    return clock.find(start) ? Optional.of(clock) : Optional.empty();
  }

  private static String dayPart(String value, Optional<Matcher> clock) {
    return clock.map(found -> value.substring(0, found.start())).orElse(value);
  }

  /** Remembers its answers, since a large file repeats a few thousand days. */
  private static Readings<DateOrder, LocalDate> days(String written) {
    if (DAYS.size() > MOST_REMEMBERED) {
      DAYS.clear();
    }
    return DAYS.computeIfAbsent(written, TimeSpelling::parseDays);
  }

  private static Readings<DateOrder, LocalDate> parseDays(String written) {
    String day = WEEKDAY.matcher(written).replaceFirst("");
    return UNMISTAKABLE.stream()
        .filter(pattern -> pattern.matcher(day).matches())
        .findFirst()
        .map(pattern -> ORDERS.underBoth(day(day, pattern)))
        .orElseGet(() -> ORDERS.readings(day(day, DAY_FIRST), day(day, MONTH_FIRST)));
  }

  private static Optional<LocalDate> day(String written, Pattern spelling) {
    Matcher date = spelling.matcher(written);
    try {
      return date.matches()
          ? Optional.of(
              LocalDate.of(
                  Integer.parseInt(date.group("year")),
                  month(date.group("month")),
                  Integer.parseInt(date.group("day"))))
          : Optional.empty();
    } catch (DateTimeException e) {
      return Optional.empty();
    }
  }

  private static Month month(String text) {
    return Character.isDigit(text.charAt(0))
        ? Month.of(Integer.parseInt(text))
        : Stream.of(Month.values())
            .filter(month -> month.name().startsWith(text.toUpperCase(Locale.ROOT)))
            .findFirst()
            .orElseThrow(() -> new DateTimeException("no month is called " + text));
  }

  private static LocalTime time(Matcher clock) {
    int hour = Integer.parseInt(clock.group("hour"));
    if (clock.group("half") != null) {
      if (hour > 12) {
        throw new DateTimeException("half a day has no hour " + hour);
      }
      hour = hour % 12 + (clock.group("half").equalsIgnoreCase("p") ? 12 : 0);
    }
    String fraction = clock.group("fraction");
    return LocalTime.of(
        hour,
        Integer.parseInt(clock.group("minute")),
        Integer.parseInt(Optional.ofNullable(clock.group("second")).orElse("0")),
        fraction == null ? 0 : Integer.parseInt((fraction + "00000000").substring(0, 9)));
  }
}
