package dev.howdah.plan;

import dev.howdah.model.Kind;
import dev.howdah.model.Table;

/** What each kind adds to the one way in which all tables load. */
public enum Recipe {
  /** A copy without a key: rows are told apart by their values. */
  COPY(Commit.REPLACE),
  APPEND(Commit.ADD),
  /** The newest row of each key: scd1, a calendar, and a copy with a key. */
  MERGE(Commit.REPLACE),
  /** The same, kept as a log of changes under a view. */
  MERGE_LOG(Commit.ADD_OR_REPLACE),
  VERSIONS(Commit.REPLACE),
  /** Versions that the source keeps, merged by their surrogate keys. */
  HISTORY(Commit.REPLACE),
  FACT(Commit.REPLACE_DAYS);

  /** How a candidate gets into the table. */
  public enum Commit {
    REPLACE,
    ADD,
    ADD_OR_REPLACE,
    REPLACE_DAYS
  }

  private final Commit commit;

  Recipe(Commit commit) {
    this.commit = commit;
  }

  public Commit commit() {
    return commit;
  }

  public static Recipe of(Table table) {
    Kind kind = table.kind();
    if (kind instanceof Kind.Fact) {
      return FACT;
    }
    if (kind instanceof Kind.Scd2) {
      return VERSIONS;
    }
    if (kind instanceof Kind.History) {
      return HISTORY;
    }
    if (kind instanceof Kind.Scd1 scd1) {
      return scd1.merge() == Kind.Scd1.Merge.APPEND ? MERGE_LOG : MERGE;
    }
    if (kind instanceof Kind.Append) {
      return APPEND;
    }
    return table.key().isEmpty() ? COPY : MERGE;
  }
}
