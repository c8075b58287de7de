package dev.howdah.model;

import java.util.List;

/**
 * A lake table that each run copies into a table of a database.
 *
 * @param key the columns by which rows are updated or added; empty to replace all rows
 * @param modelInputs all that the model reads, none of which may depend on the target
 */
public record Export(
    Table table,
    Source source,
    RelationName target,
    List<Column> columns,
    List<Column> key,
    boolean allowMassDelete,
    List<TableInput> modelInputs) {

  /** What the name of an export starts with. No table's name has a hyphen. */
  public static final String PREFIX = "export-";

  /** Stands where a table's name would, in the paths of workflows and scratch files. */
  public static String nameFor(String table) {
    return PREFIX + table;
  }

  /** How messages call the export of a table. */
  public static String labelFor(String table) {
    return "export of " + table;
  }

  public String name() {
    return nameFor(table.name());
  }
}
