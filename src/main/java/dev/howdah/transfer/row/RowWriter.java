package dev.howdah.transfer.row;

import java.io.Closeable;
import java.io.IOException;

/** Writes one file. */
public interface RowWriter extends Closeable {
  /** The caller may reuse the array, but not the values. */
  void write(byte[][] row) throws IOException;

  /** How many values were spelt otherwise than Sqoop would, so that they read back. */
  default long quotedValues() {
    return 0;
  }
}
