package dev.howdah.model.spec;

import dev.howdah.model.RejectLimit;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parsers for the model's single values. Each gives empty for a text that it cannot read. */
public final class Scalars {
  public static final String DURATION_HINT =
      "Write a number and a unit, such as 90m, 2h or 3 days.";
  private static final Pattern DURATION =
      Pattern.compile("(?i)(\\d{1,6}) ?(s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?)");
  private static final Pattern LIMIT =
      Pattern.compile("(\\d{1,15})|(\\d{1,2}(?:\\.\\d{1,6})?|100) ?%");
  private static final DateTimeFormatter TIME_OF_DAY =
      new DateTimeFormatterBuilder()
          .parseCaseInsensitive()
          .appendPattern("[h[:mm][ ]a][H:mm[':00']]")
          .toFormatter(Locale.US);

  private Scalars() {}

  public static Optional<Duration> duration(String text) {
    Matcher matcher = DURATION.matcher(text);
    if (!matcher.matches()) {
      return Optional.empty();
    }
    ChronoUnit unit =
        switch (Character.toLowerCase(matcher.group(2).charAt(0))) {
          case 's' -> ChronoUnit.SECONDS;
          case 'm' -> ChronoUnit.MINUTES;
          case 'h' -> ChronoUnit.HOURS;
          default -> ChronoUnit.DAYS;
        };
    return Optional.of(Duration.of(Long.parseLong(matcher.group(1)), unit))
        .filter(duration -> duration.toDays() <= 3660);
  }

  public static Optional<Integer> number(String text, int least, int most) {
    return Optional.of(text)
        .filter(digits -> digits.matches("\\d{1,9}"))
        .map(Integer::valueOf)
        .filter(number -> number >= least && number <= most);
  }

  /** Only region names: Hive reads an offset or an abbreviation that it does not know as GMT. */
  static Optional<ZoneId> zone(String text) {
    return ZoneId.getAvailableZoneIds().stream()
        .filter(id -> id.equalsIgnoreCase(text.replace(' ', '_')))
        .findFirst()
        .map(id -> id.equals("UTC") ? ZoneOffset.UTC : ZoneId.of(id));
  }

  static Optional<LocalTime> timeOfDay(String text) {
    return attempt(() -> LocalTime.parse(text, TIME_OF_DAY));
  }

  static Optional<LocalDate> date(String text) {
    return attempt(() -> LocalDate.parse(text));
  }

  static Optional<Charset> charset(String text) {
    return attempt(() -> Charset.forName(text));
  }

  static Optional<Path> path(String text) {
    return attempt(
        () ->
            Path.of(
                text.replaceFirst(
                    "^~(?=/)", Matcher.quoteReplacement(System.getProperty("user.home")))));
  }

  static Optional<Character> delimiter(String text) {
    if (text.equals("\\t") || text.equalsIgnoreCase("tab")) {
      return Optional.of('\t');
    }
    return text.matches("[^\"\r\n]") ? Optional.of(text.charAt(0)) : Optional.empty();
  }

  static Optional<RejectLimit> rejectLimit(String text) {
    Matcher matcher = LIMIT.matcher(text);
    if (!matcher.matches()) {
      return Optional.empty();
    }
    return Optional.of(
        matcher.group(1) != null
            ? new RejectLimit(new BigDecimal(matcher.group(1)), RejectLimit.Unit.ROWS)
            : new RejectLimit(new BigDecimal(matcher.group(2)), RejectLimit.Unit.PERCENT));
  }

  private static <T> Optional<T> attempt(Supplier<T> parser) {
    try {
      return Optional.of(parser.get());
    } catch (DateTimeException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }
}
