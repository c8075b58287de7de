package dev.howdah.source;

import dev.howdah.model.Location;
import dev.howdah.model.Origin;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Streams the rows of a delimited file. */
final class DelimitedFile {
  interface RowSink {
    void add(Row row) throws SourceException;
  }

  private static final int LONGEST_FOOTER = 20;

  private final FileText text;
  private final FileLayout layout;
  private final List<FileColumn> columns = new ArrayList<>();

  /**
   * @param knownColumns how many columns the file had when it was last synced, or 0
   */
  DelimitedFile(Origin.File file, int knownColumns) throws SourceException {
    text = new FileText(file);
    layout = FileLayout.of(file, text.head(), knownColumns);
    Row header = layout.header();
    Location at = new Location(file.path(), header.line());
    Set<String> seen = new HashSet<>();
    for (int index = 0; index < header.width(); index++) {
      String written = header.at(index).replaceAll("\\s+", " ");
      String name = written.isEmpty() ? FileColumn.nameByPosition(index) : written;
      if (!seen.add(FileColumn.nameKey(name))) {
        throw new SourceException(at + " names the column '" + name + "' twice; rename one.");
      }
      columns.add(new FileColumn(at, name, index));
    }
  }

  Origin.File origin() {
    return text.file();
  }

  char delimiter() {
    return layout.delimiter();
  }

  /** At least one, in the file's order. */
  List<FileColumn> columns() {
    return columns;
  }

  boolean isNamed(FileColumn column) {
    return !layout.header().at(column.index()).isEmpty();
  }

  /** Hands over each row of data, and returns those at the end that may be a footer instead. */
  List<Row> read(RowSink sink) throws SourceException {
    // A title need not be valid CSV, so the parser starts at the header.
    int first = layout.header().line();
    int line = first;
    Deque<Row> held = new ArrayDeque<>();
    boolean belowBlank = false;
    try (BufferedReader reader = text.open()) {
      for (int title = 1; title < first; title++) {
        reader.readLine();
      }
      CSVParser parser = layout.format().parse(reader);
      for (CSVRecord record : parser) {
        Row row = new Row(line, Arrays.asList(record.values()));
        line = first + Math.toIntExact(parser.getCurrentLineNumber());
        boolean blank = row.isBlank();
        if (!blank && !layout.isHeading(row)) {
          boolean mayBeFooter =
              columns.size() > 1 && (Footer.mayHold(row) || (belowBlank && Footer.isRemark(row)));
          held.add(row);
          while (held.size() > (mayBeFooter ? LONGEST_FOOTER : 0)) {
            check(held.element());
            sink.add(held.remove());
          }
        }
        belowBlank = blank;
      }
      return List.copyOf(held);
    } catch (UncheckedIOException e) {
      throw e.getCause() instanceof CSVException
          ? new SourceException(
              new Location(origin().path(), line)
                  + " has a quoted field that does not end at a delimiter; close it, and double any quote inside it.",
              e)
          : text.unreadable(Objects.requireNonNull(e.getCause()));
    } catch (IOException e) {
      throw text.unreadable(e);
    }
  }

  /** Stops at a row that does not line up with the header, or that is not text. */
  void check(Row row) throws SourceException {
    for (String cell : row.cells()) {
      if (cell.indexOf('\0') >= 0) {
        throw text.notText();
      }
    }
    if (row.cells().size() < columns.size() || row.width() > columns.size()) {
      throw new SourceException(
          "%s has %d field(s), but the %s on line %d has %d; check the quotes and 'delimiter'."
              .formatted(
                  new Location(origin().path(), row.line()),
                  row.cells().size(),
                  layout.hasHeader() ? "header" : "first row",
                  layout.header().line(),
                  columns.size()));
    }
  }
}
