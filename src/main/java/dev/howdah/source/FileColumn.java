package dev.howdah.source;

import dev.howdah.model.Location;
import dev.howdah.model.lock.LockFile;
import java.text.Normalizer;
import java.util.Locale;

/**
 * One column of a delimited file.
 *
 * @param index its place in each row
 */
record FileColumn(Location header, String name, int index) {
  /**
   * @param value the text without padding, and with the wide digits of East Asian keyboards as
   *     plain ones
   */
  record Cell(int line, String text, String value) {}

  private static final char FIRST_WIDE = '\uff01';
  private static final char LAST_WIDE = '\uff5e';

  /** What is left of a header's name when letter case and word separators do not count. */
  static String nameKey(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[\\s_-]+", "");
  }

  static String nameByPosition(int index) {
    return "column_" + (index + 1);
  }

  boolean isCalled(String other) {
    return nameKey(name).equals(nameKey(other));
  }

  Cell cell(Row row) {
    String value = row.at(index);
    for (int position = 0; position < value.length(); position++) {
      char wide = value.charAt(position);
      if (wide >= FIRST_WIDE && wide <= LAST_WIDE) {
        value = value.replace(wide, (char) (wide - FIRST_WIDE + '!'));
      }
    }
    return new Cell(row.line(), row.cells().get(index), value);
  }

  SourceException doubt(Cell cell, String explanation) {
    return new SourceException(
        "%s has '%s' in column %s, which %s."
            .formatted(new Location(header.file(), cell.line()), cell.value(), name, explanation));
  }

  /** The key that gives this column a type, in quotes for a message. */
  String typesKey(String type) {
    return "'types: {" + LockFile.scalar(name) + ": " + type + "}'";
  }
}
