package dev.howdah.source;

import static java.util.function.Predicate.not;

import dev.howdah.model.Location;
import dev.howdah.model.Origin;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * How a delimited file is split, and where its table starts.
 *
 * @param header in a file without a header, the generated names, with the line of the first row
 * @param units the row of units below the header
 */
record FileLayout(CSVFormat format, boolean hasHeader, Row header, Optional<Row> units) {
  /** Stands for the delimiter of a file with one column. */
  private static final char NONE = '\u001f';

  private static final int ROWS_SAMPLED = 200;
  private static final Pattern SEPARATOR_LINE =
      Pattern.compile("(?im)\\A\"?sep=([^\"\r\n])\"?\\1*$");

  /** How well a delimiter explains the file: how many rows have the header's number of fields. */
  private record Fit(FileLayout layout, long rows) {
    static final Comparator<Fit> BEST_FIRST =
        Comparator.comparingLong(Fit::rows)
            .thenComparingInt(fit -> fit.layout().header().width())
            .reversed();
  }

  /**
   * @param head the start of the file
   * @param knownColumns how many columns the file had when it was last synced, or 0
   */
  static FileLayout of(Origin.File file, String head, int knownColumns) throws SourceException {
    Matcher declared = SEPARATOR_LINE.matcher(head);
    boolean isDeclared = declared.lookingAt();
    String text = isDeclared ? head.substring(declared.end()) : head;
    char given = isDeclared ? declared.group(1).charAt(0) : file.delimiter().orElse(NONE);
    Fit fit =
        fit(file, text, given).orElseThrow(() -> new SourceException(file.path() + " is empty."));
    FileLayout layout = fit.layout();
    // A spreadsheet saves with its own delimiter, whichever the file had before.
    boolean resaved = knownColumns > 1 && layout.header().cells().size() == 1;
    if ((!isDeclared && file.delimiter().isEmpty()) || resaved) {
      layout = detect(file, text).orElse(layout);
    }
    Row header = layout.header();
    List<Row> body = sample(text, layout.format()).stream().filter(not(layout::isHeading)).toList();
    if (file.hasHeader().isEmpty() && HeaderDetector.looksLikeData(header, body)) {
      throw new SourceException(
          new Location(file.path(), header.line())
              + " looks like data, not a header; set 'header: false' if it is data, or 'header: true' if it holds the column names.");
    }
    return layout;
  }

  char delimiter() {
    return format.getDelimiterString().charAt(0);
  }

  /** Whether a row is the header or its units. Files that were joined repeat the header. */
  boolean isHeading(Row row) {
    if (!hasHeader) {
      return false;
    }
    return row.line() <= units.orElse(header).line()
        || (header.cells().size() > 1
            && row.at(0).replace("\ufeff", "").equals(header.at(0))
            && row.filled().stream().skip(1).toList().equals(laterNames()));
  }

  private List<String> laterNames() {
    return header.filled().stream().skip(1).toList();
  }

  private static Optional<FileLayout> detect(Origin.File file, String text) throws SourceException {
    List<Fit> fits =
        Stream.of(',', ';', '\t', '|')
            .flatMap(delimiter -> fit(file, text, delimiter).stream())
            .filter(fit -> fit.layout().header().cells().size() > 1)
            .sorted(Fit.BEST_FIRST)
            .toList();
    if (fits.size() > 1 && Fit.BEST_FIRST.compare(fits.get(0), fits.get(1)) == 0) {
      FileLayout first = fits.get(0).layout();
      throw new SourceException(
          "%s can be split at '%s' as well as at '%s'; add 'delimiter' to the table."
              .formatted(
                  new Location(file.path(), first.header().line()),
                  first.delimiter(),
                  fits.get(1).layout().delimiter())
              .replace("\t", "tab"));
    }
    return fits.stream().findFirst().map(Fit::layout);
  }

  /**
   * The columns are named by their position. Only a line of text without a delimiter is a title.
   */
  private static Optional<Fit> fitWithoutHeader(CSVFormat format, List<Row> rows) {
    boolean isTable = rows.stream().filter(row -> row.cells().size() > 1).count() * 2 > rows.size();
    return rows.stream()
        .filter(row -> !isTable || row.cells().size() > 1 || HeaderRows.isValue(row.at(0)))
        .findFirst()
        .map(
            first -> {
              int width = first.cells().size();
              List<String> names =
                  IntStream.range(0, width).mapToObj(FileColumn::nameByPosition).toList();
              return new Fit(
                  new FileLayout(format, false, new Row(first.line(), names), Optional.empty()),
                  rows.stream().filter(row -> row.cells().size() == width).count());
            });
  }

  private static Optional<Fit> fit(Origin.File file, String text, char delimiter) {
    CSVFormat format = format(text, delimiter);
    List<Row> rows = sample(text, format);
    if (!file.hasHeader().orElse(true)) {
      return fitWithoutHeader(format, filled(rows, 0));
    }
    return HeaderRows.find(rows)
        .map(
            index -> {
              Row header = rows.get(index);
              List<Row> table = filled(rows, index);
              long fitting =
                  table.stream()
                      .filter(row -> row.cells().size() >= Math.max(2, header.width()))
                      .filter(row -> row.width() <= header.width())
                      .count();
              Optional<Row> units = HeaderRows.units(table.subList(1, table.size()));
              return new Fit(new FileLayout(format, true, header, units), fitting);
            });
  }

  /** Where the header and the first row both read "a, b", the spaces belong to the delimiter. */
  private static CSVFormat format(String text, char delimiter) {
    CSVFormat exact = CSVFormat.RFC4180.builder().setDelimiter(delimiter).get();
    List<Row> rows = sample(text, exact);
    List<Row> top = filled(rows, HeaderRows.find(rows).orElse(0));
    boolean spaced =
        top.size() > 1
            && laterCells(top.get(0)).allMatch(cell -> cell.startsWith(" "))
            && laterCells(top.get(1)).anyMatch(cell -> cell.startsWith(" "));
    return exact.builder().setIgnoreSurroundingSpaces(spaced).get();
  }

  private static List<Row> filled(List<Row> rows, int from) {
    return rows.stream().skip(from).filter(row -> !row.isBlank()).toList();
  }

  private static Stream<String> laterCells(Row row) {
    return row.cells().stream().limit(row.width()).skip(1);
  }

  private static List<Row> sample(String text, CSVFormat format) {
    // Lenient, so that a broken quote is reported later, under the right delimiter.
    CSVFormat lenient = format.builder().setTrailingData(true).setLenientEof(true).get();
    List<Row> rows = new ArrayList<>();
    try (CSVParser parser = CSVParser.parse(text, lenient)) {
      Iterator<CSVRecord> records = parser.iterator();
      for (int line = 1; rows.size() < ROWS_SAMPLED && records.hasNext(); ) {
        rows.add(new Row(line, records.next().toList()));
        line = Math.toIntExact(parser.getCurrentLineNumber()) + 1;
      }
      return rows;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
