package dev.howdah.model;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Optional;

/**
 * When the coordinator starts a load, in the model's zone.
 *
 * @param end the last day with a load
 * @param sla how long after its start time a load should have ended
 */
public record Schedule(LocalTime dailyAt, LocalDate start, LocalDate end, Optional<Duration> sla) {
  /** The dates are fixed so that generation does not depend on the day. */
  public static final Schedule DEFAULT =
      new Schedule(
          LocalTime.of(2, 0),
          LocalDate.of(2027, 1, 1),
          LocalDate.of(2099, 12, 31),
          Optional.empty());

  public Instant timeOn(LocalDate day, ZoneId zone) {
    return day.atTime(dailyAt).atZone(zone).toInstant();
  }

  /**
   * A coordinator's start for loads from this day on. Oozie repeats the start's local time, so a
   * day on which the clocks skip that time gives way to the next.
   */
  public Instant anchor(LocalDate day, ZoneId zone) {
    return timeOn(
        zone.getRules().getValidOffsets(day.atTime(dailyAt)).isEmpty() ? day.plusDays(1) : day,
        zone);
  }
}
