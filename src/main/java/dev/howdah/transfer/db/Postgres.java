package dev.howdah.transfer.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.transfer.row.Field;
import dev.howdah.transfer.row.FieldType;
import dev.howdah.transfer.row.Kind;
import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.Clock;
import java.util.HexFormat;
import java.util.List;
import java.util.OptionalLong;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** PostgreSQL. */
record Postgres() implements Vendor {
  private static final Pattern ESTIMATE = Pattern.compile(".* rows=(\\d+) .*");

  @Override
  public boolean isBundled() {
    return true;
  }

  @Override
  public Connection connect(String url, Properties login) throws SQLException {
    Properties settings = new Properties();
    settings.putAll(login);
    // With this, getBytes gives any value as the server's own text.
    settings.setProperty("binaryTransfer", "false");
    // The server then reads a text as whatever its column is.
    settings.setProperty("stringtype", "unspecified");
    settings.setProperty("reWriteBatchedInserts", "true");
    Connection connection = new org.postgresql.Driver().connect(url, settings);
    if (connection == null) {
      throw new SQLException("The URL must be like jdbc:postgresql://host/database");
    }
    return connection;
  }

  @Override
  public Statement streaming(Connection connection) throws SQLException {
    // Only a transaction has cursors.
    connection.setAutoCommit(false);
    return Vendor.super.streaming(connection);
  }

  @Override
  public String literal(Kind kind, byte[] value) {
    String text =
        kind == Kind.BINARY ? "\\x" + HexFormat.of().formatHex(value) : new String(value, UTF_8);
    if (kind.isNumber() && text.matches("-?[\\d.]+")) {
      return text;
    }
    return "E'" + text.replace("\\", "\\\\").replace("'", "''") + "'";
  }

  @Override
  public List<String> databases(Connection connection) throws SQLException {
    return Catalog.column(connection, "SELECT datname FROM pg_database", "datname");
  }

  @Override
  public OptionalLong estimatedRows(Connection connection, String table) throws SQLException {
    return Catalog.column(connection, "EXPLAIN SELECT * FROM " + table, "QUERY PLAN").stream()
        .map(ESTIMATE::matcher)
        .filter(Matcher::matches)
        .mapToLong(line -> Long.parseLong(line.group(1)))
        .findFirst();
  }

  @Override
  public Field field(ResultSetMetaData columns, int index) throws SQLException {
    Field field = StandardTypes.field(columns, index);
    return switch (columns.getColumnTypeName(index)) {
      case "timestamptz" -> field.as(Kind.INSTANT, FieldType.LONG);
      case "timetz", "money", "bit" -> StandardTypes.typed(field, FieldType.STRING);
      default -> field;
    };
  }

  @Override
  public ValueReader reader(Column column, Clock clock) {
    ValueReader typed = StandardTypes.reader(column, clock);
    return switch (column.kind()) {
      case BOOLEAN -> typed;
      case INSTANT ->
          (row, index) -> {
            // Infinity, and years before 1 or after 9999, stay as the server spells them.
            String text = row.getString(index);
            return text != null && text.matches("\\d{4}-.*\\d")
                ? typed.read(row, index)
                : row.getBytes(index);
          };
      default -> ResultSet::getBytes;
    };
  }

  @Override
  public void bindNull(PreparedStatement statement, int index, Column column) throws SQLException {
    statement.setNull(index, Types.OTHER);
  }

  @Override
  public void bind(PreparedStatement statement, int index, Column column, byte[] value)
      throws SQLException, IOException {
    if (column.kind() == Kind.BINARY) {
      statement.setBytes(index, value);
    } else {
      statement.setString(index, StandardTypes.text(column, value));
    }
  }
}
