package dev.howdah.transfer.format;

import dev.howdah.transfer.row.RowReader;

/** Reads a file that names and types its columns. */
public interface TypedReader extends RowReader {
  Layout layout();

  /** The format in which to write more rows like these. */
  Format format();
}
