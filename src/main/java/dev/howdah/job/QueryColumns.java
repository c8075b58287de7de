package dev.howdah.job;

import static java.util.stream.Collectors.joining;

import dev.howdah.model.Kind;
import dev.howdah.model.Origin;
import dev.howdah.model.Table;
import dev.howdah.model.TextMatch;
import dev.howdah.model.lock.LockedColumn;
import dev.howdah.model.lock.LockedTable;
import dev.howdah.render.HiveQl;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Asks Hive for the columns of a table of kind sql, before anything has been loaded. */
public final class QueryColumns {
  private QueryColumns() {}

  /** Runs the query on empty temporary tables, which hide those of the lake. */
  public static LockedTable describe(
      Engine engine, String database, Origin.Sql sql, List<Table> needs) throws SQLException {
    try (Connection hive = engine.hive();
        Statement statement = hive.createStatement()) {
      statement.execute("CREATE DATABASE IF NOT EXISTS " + HiveQl.name(database));
      statement.execute("USE " + HiveQl.name(database));
      for (Table need : needs) {
        String columns =
            need.storedColumns().stream()
                .map(column -> HiveQl.name(column.name()) + " " + column.type().sql())
                .collect(
                    joining(
                        ", ", "", need.kind() instanceof Kind.Fact ? ", event_date string" : ""));
        statement.execute(
            "CREATE TEMPORARY TABLE "
                + HiveQl.name(need.name())
                + " ("
                + columns
                + ") STORED AS PARQUET");
      }
      statement.execute(HiveQl.result(sql.query(), Optional.empty()));
      List<LockedColumn> columns = new ArrayList<>();
      try (ResultSet described = statement.executeQuery("DESCRIBE howdah_result")) {
        while (described.next()) {
          String type =
              described
                  .getString(2)
                  .strip()
                  .replaceFirst("^(tiny|small)int$", "int")
                  .replaceFirst("^(var)?char\\(\\d+\\)$", "string");
          columns.add(LockedColumn.found(described.getString(1).strip(), type, TextMatch.EXACT));
        }
      }
      return new LockedTable(sql.label(), Optional.empty(), List.of(), List.copyOf(columns));
    }
  }
}
