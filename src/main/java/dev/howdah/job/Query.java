package dev.howdah.job;

import dev.howdah.render.HiveQl;
import java.lang.reflect.Field;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hive.jdbc.HiveBaseResultSet;

/** Runs a user's HiveQL, and hands its rows over exactly as Hive has them. */
public final class Query {
  private static final int FETCH_SIZE = 10_000;

  /** What a column's values are: numbers and truth values, exact decimals, or anything else. */
  public enum Form {
    PLAIN,
    DECIMAL,
    TEXT
  }

  public record Heading(String name, Form form) {}

  /** Receives a result. A statement without one calls none of these. */
  public interface Sink {
    void start(List<Heading> headings);

    void row(List<Optional<String>> values);

    void end();
  }

  private Query() {}

  public static void run(Engine engine, Optional<String> database, String sql, Sink sink)
      throws SQLException {
    try (Connection hive = engine.hive();
        Statement statement = hive.createStatement()) {
      statement.execute("SET hive.resultset.use.unique.column.names=false");
      if (database.isPresent() && exists(statement, database.get())) {
        statement.execute("USE " + HiveQl.name(database.get()));
      }
      statement.setFetchSize(FETCH_SIZE);
      if (statement.execute(sql.replaceFirst("[;\\s]+$", ""))) {
        try (ResultSet rows = statement.getResultSet()) {
          copy(rows, sink);
        }
      }
    }
  }

  private static boolean exists(Statement statement, String database) throws SQLException {
    try (ResultSet found = statement.executeQuery("SHOW DATABASES")) {
      while (found.next()) {
        if (found.getString(1).equals(database)) {
          return true;
        }
      }
      return false;
    }
  }

  private static void copy(ResultSet rows, Sink sink) throws SQLException {
    ResultSetMetaData columns = rows.getMetaData();
    List<Heading> headings = new ArrayList<>();
    for (int column = 1; column <= columns.getColumnCount(); column++) {
      headings.add(
          new Heading(columns.getColumnLabel(column), form(columns.getColumnType(column))));
    }
    sink.start(headings);
    try {
      // The driver's getters pass times through java.sql's calendar, which moves some of them.
      Field received = HiveBaseResultSet.class.getDeclaredField("row");
      received.setAccessible(true);
      while (rows.next()) {
        sink.row(
            Stream.of((Object[]) received.get(rows))
                .limit(headings.size())
                .map(value -> Optional.ofNullable(value).map(Query::text))
                .toList());
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("hive-jdbc has changed", e);
    }
    sink.end();
  }

  private static String text(Object value) {
    return value instanceof byte[] bytes ? HexFormat.of().formatHex(bytes) : value.toString();
  }

  private static Form form(int type) {
    return switch (type) {
      case Types.BOOLEAN,
          Types.TINYINT,
          Types.SMALLINT,
          Types.INTEGER,
          Types.BIGINT,
          Types.FLOAT,
          Types.DOUBLE ->
          Form.PLAIN;
      case Types.DECIMAL -> Form.DECIMAL;
      default -> Form.TEXT;
    };
  }
}
