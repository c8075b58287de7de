package dev.howdah.job;

import dev.howdah.model.Export;
import java.time.Duration;
import java.util.Optional;

/** How one table's load, or its export, ended. */
public sealed interface TableResult {
  String table();

  default boolean isExport() {
    return this instanceof Exported || this instanceof ExportFailed;
  }

  /** What messages call it. */
  default String label() {
    return isExport() ? Export.labelFor(table()) : table();
  }

  /** A load or an export that changed nothing, or whose change the next run completes. */
  sealed interface Failure extends TableResult {
    String cause();
  }

  /** A load that is committed, even if staleImpala tells why Impala does not know. */
  record Loaded(String table, TableState state, Duration took, Optional<String> staleImpala)
      implements TableResult {}

  record Failed(String table, String cause) implements Failure {}

  record Exported(String table, long rows, Duration took) implements TableResult {}

  record ExportFailed(String table, String cause) implements Failure {}
}
