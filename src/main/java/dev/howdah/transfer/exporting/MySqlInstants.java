package dev.howdah.transfer.exporting;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.transfer.db.Column;
import dev.howdah.transfer.db.MySql;
import dev.howdah.transfer.row.Kind;
import dev.howdah.transfer.row.Times;
import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gets times in UTC into MySQL's TIMESTAMP columns.
 *
 * <p>MariaDB reads a time only in the session's zone, where one hour a year is ambiguous. So rows
 * with a time in UTC are written with the session in UTC, and the others in the server's own zone.
 */
final class MySqlInstants {
  private final Connection connection;
  private final int[] instants;
  private final boolean alwaysUtc;

  MySqlInstants(Connection connection, List<Column> columns) throws SQLException {
    this.connection = connection;
    instants =
        IntStream.range(0, columns.size())
            .filter(i -> columns.get(i).kind() == Kind.INSTANT)
            .toArray();
    alwaysUtc = instants.length == 0 || MySql.isInUtc(connection);
    execute("SET @own_zone = @@time_zone");
  }

  /** Writes a file's rows in runs that each need one zone. */
  void write(FileRows file, Sink sink, Sink.Rows counted) throws IOException, SQLException {
    for (byte[][] first = file.peek(); first != null; first = file.peek()) {
      boolean utc = has(first, Times::isInUtc);
      if (!alwaysUtc) {
        execute(utc ? "SET time_zone = '+00:00'" : "SET time_zone = @own_zone");
        if (utc) {
          convertToUtc(first);
        }
      }
      Predicate<byte[]> needsOtherZone = utc ? MySqlInstants::isOnWall : Times::isInUtc;
      sink.write(
          () -> {
            byte[][] row = file.peek();
            return row == null || (!alwaysUtc && has(row, needsOtherZone))
                ? null
                : withoutMarks(counted.next());
          },
          file);
    }
  }

  private static boolean isOnWall(byte[] value) {
    return !Times.isInUtc(value) && !Times.isZero(value);
  }

  private boolean has(byte[][] row, Predicate<byte[]> kind) {
    for (int index : instants) {
      if (row[index] != null && kind.test(row[index])) {
        return true;
      }
    }
    return false;
  }

  private void convertToUtc(byte[][] row) throws SQLException {
    for (int index : instants) {
      if (row[index] != null && isOnWall(row[index])) {
        try (PreparedStatement query =
            connection.prepareStatement(
                "SELECT CONCAT(COALESCE(CONVERT_TZ(?, @own_zone, '+00:00'), ?), 'Z')")) {
          query.setString(1, new String(row[index], UTF_8));
          query.setString(2, new String(row[index], UTF_8));
          ResultSet converted = query.executeQuery();
          converted.next();
          row[index] = converted.getString(1).getBytes(UTF_8);
        }
      }
    }
  }

  private byte @Nullable [][] withoutMarks(byte @Nullable [][] row) {
    for (int index : instants) {
      if (row != null && row[index] != null && Times.isInUtc(row[index])) {
        row[index] = Arrays.copyOf(row[index], row[index].length - 1);
      }
    }
    return row;
  }

  private void execute(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }
}
