package dev.howdah.source;

import dev.howdah.model.Origin.File.DateOrder;
import java.time.LocalTime;
import java.util.Optional;

/** What a column's cells come to when they are read as dates and times. */
final class TimeSurvey {
  /** The finest part of a day that any cell writes. */
  enum Grain {
    DAY,
    MIDNIGHT,
    MICROSECOND,
    NANOSECOND;

    static Grain of(LocalTime time) {
      if (time.equals(LocalTime.MIDNIGHT)) {
        return MIDNIGHT;
      }
      return time.toNanoOfDay() % 1000 == 0 ? MICROSECOND : NANOSECOND;
    }
  }

  private final Evidence<DateOrder> evidence;
  private Optional<FileColumn.Cell> withoutCentury = Optional.empty();
  private Grain grain = Grain.DAY;
  private boolean allSerial = true;

  TimeSurvey(FileColumn column) {
    evidence = new Evidence<>(column, TimeSpelling.ORDERS);
  }

  void add(FileColumn.Cell cell) {
    Readings<DateOrder, TimeSpelling.Moment> readings = TimeSpelling.read(cell.value());
    Optional<TimeSpelling.Moment> moment = readings.any();
    if (moment.isEmpty() && TimeSpelling.lacksCentury(cell.value())) {
      withoutCentury = withoutCentury.or(() -> Optional.of(cell));
    } else {
      evidence.add(cell, readings);
    }
    if (allSerial) {
      Optional<TimeSpelling.Moment> serial = TimeSpelling.serial(cell.value());
      allSerial = serial.isPresent();
      moment = allSerial ? serial : moment;
    }
    Grain needed = moment.flatMap(TimeSpelling.Moment::time).map(Grain::of).orElse(Grain.DAY);
    grain = needed.compareTo(grain) > 0 ? needed : grain;
  }

  Evidence<DateOrder> evidence() {
    return evidence;
  }

  /** Whether every value is a date, with its century or without. */
  boolean fits() {
    return evidence.allFit() || (withoutCentury.isPresent() && evidence.isEmpty());
  }

  Optional<FileColumn.Cell> withoutCentury() {
    return withoutCentury;
  }

  /** Whether every value is a spreadsheet's day number. A stray one among dates is a mistake. */
  boolean allSerial() {
    return allSerial;
  }

  Grain grain() {
    return grain;
  }
}
