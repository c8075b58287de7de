package dev.howdah.source;

import dev.howdah.model.LakeType;
import dev.howdah.model.LakeType.Decimal;
import dev.howdah.model.LakeType.Simple;
import dev.howdah.model.Names;
import dev.howdah.model.Origin;
import dev.howdah.model.TextMatch;
import dev.howdah.model.lock.LockedColumn;
import dev.howdah.model.lock.LockedTable;
import dev.howdah.model.spec.TableSpec;
import dev.howdah.model.yaml.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Infers the lake types of a delimited file's columns from all of its rows. */
final class FileSchema {
  private static final int SPARE_DIGITS = 3;
  private static final int LEAST_SCALE = 2;

  private FileSchema() {}

  /** Keeps the earlier reading's names and types where they still fit, so the lake can stay. */
  static LockedTable read(
      Origin.File file, TableSpec.Selection selection, Optional<LockedTable> earlier)
      throws SourceException {
    List<LockedColumn> known = earlier.map(LockedTable::columns).orElse(List.of());
    DelimitedFile text =
        new DelimitedFile(file, (int) known.stream().filter(old -> !old.dropped()).count());
    FileSurvey survey = FileSurvey.of(text, column -> lockedType(column, known));
    List<LockedColumn> columns = new ArrayList<>();
    for (ColumnSurvey found : survey.columns()) {
      FileColumn column = found.column();
      if (!text.isNamed(column) && found.values() == 0) {
        continue;
      }
      LakeType type;
      try {
        type = type(found, survey, lockedType(column, known));
      } catch (SourceException doubt) {
        if (isInferred(column, selection)) {
          throw doubt;
        }
        type = Simple.STRING;
      }
      String name = locked(column, known).map(LockedColumn::name).orElse(column.name());
      columns.add(LockedColumn.found(name, type.sql(), TextMatch.EXACT));
    }
    return new LockedTable(file.label(), Optional.empty(), List.of(), columns);
  }

  private static Optional<LockedColumn> locked(FileColumn column, List<LockedColumn> known) {
    return known.stream().filter(old -> column.isCalled(old.name())).findFirst();
  }

  private static Optional<LakeType> lockedType(FileColumn column, List<LockedColumn> known) {
    return locked(column, known).flatMap(old -> LakeType.parse(old.type()));
  }

  /** False if the model leaves the column out or gives it a type. */
  private static boolean isInferred(FileColumn column, TableSpec.Selection selection) {
    Predicate<Text> namesIt = name -> Names.clean(name.value()).equals(Names.clean(column.name()));
    return selection.exclude().stream().noneMatch(namesIt)
        && selection.types().stream().map(TableSpec.Typed::column).noneMatch(namesIt)
        && (selection.columns().isEmpty() || selection.columns().stream().anyMatch(namesIt));
  }

  private static LakeType type(ColumnSurvey column, FileSurvey file, Optional<LakeType> before)
      throws SourceException {
    if (column.values() == 0 || before.equals(Optional.of(Simple.STRING))) {
      return before.orElse(Simple.STRING);
    }
    if (column.allTruths()) {
      return Simple.BOOLEAN;
    }
    TimeSurvey times = column.times();
    // 46085 and 20260304 are numbers, unless the column has held dates.
    boolean staysTime =
        before.filter(LakeType::isTime).isPresent() && (times.allSerial() || times.fits());
    if (!staysTime && column.numbers().fits()) {
      Optional<FileColumn.Cell> shortened = column.numbers().shortened();
      if (shortened.isPresent()) {
        throw NumberSpelling.lostDigits(column.column(), shortened.get());
      }
      return numberType(column.numbers().range(file.decimalMark(column)), before);
    }
    if (staysTime || times.fits()) {
      if (times.withoutCentury().isPresent()) {
        throw TimeSpelling.noCentury(column.column(), times.withoutCentury().get());
      }
      // The order does not change the type, but a doubt is better raised now than by a run.
      file.dateOrder(column);
      return timeType(times.grain(), before);
    }
    refuseUnits(column, file);
    return Simple.STRING;
  }

  /** Units that HeaderRows does not know would load as a row, and turn numbers into text. */
  private static void refuseUnits(ColumnSurvey column, FileSurvey file) throws SourceException {
    Row first = file.firstRow().orElseThrow();
    List<ColumnSurvey> filled =
        file.columns().stream()
            .filter(other -> !first.at(other.column().index()).isEmpty())
            .toList();
    if (file.columns().size() > 1
        && filled.contains(column)
        && filled.stream().allMatch(other -> isStray(first, other))) {
      throw column
          .column()
          .doubt(
              column.column().cell(first),
              (file.file().origin().hasHeader().orElse(true)
                      ? "looks like a unit; put it in brackets to skip the row, or keep it with "
                      : "looks like a title or a header; remove the row, or keep it with ")
                  + column.column().typesKey("string"));
    }
  }

  private static boolean isStray(Row row, ColumnSurvey column) {
    return column
        .numbers()
        .evidence()
        .onlyMisfit()
        .or(column.times().evidence()::onlyMisfit)
        .filter(cell -> cell.line() == row.line())
        .isPresent();
  }

  private static LakeType timeType(TimeSurvey.Grain grain, Optional<LakeType> before) {
    return switch (grain) {
      case DAY -> before.filter(LakeType::isTime).orElse(Simple.DATE);
      case MIDNIGHT -> before.filter(LakeType::isTime).orElse(Simple.TIMESTAMP);
      case MICROSECOND -> Simple.TIMESTAMP;
      case NANOSECOND -> Simple.STRING;
    };
  }

  private static LakeType numberType(NumberRange numbers, Optional<LakeType> before) {
    int digits = numbers.digits();
    int scale = numbers.scale();
    if (before.isPresent() && before.get() instanceof Decimal old) {
      int oldDigits = old.precision() - old.scale();
      return digits <= oldDigits && scale <= old.scale()
          ? old
          : decimal(Math.max(digits, oldDigits), Math.max(scale, old.scale()));
    }
    // Data frames write whole numbers as 12.0, whereas 12.00 is an amount.
    if (numbers.whole() && (scale <= 1 || before.equals(Optional.of(Simple.BIGINT)))) {
      // A longer run of digits is an identifier.
      return numbers.fitsLong() ? Simple.BIGINT : Simple.STRING;
    }
    return decimal(digits, Math.max(LEAST_SCALE, scale));
  }

  private static LakeType decimal(int digits, int scale) {
    if (digits + scale > Decimal.MAX_PRECISION) {
      return Simple.STRING;
    }
    return new Decimal(
        digits + scale + SPARE_DIGITS <= NumberRange.LONG_DIGITS
            ? NumberRange.LONG_DIGITS
            : Decimal.MAX_PRECISION,
        scale);
  }
}
