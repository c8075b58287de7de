package dev.howdah.source;

import java.util.List;
import java.util.stream.IntStream;

/** Tells a header from a first row of data, by comparing each cell with the values below it. */
final class HeaderDetector {
  private enum CellType {
    EMPTY,
    TEXT,
    /** A year can name a column of other numbers. */
    YEAR,
    NUMBER,
    TIME,
    BOOLEAN,
    /** An email address, a URL or a UUID. */
    IDENTIFIER
  }

  /** What one column says about the first row. */
  private enum Indication {
    NONE,
    HEADER,
    NUMERIC_DATA,
    DATA
  }

  private HeaderDetector() {}

  static boolean looksLikeData(Row first, List<Row> body) {
    List<Indication> indications =
        IntStream.range(0, first.width())
            .mapToObj(index -> compareWithColumn(classifyCell(first.at(index)), index, body))
            .toList();
    return indications.contains(Indication.DATA)
        || (indications.contains(Indication.NUMERIC_DATA)
            && !indications.contains(Indication.HEADER));
  }

  private static Indication compareWithColumn(CellType first, int index, List<Row> body) {
    List<CellType> below =
        body.stream()
            .map(row -> classifyCell(row.at(index)))
            .filter(type -> type != CellType.EMPTY)
            .toList();
    return switch (first) {
      case EMPTY -> Indication.NONE;
      case TEXT ->
          below.isEmpty() || below.contains(CellType.TEXT) ? Indication.NONE : Indication.HEADER;
      case YEAR ->
          !below.isEmpty() && below.stream().allMatch(first::equals)
              ? Indication.NUMERIC_DATA
              : Indication.NONE;
      case NUMBER -> Indication.NUMERIC_DATA;
      case TIME, BOOLEAN, IDENTIFIER ->
          below.isEmpty() || below.contains(first) ? Indication.DATA : Indication.NONE;
    };
  }

  private static CellType classifyCell(String cell) {
    if (cell.isEmpty()) {
      return CellType.EMPTY;
    }
    if (cell.matches("(19|20)\\d\\d")) {
      return CellType.YEAR;
    }
    if (NumberSpelling.read(cell).any().isPresent()) {
      return CellType.NUMBER;
    }
    if (TimeSpelling.read(cell).any().isPresent()) {
      return CellType.TIME;
    }
    if (cell.matches("(?i)true|false")) {
      return CellType.BOOLEAN;
    }
    return cell.matches(
            "[^@\\s]++@\\S+|https?://\\S+|\\p{XDigit}{8}(-\\p{XDigit}{4}){4}\\p{XDigit}{8}")
        ? CellType.IDENTIFIER
        : CellType.TEXT;
  }
}
