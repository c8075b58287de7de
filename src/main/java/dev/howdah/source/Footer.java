package dev.howdah.source;

import dev.howdah.model.Origin.File.DecimalMark;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells the totals and notes below a table from its last rows. */
final class Footer {
  private static final Pattern TOTAL =
      Pattern.compile(
          "(?iu)(grand |sub-?)?(total(s|e|es)?|totaal|sum(me|a)?|gesamt(summe)?|合计|合計)"
              + "(:| \\(.*\\):?)?");
  private static final Pattern NOTE =
      Pattern.compile(
          "(?is)(# |\\*+ |©|```|\\x1a).*|\\(?\\d+ (rows?|row\\(s\\)|records?)( affected| selected)?\\)?\\.?"
              + "|(sources?|notes?): .*|(generated|exported|printed)(:| on| at| by) .*");
  private static final Pattern SENTENCE = Pattern.compile("(?s)(\\S+\\s+){3}\\S.*");

  private Footer() {}

  /** Whether the row has to be judged, should no ordinary row follow it. */
  static boolean mayHold(Row row) {
    return row.at(0).isEmpty() || isTotal(row.at(0)) || isNote(row);
  }

  /** A remark of any wording counts only below a blank row. */
  static boolean isRemark(Row row) {
    return row.width() == 1 && SENTENCE.matcher(row.at(0)).matches();
  }

  private static boolean isNote(Row row) {
    return row.width() == 1 && NOTE.matcher(row.at(0)).matches();
  }

  private static boolean isTotal(String label) {
    return Character.isLetter(label.charAt(0)) && TOTAL.matcher(label).matches();
  }

  /** False for a note, and for totals that add up. Stops at a row that could be either. */
  static boolean isData(Row row, FileSurvey above) throws SourceException {
    if (isNote(row)) {
      return false;
    }
    List<ColumnSurvey> filled =
        above.columns().stream().filter(column -> !value(row, column).isEmpty()).toList();
    if (isRemark(row)) {
      throw doubt(row, filled.get(0), "looks like a note; remove it, or the blank row above it");
    }
    if (filled.isEmpty() || above.rows() == 0) {
      return true;
    }
    above.file().check(row);
    return !isTotals(row, filled, above);
  }

  private static boolean isTotals(Row row, List<ColumnSurvey> filled, FileSurvey above)
      throws SourceException {
    ColumnSurvey label = filled.get(0);
    long sums = filled.stream().filter(column -> isSum(row, column)).count();
    if (!isTotal(value(row, label))) {
      if (above.rows() > 1 && sums == filled.size() && hasUnusualGap(row, above)) {
        throw doubt(
            row, label, "is the sum of the rows above; write Total before it, or fill in the row");
      }
      return false;
    }
    // Otherwise Total may be a name, as of the oil company.
    boolean standsOut = label.holdsNumbersOrTimes() || hasUnusualGap(row, above);
    if (sums > 0 && (above.rows() > 1 || standsOut)) {
      return true;
    }
    if (sums > 0 || standsOut) {
      throw doubt(row, label, "looks like a row of totals; remove it, or move it up if it is data");
    }
    return false;
  }

  /** A blank where every other row has a value. */
  private static boolean hasUnusualGap(Row row, FileSurvey above) {
    return above.columns().stream()
        .anyMatch(column -> column.values() == above.rows() && value(row, column).isEmpty());
  }

  private static boolean isSum(Row row, ColumnSurvey column) {
    Readings<DecimalMark, BigDecimal> total = NumberSpelling.read(value(row, column));
    return column.numbers().fits()
        && Stream.of(DecimalMark.values())
            .anyMatch(
                mark ->
                    addsUp(
                        total.under(mark).or(total::any),
                        column.numbers().range(mark),
                        column.values()));
  }

  /** A spreadsheet adds the exact amounts but saves rounded ones, so the last digit may differ. */
  private static boolean addsUp(Optional<BigDecimal> total, NumberRange parts, int count) {
    BigDecimal slack =
        BigDecimal.valueOf(parts.whole() ? 0 : (long) Math.sqrt(count), parts.scale());
    return total
        .filter(sum -> sum.signum() != 0 && sum.subtract(parts.sum()).abs().compareTo(slack) <= 0)
        .isPresent();
  }

  private static String value(Row row, ColumnSurvey column) {
    return row.at(column.column().index());
  }

  private static SourceException doubt(Row row, ColumnSurvey column, String explanation) {
    return column.column().doubt(column.column().cell(row), explanation);
  }
}
