package dev.howdah.job;

import dev.howdah.render.Basis;
import java.util.List;

/** One thing that the next load would do to a table. */
public sealed interface Change {
  /** Whether the rows that are stored miss the change until the table is restated. */
  default boolean needsRestate() {
    return false;
  }

  record Created(int columns) implements Change {}

  /** The lake has a table that the model no longer names. */
  record Abandoned() implements Change {}

  record ColumnAdded(String column, String type, boolean needsRestate) implements Change {}

  record ColumnRetyped(String column, String from, String to) implements Change {}

  record ColumnRemoved(String column) implements Change {}

  /**
   * The source no longer has the column, and the lake keeps it.
   *
   * @param readers the facts and marts that use the column
   */
  record ColumnDropped(String column, List<String> readers) implements Change {}

  record BasisChanged(Basis basis, boolean needsRestate) implements Change {}

  /** A copy that no longer fits is loaded again from its source. */
  record StartsAfresh() implements Change {}

  record Refused(String reason) implements Change {}
}
