package dev.howdah.transfer.format;

import dev.howdah.transfer.row.Kind;
import dev.howdah.transfer.row.Numbers;
import dev.howdah.transfer.row.Times;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Locale;

/** The text of the decimals and times that other tools write to Avro and Parquet. */
final class LogicalValues {
  private LogicalValues() {}

  static byte[] decimal(BigInteger unscaled, int scale) {
    return Numbers.text(new BigDecimal(unscaled, scale).toPlainString());
  }

  static byte[] date(long days) {
    return Numbers.text(LocalDate.ofEpochDay(days));
  }

  static byte[] time(long count, ChronoUnit unit) {
    return Numbers.text(Times.text(LocalTime.MIDNIGHT.plus(count, unit)));
  }

  static byte[] timestamp(long count, ChronoUnit unit, Kind kind) {
    Instant instant = Instant.EPOCH.plus(count, unit);
    return Numbers.text(
        kind == Kind.INSTANT
            ? Times.text(instant)
            : Times.text(LocalDateTime.ofInstant(instant, ZoneOffset.UTC)));
  }

  /** A unit by its name in either format: millis, micros or nanos. */
  static ChronoUnit unit(String name) {
    return ChronoUnit.valueOf(name.toUpperCase(Locale.ROOT));
  }
}
