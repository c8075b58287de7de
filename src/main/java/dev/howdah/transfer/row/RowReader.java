package dev.howdah.transfer.row;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads one file. */
public interface RowReader extends Closeable {
  /** The next row, or null at the end. */
  byte @Nullable [][] next() throws IOException;

  /** Where the latest row is, such as "line 7". */
  String place();
}
