package dev.howdah.source;

import java.util.List;

/** A record of a delimited file, with the line that it starts on. */
record Row(int line, List<String> cells) {
  /** Without padding, which from spreadsheets includes no-break spaces. */
  static String trim(String cell) {
    return cell.replace('\u00a0', ' ').replace('\u202f', ' ').strip();
  }

  /** The trimmed cell at an index, which is blank past the row's end. */
  String at(int index) {
    return index < cells.size() ? trim(cells.get(index)) : "";
  }

  List<String> filled() {
    return cells.stream().map(Row::trim).filter(cell -> !cell.isEmpty()).toList();
  }

  boolean isBlank() {
    return width() == 0;
  }

  /** The number of cells up to the last that is filled. */
  int width() {
    int width = cells.size();
    while (width > 0 && at(width - 1).isEmpty()) {
      width--;
    }
    return width;
  }
}
