package dev.howdah.plan;

/** The scripts that a table can have. */
public enum Script {
  /** Creates the Hive tables over the table's folders. */
  DEFINE,
  /** Checks the model against the lake, and writes the import's query. */
  PREPARE,
  /** Finds a fact's changed and stale rows, and exports them and its dimensions for Pig. */
  STAGE,
  LOOKUP,
  /** Builds and checks the candidate. */
  BUILD,
  /** Builds a candidate in which one key's versions are corrected. */
  CORRECT,
  COMMIT_REPLACE,
  COMMIT_DAYS,
  COMMIT_ADD,
  /** Checks the row count of an interrupted commit that had moved all its files. */
  COMMIT_CHECK,
  COMMIT_REJECTS
}
