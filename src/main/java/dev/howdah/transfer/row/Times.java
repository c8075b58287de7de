package dev.howdah.transfer.row;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Map;
import java.util.TimeZone;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Times as Sqoop keeps them in Avro and Parquet: milliseconds since 1970, with a wall clock's time
 * read in one zone.
 */
public final class Times {
  /** The file metadata that names the zone. Hive uses the same key. */
  public static final String ZONE_KEY = "writer.time.zone";

  private static final byte[] ZERO = "0000-00-00".getBytes(US_ASCII);
  private static final int DATE_LENGTH = ZERO.length;
  private static final int TIME_LENGTH = "00:00:00".length();
  private static final long MILLIS_A_DAY = 86_400_000;

  /** Before this year, Sqoop's calendar is the Julian one, and most readers' is not. */
  private static final int FIRST_GREGORIAN_YEAR = 1583;

  private final TimeZone zone;
  private final boolean named;

  private Times(TimeZone zone, boolean named) {
    this.zone = zone;
    this.named = named;
  }

  /** In the zone that a file names, or else in this JVM's. */
  public static Times in(@Nullable String zone) {
    return new Times(
        zone == null ? TimeZone.getDefault() : TimeZone.getTimeZone(zone), zone != null);
  }

  public static Times local() {
    return new Times(TimeZone.getDefault(), true);
  }

  public String zone() {
    return zone.getID();
  }

  /** What a file says about its times. Sqoop's files say nothing. */
  public Map<String, String> metadata() {
    return named ? Map.of(ZONE_KEY, zone()) : Map.of();
  }

  /** Sqoop counts even an instant from what the database session's clock shows. */
  public boolean hasTrueInstants() {
    return named;
  }

  /** Whether a number means the same time in both. */
  public boolean agreesWith(Times other) {
    return zone.hasSameRules(other.zone);
  }

  public static boolean isInUtc(byte[] value) {
    return value.length > 0 && value[value.length - 1] == 'Z';
  }

  /** Whether this is MySQL's all-zero date, which is in no zone. */
  public static boolean isZero(byte[] value) {
    return value.length >= DATE_LENGTH
        && Arrays.equals(value, 0, DATE_LENGTH, ZERO, 0, DATE_LENGTH);
  }

  /** The number that a field of the type long holds, whether it is a time or not. */
  public long toLong(Field field, byte[] value) throws UnfitValue {
    if (!field.kind().isTemporal()) {
      return Numbers.toLong(field, value);
    }
    try {
      return switch (isInUtc(value) ? Kind.INSTANT : field.kind()) {
        case DATE -> fromWallClock(day(value, value.length));
        case TIME -> fromWallClock(timeOfDay(value, 0));
        case INSTANT -> day(value, DATE_LENGTH) + timeOfDay(value, DATE_LENGTH + 1);
        default -> fromWallClock(day(value, DATE_LENGTH) + timeOfDay(value, DATE_LENGTH + 1));
      };
    } catch (DateTimeException e) {
      throw new UnfitValue(field, value);
    }
  }

  /** The text of a number that stands for a value of the given kind. */
  public String fromMillis(long millis, Kind kind) {
    if (kind == Kind.INSTANT && hasTrueInstants()) {
      return text(Instant.ofEpochMilli(millis));
    }
    // Not java.time, since Sqoop's own files count the days before 1583 as this class does.
    Calendar calendar = new GregorianCalendar(zone);
    calendar.setTimeInMillis(millis);
    LocalDateTime time =
        LocalDateTime.of(
            calendar.get(Calendar.YEAR),
            calendar.get(Calendar.MONTH) + 1,
            calendar.get(Calendar.DAY_OF_MONTH),
            calendar.get(Calendar.HOUR_OF_DAY),
            calendar.get(Calendar.MINUTE),
            calendar.get(Calendar.SECOND),
            calendar.get(Calendar.MILLISECOND) * 1_000_000);
    return switch (kind) {
      case DATE -> time.toLocalDate().toString();
      case TIME -> text(time.toLocalTime());
      default -> text(time);
    };
  }

  /** What this zone's clocks show at an instant. */
  public LocalDateTime wallClock(Instant instant) {
    return LocalDateTime.ofInstant(instant, zone.toZoneId());
  }

  public static String text(LocalTime time) {
    return DateTimeFormatter.ISO_LOCAL_TIME.format(time);
  }

  public static String text(LocalDateTime time) {
    return time.toLocalDate() + " " + text(time.toLocalTime());
  }

  public static String text(Instant instant) {
    return text(LocalDateTime.ofInstant(instant, ZoneOffset.UTC)) + "Z";
  }

  public static LocalDateTime parse(String text) {
    String iso = StringUtils.stripEnd(text, "Z").replace(' ', 'T');
    return iso.length() == DATE_LENGTH
        ? LocalDate.parse(iso).atStartOfDay()
        : LocalDateTime.parse(iso);
  }

  private long fromWallClock(long wallClock) {
    int offset = zone.getOffset(wallClock - zone.getRawOffset());
    int actual = zone.getOffset(wallClock - offset);
    if (actual != offset && zone.getOffset(wallClock - actual) != actual) {
      throw new DateTimeException("The clocks skipped this time.");
    }
    return wallClock - actual;
  }

  private static long day(byte[] value, int length) {
    int year = digits(value, 0, 4);
    if (length != DATE_LENGTH || year < FIRST_GREGORIAN_YEAR) {
      throw new DateTimeException("Not a day of the Gregorian calendar.");
    }
    return LocalDate.of(year, digits(value, 5, 2), digits(value, 8, 2)).toEpochDay() * MILLIS_A_DAY;
  }

  private static long timeOfDay(byte[] value, int start) {
    long millis =
        LocalTime.of(
                    digits(value, start, 2),
                    digits(value, start + 3, 2),
                    digits(value, start + 6, 2))
                .toSecondOfDay()
            * 1000L;
    int end = isInUtc(value) ? value.length - 1 : value.length;
    int weight = 100;
    for (int i = start + TIME_LENGTH + 1; i < end; i++, weight /= 10) {
      int digit = digits(value, i, 1);
      if (weight == 0 && digit != 0) {
        throw new DateTimeException("Finer than a millisecond.");
      }
      millis += (long) digit * weight;
    }
    return millis;
  }

  private static int digits(byte[] value, int start, int count) {
    int number = 0;
    for (int i = start; i < start + count; i++) {
      if (i >= value.length || value[i] < '0' || value[i] > '9') {
        throw new DateTimeException("Not a digit.");
      }
      number = number * 10 + value[i] - '0';
    }
    return number;
  }
}
