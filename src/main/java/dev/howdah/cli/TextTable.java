package dev.howdah.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntPredicate;

/**
 * Prints rows in aligned columns. The first rows fix the widths, so a long result need not fit in
 * memory.
 */
final class TextTable {
  private static final int MEASURED_ROWS = 1_000;

  private final PrintWriter out;
  private final IntPredicate alignsRight;
  private final int[] widths;
  private final List<List<String>> waiting = new ArrayList<>();
  private boolean measured;

  TextTable(PrintWriter out, List<String> headings, IntPredicate alignsRight) {
    this.out = out;
    this.alignsRight = alignsRight;
    this.widths = new int[headings.size()];
    add(headings);
  }

  /** Text on one line, with nothing in it that a terminal would act on. */
  static String printable(String text) {
    return text.replace("\n", "\\n")
        .replace("\t", "\\t")
        .replace("\r", "\\r")
        .replaceAll("\\p{Cc}", "?");
  }

  void add(List<String> row) {
    List<String> cells = row.stream().map(TextTable::printable).toList();
    if (measured) {
      print(cells);
      return;
    }
    waiting.add(cells);
    for (int column = 0; column < cells.size(); column++) {
      widths[column] = Math.max(widths[column], cells.get(column).length());
    }
    if (waiting.size() > MEASURED_ROWS) {
      finish();
    }
  }

  void finish() {
    measured = true;
    waiting.forEach(this::print);
    waiting.clear();
    out.flush();
  }

  private void print(List<String> cells) {
    StringJoiner line = new StringJoiner("  ");
    for (int column = 0; column < cells.size(); column++) {
      String cell = cells.get(column);
      String padding = " ".repeat(Math.max(0, widths[column] - cell.length()));
      line.add(alignsRight.test(column) ? padding + cell : cell + padding);
    }
    out.println(line.toString().stripTrailing());
  }
}
