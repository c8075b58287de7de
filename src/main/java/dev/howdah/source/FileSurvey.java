package dev.howdah.source;

import dev.howdah.model.LakeType;
import dev.howdah.model.Origin.File.DateOrder;
import dev.howdah.model.Origin.File.DecimalMark;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** One pass over a whole file, which settles what no single cell can. */
final class FileSurvey {
  private final DelimitedFile file;
  private final List<ColumnSurvey> columns;
  private final List<Row> lastRows = new ArrayList<>();
  private Optional<Row> firstRow = Optional.empty();
  private int rows;

  private FileSurvey(DelimitedFile file, List<ColumnSurvey> columns) {
    this.file = file;
    this.columns = columns;
  }

  /** The function gives the type that the lake already has for a column. */
  static FileSurvey of(DelimitedFile file, Function<FileColumn, Optional<LakeType>> expected)
      throws SourceException {
    FileSurvey survey =
        new FileSurvey(
            file,
            file.columns().stream()
                .map(column -> new ColumnSurvey(column, expected.apply(column)))
                .toList());
    for (Row row : file.read(survey::add)) {
      if (Footer.isData(row, survey)) {
        file.check(row);
        survey.add(row);
        survey.lastRows.add(row);
      }
    }
    return survey;
  }

  private void add(Row row) {
    firstRow = rows++ == 0 ? Optional.of(row) : firstRow;
    for (ColumnSurvey column : columns) {
      column.add(row);
    }
  }

  DelimitedFile file() {
    return file;
  }

  List<ColumnSurvey> columns() {
    return columns;
  }

  ColumnSurvey of(FileColumn column) {
    return columns.get(column.index());
  }

  int rows() {
    return rows;
  }

  Optional<Row> firstRow() {
    return firstRow;
  }

  /** The rows at the end that looked like a footer, but are data. */
  List<Row> lastRows() {
    return lastRows;
  }

  DecimalMark decimalMark(ColumnSurvey column) throws SourceException {
    Set<DecimalMark> hints = EnumSet.noneOf(DecimalMark.class);
    columns.stream()
        .filter(other -> other.numbers().fits() && !other.times().fits())
        .forEach(other -> hints.addAll(other.numbers().evidence().proven()));
    // Where the comma is the decimal mark, spreadsheets do not separate fields with it.
    if (file.delimiter() == ',' && !column.numbers().hasComma()) {
      hints.add(DecimalMark.POINT);
    }
    return column.numbers().evidence().settle(file.origin().decimalMark(), hints);
  }

  DateOrder dateOrder(ColumnSurvey column) throws SourceException {
    Set<DateOrder> hints = EnumSet.noneOf(DateOrder.class);
    columns.stream()
        .filter(other -> other.times().fits())
        .forEach(other -> hints.addAll(other.times().evidence().proven()));
    return column.times().evidence().settle(file.origin().dateOrder(), hints);
  }
}
