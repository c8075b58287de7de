package dev.howdah.transfer;

import static java.util.stream.Collectors.joining;

import dev.howdah.transfer.args.Flag;
import dev.howdah.transfer.db.Catalog;
import dev.howdah.transfer.db.Database;
import java.io.IOException;
import java.io.PrintWriter;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** The tools that only look into a database, or run one statement there. */
final class Inspection {
  private static final int WIDEST_COLUMN = 20;

  @FunctionalInterface
  private interface Look {
    void at(Catalog catalog, PrintWriter out) throws SQLException;
  }

  private Inspection() {}

  static void listDatabases(Invocation call) throws IOException {
    look(
        call,
        (catalog, out) -> catalog.vendor().databases(catalog.connection()).forEach(out::println));
  }

  static void listTables(Invocation call) throws IOException {
    look(call, (catalog, out) -> catalog.tables().forEach(out::println));
  }

  static void eval(Invocation call) throws IOException {
    String sql = call.given().required(Flag.QUERY);
    look(
        call,
        (catalog, out) -> {
          Connection connection = catalog.connection();
          try (Statement statement = catalog.vendor().streaming(connection)) {
            if (statement.execute(sql)) {
              print(statement.getResultSet(), out);
            } else {
              call.say(statement.getUpdateCount() + " row(s) updated.");
            }
          }
          if (!connection.getAutoCommit()) {
            connection.commit();
          }
        });
  }

  private static void look(Invocation call, Look look) throws IOException {
    Database database = Database.of(call);
    try (Connection connection = database.connect()) {
      look.at(database.catalog(connection), call.host().terminal().out());
    } catch (SQLException e) {
      throw database.failure("The database refused", e);
    }
  }

  /** Sqoop's table to the byte, since scripts cut values out of it. */
  private static void print(ResultSet rows, PrintWriter out) throws SQLException {
    ResultSetMetaData about = rows.getMetaData();
    int[] widths = new int[about.getColumnCount()];
    String[] cells = new String[widths.length];
    for (int i = 0; i < widths.length; i++) {
      cells[i] = about.getColumnLabel(i + 1);
      widths[i] = Math.min(WIDEST_COLUMN, about.getColumnDisplaySize(i + 1));
    }
    String rule = "-".repeat(IntStream.of(widths).map(width -> width + 3).sum() + 1);
    out.println(rule);
    out.println(line(cells, widths));
    out.println(rule);
    while (rows.next()) {
      for (int i = 0; i < widths.length; i++) {
        cells[i] = Objects.toString(rows.getString(i + 1), "(null)");
      }
      out.println(line(cells, widths));
    }
    out.println(rule);
  }

  private static String line(String[] cells, int[] widths) {
    return IntStream.range(0, cells.length)
        .mapToObj(i -> StringUtils.rightPad(cells[i], widths[i]))
        .collect(joining(" | ", "| ", " | "));
  }
}
