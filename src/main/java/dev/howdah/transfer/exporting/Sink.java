package dev.howdah.transfer.exporting;

import dev.howdah.transfer.TransferException;
import java.io.IOException;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Writes rows to the table, within the export's transaction. */
sealed interface Sink permits BatchSink, LoadDataSink {
  /** Some of a file's rows. */
  @FunctionalInterface
  interface Rows {
    /** The next row, or null when there are no more. */
    byte @Nullable [][] next() throws TransferException;
  }

  /** Returns when the database has all the rows. The file is named in errors. */
  void write(Rows rows, FileRows file) throws IOException, SQLException;

  /** How many rows an update found nothing for. */
  default long unmatched() {
    return 0;
  }
}
