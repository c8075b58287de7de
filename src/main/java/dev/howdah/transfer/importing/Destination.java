package dev.howdah.transfer.importing;

import java.io.IOException;
import java.sql.SQLException;
import java.util.Optional;

/** Where imported rows end up. */
sealed interface Destination permits FolderDestination, HiveDestination {
  /** Refuses, before any row is read, what cannot end well. */
  void check() throws IOException;

  /** Whether a time there must be what the session's clock shows, as in Sqoop's own files. */
  default boolean holdsSqoopTimes() {
    return false;
  }

  /** Copies the rows and makes them visible. The value is that of an incremental import. */
  Mappers.Copied receive(Extraction rows, Optional<String> lastValue, Checkpoint checkpoint)
      throws IOException, SQLException, InterruptedException;
}
