package dev.howdah.model;

import java.time.Duration;
import java.util.List;

/** The columns that tell which rows are new, and how far back each run reads again. */
public sealed interface Cursor {
  List<SourceColumn> columns();

  /** The greatest non-NULL of one or more dates or times. */
  record ByTime(List<SourceColumn> columns, Duration lookback) implements Cursor {}

  record ById(SourceColumn column, long lookback) implements Cursor {
    @Override
    public List<SourceColumn> columns() {
      return List.of(column);
    }
  }
}
