package dev.howdah.render;

import dev.howdah.plan.Condition;
import dev.howdah.plan.Place;
import java.util.List;
import java.util.Locale;

/** What a workflow passes for the variables of a table's HiveQL. */
final class HiveVariables {
  private HiveVariables() {}

  static String value(String name, TableFiles files, El el) {
    String table = files.sql().name();
    return switch (name) {
      case "lake" -> "${lakeRoot}";
      case "file" -> "${appRoot}/" + Application.landingFolder(table);
      case "landing" -> "${" + JobProperties.landing(table) + "}";
      case "state" -> el.firstExisting(table, Place.PENDING_STATE, Place.STATE);
      // Once the name is claimed, the state stands in: its files pass the check.
      case "unclaimed" ->
          el.choose(
              new Condition.Exists(table, Place.CATALOG), "howdah_state", files.sql().qualified());
      case "restate" -> el.evaluated(new Condition.Asked(Condition.Request.RESTATE, table));
      case "indexed" ->
          el.evaluated(
              new Condition.All(
                  List.of(
                      new Condition.HasRows(table, Place.INDEXED_DAYS),
                      new Condition.Not(new Condition.Asked(Condition.Request.RESTATE, table)))));
      case "has_state" -> el.evaluated(new Condition.HasRows(table, Place.STATE_SUMMARY));
      case "rebuild" -> el.evaluated(new Condition.Asked(Condition.Request.REBUILD, table));
      default -> Parameter.valueOf(name.toUpperCase(Locale.ROOT)).reference();
    };
  }
}
