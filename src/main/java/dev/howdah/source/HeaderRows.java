package dev.howdah.source;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells a table's header from the titles above it, and from the units below it. */
final class HeaderRows {
  private static final Pattern VALUE = Pattern.compile("[-+]?\\d[\\d.,:/ -]*");

  /** What may stand above any column. */
  private static final Pattern ANNOTATION = Pattern.compile("[-–—=]+|\\(\\D+\\)|\\[\\D+]");

  private static final Pattern UNIT =
      Pattern.compile(
          "(?iu)(in )?([%#‰°]|°[CF]|\\p{Sc}|[kmcµ]?[gml][23²³]?|m?s|t|h|min|lbs?|oz|ft|[km]?wh?|[hk]?pa|bar"
              + "|mph|pcs|units|count|days|hours|years|percent)(/\\S+)?"
              + "|(yyyy|mm|dd)[-/.][-/.:ymdhs ]+");

  private static final int LONGEST_PREAMBLE = 10;

  private HeaderRows() {}

  /** The index of the header: the first row that is neither blank nor part of a title. */
  static Optional<Integer> find(List<Row> rows) {
    int start = endOfPreamble(rows);
    List<Integer> filled =
        IntStream.range(start, rows.size())
            .filter(index -> !rows.get(index).isBlank())
            .boxed()
            .toList();
    int usualWidth =
        filled.stream()
            .collect(groupingBy(index -> rows.get(index).width(), counting()))
            .entrySet()
            .stream()
            .max(
                Map.Entry.<Integer, Long>comparingByValue()
                    .thenComparing(Map.Entry.comparingByKey()))
            .map(Map.Entry::getKey)
            .orElse(0);
    return filled.stream()
        .filter(index -> rows.get(index).width() >= usualWidth)
        .findFirst()
        .filter(index -> canFollowTitle(rows.subList(start, index), rows.get(index)))
        .or(() -> filled.stream().findFirst())
        .map(index -> namesGroups(rows, index) ? index + 1 : index);
  }

  /** The first of a table's rows, if it holds nothing but the units of the numbers below it. */
  static Optional<Row> units(List<Row> body) {
    if (body.size() < 2) {
      return Optional.empty();
    }
    Row row = body.get(0);
    List<Row> below = body.subList(1, body.size());
    boolean aboveValues = false;
    for (int index = 0; index < row.width(); index++) {
      String cell = row.at(index);
      boolean values = !cell.isEmpty() && holdsValues(below, index);
      aboveValues |= values;
      if (!cell.isEmpty() && !ANNOTATION.matcher(cell).matches() && !(values && isUnit(cell))) {
        return Optional.empty();
      }
    }
    // In a file of one column, a dash or a letter is rather the first value.
    return aboveValues && row.cells().size() > 1 ? Optional.of(row) : Optional.empty();
  }

  private static boolean isUnit(String cell) {
    return UNIT.matcher(cell).matches()
        || Currency.getAvailableCurrencies().stream()
            .anyMatch(currency -> currency.getCurrencyCode().equals(cell));
  }

  /** Skips lines such as "Exported:,2026-03-04", which can be as wide as a narrow table. */
  private static int endOfPreamble(List<Row> rows) {
    boolean labelled = false;
    for (int index = 0; index < Math.min(LONGEST_PREAMBLE, rows.size() - 1); index++) {
      Row row = rows.get(index);
      if (labelled && row.isBlank()) {
        return rows.get(index + 1).width() > 1 && onlyNames(rows.get(index + 1)) ? index + 1 : 0;
      }
      labelled |= row.width() == 2 && isLabelled(row);
      if (row.width() > 2 || (row.width() == 2 && !labelled)) {
        return 0;
      }
    }
    return 0;
  }

  private static boolean isLabelled(Row row) {
    return isValue(row.at(1)) || (row.at(0).endsWith(":") && !row.at(1).endsWith(":"));
  }

  /** Guards against taking a header that is too short for a title, and a row for the header. */
  private static boolean canFollowTitle(List<Row> title, Row row) {
    boolean setApart = !title.isEmpty() && title.get(title.size() - 1).isBlank();
    boolean narrowAbove =
        title.stream().allMatch(above -> above.filled().size() * 2 <= row.width());
    return onlyNames(row) ? setApart || narrowAbove : setApart && narrowAbove;
  }

  /** Merged cells leave gaps in a row of group names, which the real header below it fills. */
  private static boolean namesGroups(List<Row> rows, int index) {
    if (index + 2 >= rows.size()) {
      return false;
    }
    Row groups = rows.get(index);
    Row names = rows.get(index + 1);
    List<Row> body = rows.subList(index + 2, rows.size());
    return names.filled().size() == names.width()
        && names.width() >= groups.width()
        && names.width() <= groups.cells().size()
        && names.filled().stream().noneMatch(HeaderRows::isNumberOrTime)
        && IntStream.range(1, names.width()).anyMatch(column -> groups.at(column).isEmpty())
        && IntStream.range(0, names.width()).anyMatch(column -> holdsValues(body, column));
  }

  private static boolean holdsValues(List<Row> rows, int index) {
    List<String> cells =
        rows.stream()
            .filter(row -> !row.isBlank() && (row.at(0).isEmpty() || !Footer.mayHold(row)))
            .map(row -> row.at(index))
            .filter(cell -> !cell.isEmpty())
            .toList();
    return !cells.isEmpty() && cells.stream().allMatch(HeaderRows::isNumberOrTime);
  }

  private static boolean isNumberOrTime(String cell) {
    return NumberSpelling.read(cell).any().isPresent() || TimeSpelling.read(cell).any().isPresent();
  }

  private static boolean onlyNames(Row row) {
    return row.filled().stream().noneMatch(HeaderRows::isValue);
  }

  static boolean isValue(String cell) {
    return VALUE.matcher(cell).matches();
  }
}
