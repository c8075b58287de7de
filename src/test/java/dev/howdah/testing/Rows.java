package dev.howdah.testing;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;

/** A query's result as text. */
public final class Rows {
  private Rows() {}

  /** Each row, with a bar between its values. */
  public static List<String> of(Connection connection, String query) throws SQLException {
    return of(connection, query, "null");
  }

  /** The same, with nullText for each NULL. */
  public static List<String> of(Connection connection, String query, String nullText)
      throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet result = statement.executeQuery(query)) {
      List<String> rows = new ArrayList<>();
      while (result.next()) {
        StringJoiner row = new StringJoiner("|");
        for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
          row.add(Objects.toString(result.getString(i), nullText));
        }
        rows.add(row.toString());
      }
      return rows;
    }
  }
}
