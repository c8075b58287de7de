package dev.howdah.sqoop;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.testing.MariaDb;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/** A database that a Sqoop reads or writes. */
public record Database(MariaDb server, String name) {
  /** The checksum sees what the server's text hides, such as a FLOAT's last digits. */
  record Table(List<String> rows, long checksum) {}

  public static Database empty(String name) throws IOException, InterruptedException, SQLException {
    MariaDb.shared().createDatabase(name);
    return new Database(MariaDb.shared(), name);
  }

  /** Runs statements separated by semicolons. */
  public void execute(String script) throws SQLException {
    try (Connection connection = server.connect(name + "?allowMultiQueries=true");
        Statement statement = connection.createStatement()) {
      statement.execute(script);
    }
  }

  /** Each row as the server prints it, with "|" between values. */
  public List<String> query(String sql) throws SQLException {
    List<String> rows = new ArrayList<>();
    try (Connection connection = server.connect(name);
        Statement statement = connection.createStatement();
        ResultSet result = statement.executeQuery(sql)) {
      while (result.next()) {
        StringJoiner row = new StringJoiner("|");
        for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
          byte[] value = result.getBytes(column);
          row.add(value == null ? "<NULL>" : new String(value, UTF_8));
        }
        rows.add(row.toString());
      }
    }
    return rows;
  }

  public long checksum(String table) throws SQLException {
    return Long.parseLong(query("CHECKSUM TABLE " + table).get(0).split("\\|")[1]);
  }

  Map<String, Table> tables() throws SQLException {
    Map<String, Table> tables = new TreeMap<>();
    for (String table : query("SHOW TABLES")) {
      List<String> rows = query("SELECT * FROM " + table).stream().sorted().toList();
      tables.put(table, new Table(rows, checksum(table)));
    }
    return tables;
  }
}
