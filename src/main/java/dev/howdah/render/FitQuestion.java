package dev.howdah.render;

/**
 * HiveQL that asks what a load would make of a table's change, without making it.
 *
 * @param setUp creates a temporary table over the state
 * @param query gives one row: why the change does not fit, or NULL; and whether the table starts
 *     afresh instead
 */
public record FitQuestion(String setUp, String query) {
  public static FitQuestion of(TableSql table, String stateFolder) {
    String[] statements = Templates.render("hive/ask-fit.hql", "t", table).split(";\n", 2);
    return new FitQuestion(statements[0].replace("${state}", stateFolder), statements[1]);
  }
}
