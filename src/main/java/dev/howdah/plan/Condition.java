package dev.howdah.plan;

import java.util.List;

/** What a decision can ask about a table. */
public sealed interface Condition {
  record Exists(String table, Place place) implements Condition {}

  /** A folder that Hive wrote at least one row to. */
  record HasRows(String table, Place place) implements Condition {}

  /** A job property that names the table. */
  record Asked(Request request, String table) implements Condition {}

  /** The rows of a table of kind file came with the application. */
  record Landed(String table) implements Condition {}

  /** The landing folder of a log table exists. */
  record HasLandingFolder(String table) implements Condition {}

  /** No table has been defined in Hive yet. */
  record LakeIsNew() implements Condition {}

  /** The run was told to leave every export target alone. */
  record ExportsSkipped() implements Condition {}

  record AnyStepFailed() implements Condition {}

  record Not(Condition condition) implements Condition {}

  record Any(List<Condition> conditions) implements Condition {}

  record All(List<Condition> conditions) implements Condition {}

  /** What a user can ask for one table, beyond a plain load. */
  enum Request {
    RESTATE,
    CORRECT,
    REBUILD
  }
}
