package dev.howdah.report;

import static java.util.stream.Collectors.joining;

import dev.howdah.job.Engine;
import dev.howdah.job.JobException;
import dev.howdah.model.Lookup;
import dev.howdah.model.Settings;
import dev.howdah.model.Table;
import dev.howdah.render.HiveQl;
import dev.howdah.render.TableSql;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** Counts the facts whose lookups found no row. */
final class UnknownMembers {
  private UnknownMembers() {}

  static List<TablePage.Unknown> count(Engine engine, Table table, Settings settings)
      throws JobException {
    List<String> keys =
        table.lookups().stream()
            .filter(lookup -> lookup.takes().stream().anyMatch(lookup::isSurrogateKey))
            .map(Lookup::name)
            .toList();
    List<TablePage.Unknown> counts = new ArrayList<>();
    if (keys.isEmpty()) {
      return counts;
    }
    String query =
        keys.stream()
            .map(key -> "count(if(" + HiveQl.name(key) + " = -1, 1, NULL))")
            .collect(
                joining(", ", "SELECT ", " FROM " + new TableSql(table, settings).qualified()));
    try (Connection hive = engine.hive();
        Statement statement = hive.createStatement();
        ResultSet row = statement.executeQuery(query)) {
      row.next();
      for (String key : keys) {
        counts.add(new TablePage.Unknown(key, row.getLong(counts.size() + 1)));
      }
      return counts;
    } catch (SQLException e) {
      throw new JobException("Its unknown members cannot be counted: " + engine.causeOf(e), e);
    }
  }
}
