package dev.howdah.source;

import dev.howdah.model.LakeType;
import dev.howdah.model.LakeType.Simple;
import java.util.Optional;

/** What all the cells of a column have in common. */
final class ColumnSurvey {
  private final FileColumn column;
  private final NumberSurvey numbers;
  private final TimeSurvey times;
  private final boolean expectsNumbers;
  private final boolean expectsTimes;
  private final boolean expectsTruths;
  private int values;
  private boolean allTruths = true;

  /** Each kind of value is given up once it does not fit, unless the lake expects it. */
  ColumnSurvey(FileColumn column, Optional<LakeType> expected) {
    this.column = column;
    numbers = new NumberSurvey(column);
    times = new TimeSurvey(column);
    expectsNumbers =
        expected
            .filter(type -> type.isExactNumber() || type == Simple.FLOAT || type == Simple.DOUBLE)
            .isPresent();
    expectsTimes = expected.filter(LakeType::isTime).isPresent();
    expectsTruths = expected.equals(Optional.of(Simple.BOOLEAN));
  }

  void add(Row row) {
    FileColumn.Cell cell = column.cell(row);
    String value = cell.value();
    if (value.isEmpty()) {
      return;
    }
    values++;
    allTruths =
        allTruths
            && (value.equalsIgnoreCase("true")
                || value.equalsIgnoreCase("false")
                || (expectsTruths && CanonicalText.truth(value).isPresent()));
    if (expectsNumbers || numbers.evidence().mayFit()) {
      numbers.add(cell);
    }
    if (expectsTimes || times.evidence().mayFit()) {
      times.add(cell);
    }
  }

  FileColumn column() {
    return column;
  }

  NumberSurvey numbers() {
    return numbers;
  }

  TimeSurvey times() {
    return times;
  }

  /** How many cells are not blank. */
  int values() {
    return values;
  }

  boolean allTruths() {
    return allTruths;
  }

  boolean holdsNumbersOrTimes() {
    return numbers.fits() || times.fits();
  }
}
