package dev.howdah.transfer.db;

import com.mysql.cj.exceptions.CJException;
import com.mysql.cj.jdbc.NonRegisteringDriver;
import com.mysql.cj.jdbc.exceptions.SQLExceptionsMapping;
import com.mysql.cj.jdbc.result.ResultSetInternalMethods;
import com.mysql.cj.protocol.ResultsetRows;
import com.mysql.cj.result.Row;
import dev.howdah.transfer.row.Field;
import dev.howdah.transfer.row.FieldType;
import dev.howdah.transfer.row.Kind;
import dev.howdah.transfer.row.Numbers;
import java.io.IOException;
import java.math.BigInteger;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Properties;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** MySQL and MariaDB, through Connector/J. */
public record MySql() implements Vendor {
  @Override
  public boolean isBundled() {
    return true;
  }

  @Override
  public Connection connect(String url, Properties login) throws SQLException {
    Properties settings = new Properties();
    settings.putAll(login);
    // With these, getBytes gives any value as the server's own text, in UTF-8.
    settings.setProperty("characterSetResults", "UTF-8");
    settings.setProperty("useCursorFetch", "false");
    settings.setProperty("rewriteBatchedStatements", "true");
    // Else each row costs a look at the clock, and each read a further system call.
    settings.setProperty("maintainTimeStats", "false");
    settings.setProperty("useReadAheadInput", "false");
    settings.setProperty("useUnbufferedInput", "false");
    if (!url.contains("tinyInt1isBit=false")) {
      // Tells TINYINT(1) from BIT(1).
      settings.setProperty("transformedBitIsBoolean", "true");
    }
    if (!url.contains("connectTimeout=")) {
      settings.setProperty("connectTimeout", "10000");
    }
    String current =
        url.replaceFirst("^jdbc:mariadb:", "jdbc:mysql:")
            .replace("zeroDateTimeBehavior=convertToNull", "zeroDateTimeBehavior=CONVERT_TO_NULL");
    // DriverManager would first open every jar, to look for drivers.
    Connection connection = new NonRegisteringDriver().connect(current, settings);
    if (connection == null) {
      throw new SQLException("The URL must start with jdbc:mysql://");
    }
    return connection;
  }

  @Override
  public Statement streaming(Connection connection) throws SQLException {
    Statement statement = connection.createStatement();
    statement.setFetchSize(Integer.MIN_VALUE);
    return statement;
  }

  @Override
  public String quote(String name) {
    return '`' + name.replace("`", "``") + '`';
  }

  @Override
  public String literal(Kind kind, byte[] value) {
    if (kind.isTemporal()) {
      return Vendor.super.literal(Kind.TEXT, value);
    }
    // What a backslash means depends on the server's mode.
    return kind == Kind.TEXT && ArrayUtils.contains(value, (byte) '\\')
        ? "_utf8mb4 " + Vendor.super.literal(Kind.BINARY, value)
        : Vendor.super.literal(kind, value);
  }

  @Override
  public OptionalLong estimatedRows(Connection connection, String table) throws SQLException {
    return Catalog.column(connection, "EXPLAIN SELECT * FROM " + table, "rows").stream()
        .mapToLong(Long::parseLong)
        .findFirst();
  }

  @Override
  public Field field(ResultSetMetaData columns, int index) throws SQLException {
    Field field = StandardTypes.field(columns, index);
    return switch (columns.getColumnTypeName(index)) {
      case "BOOLEAN" -> new Field(field.label(), Types.BIT, Kind.BOOLEAN, FieldType.BOOLEAN);
      case "BIT" ->
          columns.getPrecision(index) == 1 ? field : StandardTypes.typed(field, FieldType.LONG);
      case "YEAR" -> StandardTypes.typed(field, FieldType.INT);
      case "INT UNSIGNED", "MEDIUMINT UNSIGNED" ->
          new Field(field.label(), Types.BIGINT, Kind.INTEGER, FieldType.LONG);
      case "TIMESTAMP" -> field.as(Kind.INSTANT, FieldType.LONG);
      default -> field;
    };
  }

  @Override
  public Optional<String> exactly(Connection connection, Column column, Clock clock)
      throws SQLException {
    String name = quote(column.label());
    if (column.kind() == Kind.FLOAT) {
      // The server prints a float with six digits.
      return Optional.of(name + " + 0e0");
    }
    if (column.kind() != Kind.INSTANT || isInUtc(connection)) {
      return Optional.empty();
    }
    // The session keeps its zone, since the user's conditions depend on it.
    String seconds = "UNIX_TIMESTAMP(" + name + ")";
    String inUtc =
        clock == Clock.UTC
            ? seconds + " > 0"
            : seconds + " <> UNIX_TIMESTAMP(CONCAT(" + name + "))";
    return Optional.of(
        "IF(%s, CONCAT(TIMESTAMP '1970-01-01 00:00:00' + INTERVAL %s SECOND, 'Z'), CONCAT(%s))"
            .formatted(inUtc, seconds, name));
  }

  public static boolean isInUtc(Connection connection) throws SQLException {
    String zone = "SELECT IF(@@time_zone = 'SYSTEM', @@system_time_zone, @@time_zone) AS zone";
    return Set.of("UTC", "+00:00", "Etc/UTC").containsAll(Catalog.column(connection, zone, "zone"));
  }

  @Override
  public ValueReader reader(Column column, Clock clock) {
    return column.is("BIT") ? (row, index) -> number(row.getBytes(index)) : ResultSet::getBytes;
  }

  /** Takes the driver's own rows, since its ResultSet locks twice for each value. */
  @Override
  public Cursor cursor(ResultSet result, List<Column> columns, List<Clock> clocks)
      throws SQLException {
    ResultsetRows rows = result.unwrap(ResultSetInternalMethods.class).getRows();
    int[] bits = IntStream.range(0, columns.size()).filter(i -> columns.get(i).is("BIT")).toArray();
    return row -> {
      Row next;
      try {
        next = rows.next();
      } catch (CJException e) {
        throw SQLExceptionsMapping.translateException(e);
      }
      if (next == null) {
        return false;
      }
      for (int i = 0; i < row.length; i++) {
        row[i] = next.getBytes(i);
      }
      for (int index : bits) {
        row[index] = number(row[index]);
      }
      return true;
    };
  }

  private static byte @Nullable [] number(byte @Nullable [] bits) {
    return bits == null ? null : Numbers.text(new BigInteger(1, bits));
  }

  @Override
  public void bind(PreparedStatement statement, int index, Column column, byte[] value)
      throws SQLException, IOException {
    if (column.kind().isTemporal()) {
      statement.setString(index, StandardTypes.text(column, value));
    } else if (column.kind() == Kind.BOOLEAN) {
      statement.setInt(index, Numbers.toInt(column.field(), value));
    } else {
      StandardTypes.bind(statement, index, column, value);
    }
  }
}
