package dev.howdah.export;

import dev.howdah.testing.DatabaseServer;
import dev.howdah.testing.Rows;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/**
 * A database to export to.
 *
 * @param keys its keys as a source of a model, without the zone
 */
record Target(String keys, Callable<Connection> connections) {
  static Target onServer(DatabaseServer server, String database) throws SQLException {
    server.createDatabase(database);
    return new Target(
        "url: '%s', user: %s, password_file: '%s'"
            .formatted(server.url(database), server.user(), server.passwordFile()),
        () -> server.connect(database));
  }

  void sql(String... statements) throws Exception {
    try (Connection connection = connections.call();
        Statement statement = connection.createStatement()) {
      for (String sql : statements) {
        statement.execute(sql);
      }
    }
  }

  /** A query's rows, each as its values with | between them. */
  List<String> rows(String query) throws Exception {
    try (Connection connection = connections.call()) {
      return Rows.of(connection, query, "NULL");
    }
  }

  List<String> stagingTables() throws Exception {
    try (Connection connection = connections.call();
        ResultSet tables =
            connection.getMetaData().getTables(connection.getCatalog(), null, "%", null)) {
      List<String> names = new ArrayList<>();
      while (tables.next()) {
        names.add(tables.getString("TABLE_NAME"));
      }
      return names.stream().filter(name -> name.matches("(?i)howdah.*")).toList();
    }
  }
}
