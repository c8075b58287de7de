package dev.howdah.source;

import dev.howdah.model.Column;
import dev.howdah.model.LakeType;
import dev.howdah.model.LakeType.Decimal;
import dev.howdah.model.LakeType.Simple;
import dev.howdah.model.Origin;
import dev.howdah.model.Origin.File.DateOrder;
import dev.howdah.model.Origin.File.DecimalMark;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Locale;
import java.util.Optional;

/** Respells a file's column in the one form that Hive casts to its lake type. */
final class CanonicalText {
  /** Costs a pass over the file, so it is asked only about a cell that leaves a doubt. */
  interface Surveyor {
    FileSurvey survey() throws SourceException;
  }

  private final Origin.File file;
  private final FileColumn column;
  private final Column target;
  private final Surveyor surveyor;
  private Optional<DecimalMark> mark = Optional.empty();
  private Optional<DateOrder> order = Optional.empty();

  CanonicalText(Origin.File file, FileColumn column, Column target, Surveyor surveyor) {
    this.file = file;
    this.column = column;
    this.target = target;
    this.surveyor = surveyor;
  }

  /**
   * Empty stands for NULL. A value that is no spelling of the type stays, for the load to reject.
   */
  Optional<String> of(Row row) throws SourceException {
    LakeType type = target.type();
    if (type == Simple.STRING || type == Simple.BINARY) {
      return Optional.of(row.cells().get(column.index())).filter(text -> !text.isEmpty());
    }
    FileColumn.Cell cell = column.cell(row);
    if (cell.value().isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(respell(cell, type).orElse(cell.text()));
  }

  private Optional<String> respell(FileColumn.Cell cell, LakeType type) throws SourceException {
    if (type == Simple.BOOLEAN) {
      return truth(cell.value());
    }
    if (type == Simple.DATE) {
      return moment(cell).flatMap(CanonicalText::date);
    }
    if (type == Simple.TIMESTAMP) {
      return moment(cell).map(time -> timestamp(time.in(target.zone())));
    }
    int scale = type instanceof Decimal decimal ? decimal.scale() : 0;
    return number(cell).map(number -> plain(number, scale));
  }

  private Optional<BigDecimal> number(FileColumn.Cell cell) throws SourceException {
    if (target.type().isExactNumber() && NumberSpelling.isShortened(cell.value())) {
      throw NumberSpelling.lostDigits(column, cell);
    }
    if (NumberSpelling.currency(cell.value()).isPresent()
        && surveyor.survey().of(column).numbers().mixesCurrencies()) {
      return Optional.empty();
    }
    Readings<DecimalMark, BigDecimal> readings = NumberSpelling.read(cell.value());
    if (!readings.isAmbiguous()) {
      return file.decimalMark().map(readings::under).orElse(readings.any());
    }
    if (mark.isEmpty()) {
      mark = Optional.of(surveyor.survey().decimalMark(surveyor.survey().of(column)));
    }
    return mark.flatMap(readings::under);
  }

  private Optional<TimeSpelling.Moment> moment(FileColumn.Cell cell) throws SourceException {
    Readings<DateOrder, TimeSpelling.Moment> readings = TimeSpelling.read(cell.value());
    if (readings.any().isEmpty()) {
      if (TimeSpelling.lacksCentury(cell.value())) {
        throw TimeSpelling.noCentury(column, cell);
      }
      Optional<TimeSpelling.Moment> serial = TimeSpelling.serial(cell.value());
      return serial.isPresent() && surveyor.survey().of(column).times().allSerial()
          ? serial
          : Optional.empty();
    }
    if (!readings.isAmbiguous()) {
      return file.dateOrder().map(readings::under).orElse(readings.any());
    }
    if (order.isEmpty()) {
      order = Optional.of(surveyor.survey().dateOrder(surveyor.survey().of(column)));
    }
    return order.flatMap(readings::under);
  }

  /** A spreadsheet saves a boolean in its own language. */
  static Optional<String> truth(String value) {
    return switch (value.toLowerCase(Locale.ROOT)) {
      case "true", "t", "yes", "y", "1", "wahr", "vrai", "verdadero", "vero", "waar" ->
          Optional.of("true");
      case "false", "f", "no", "n", "0", "falsch", "faux", "falso", "onwaar" ->
          Optional.of("false");
      default -> Optional.empty();
    };
  }

  /** Never rounds: whether extra digits round or reject is the load's decision. */
  private static String plain(BigDecimal number, int scale) {
    int needed = number.scale() <= scale ? scale : number.stripTrailingZeros().scale();
    return number.setScale(Math.max(scale, needed)).toPlainString();
  }

  private static Optional<String> date(TimeSpelling.Moment moment) {
    return Optional.of(moment.day().toString())
        .filter(any -> moment.time().orElse(LocalTime.MIDNIGHT).equals(LocalTime.MIDNIGHT));
  }

  private static String timestamp(LocalDateTime time) {
    // LocalTime prints no seconds of zero, and no more decimals than it needs, in threes.
    String clock = time.toLocalTime().toString();
    String rest =
        switch (clock.length()) {
          case 5 -> ":00";
          case 12 -> "000";
          default -> "";
        };
    return time.toLocalDate() + " " + clock + rest;
  }
}
