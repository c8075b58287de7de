package dev.howdah.history;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * A row of any of the random source's tables. Every value but the row's number may be NULL.
 *
 * @param number identifies an order, a sale or an event
 * @param link the order that a sale belongs to
 * @param happened like changed, a clock reading in the source's zone
 */
record SourceRow(
    int number,
    String region,
    Integer item,
    Integer link,
    Integer amount,
    String note,
    LocalDateTime happened,
    LocalDateTime changed) {

  static final String COLUMNS = "number, region, item, link, amount, note, happened, changed";

  /** The item's key as the source compares it. */
  String itemKey() {
    return (region == null ? null : "'" + region.toLowerCase(Locale.ROOT)) + "/" + item;
  }

  boolean namesAnItem() {
    return region != null && item != null;
  }

  List<Object> values() {
    return Arrays.asList(number, region, item, link, amount, note, happened, changed);
  }

  String text() {
    return line(values().toArray());
  }

  /** Values as Project.rows gives them. */
  static String line(Object... values) {
    return Arrays.stream(values)
        .map(
            value ->
                value instanceof Instant instant
                    ? LocalDateTime.ofInstant(instant, ZoneOffset.UTC)
                    : value)
        .map(
            value ->
                value instanceof LocalDateTime time
                    ? time.format(DateTimeFormatter.ISO_LOCAL_DATE_TIME).replace('T', ' ')
                    : value)
        .map(value -> value == null ? "NULL" : value.toString())
        .collect(joining("|"));
  }
}
