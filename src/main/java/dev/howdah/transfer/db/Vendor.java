package dev.howdah.transfer.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.transfer.row.Field;
import dev.howdah.transfer.row.Kind;
import dev.howdah.transfer.row.Times;
import java.io.IOException;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Properties;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** What differs between databases. The defaults are standard SQL and JDBC. */
public sealed interface Vendor permits MySql, Postgres, Oracle, SqlServer, Vendor.Standard {
  record Standard() implements Vendor {}

  int FETCH_SIZE = 1000;

  /** How an instant is given. */
  enum Clock {
    UTC,
    /** As Sqoop's text has it, unless two instants share that time. */
    WALL
  }

  static Vendor of(String url) {
    return switch (StringUtils.substringBetween(url + ":", "jdbc:", ":") + "") {
      case "mysql", "mariadb" -> new MySql();
      case "postgresql" -> new Postgres();
      case "oracle" -> new Oracle();
      case "sqlserver", "jtds" -> new SqlServer();
      default -> new Standard();
    };
  }

  /** Whether howdah brings the driver, so that {@code --driver} has no effect. */
  default boolean isBundled() {
    return false;
  }

  default Connection connect(String url, Properties login) throws SQLException {
    return DriverManager.getConnection(url, login);
  }

  /** A statement that hands rows over as they come, rather than holding them all. */
  default Statement streaming(Connection connection) throws SQLException {
    Statement statement = connection.createStatement();
    statement.setFetchSize(FETCH_SIZE);
    return statement;
  }

  default String quote(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  default String literal(Kind kind, byte[] value) {
    String text = new String(value, UTF_8);
    String quoted = "'" + text.replace("'", "''") + "'";
    return switch (kind) {
      case BOOLEAN, INTEGER, DECIMAL, FLOAT, DOUBLE -> new BigDecimal(text).toPlainString();
      case TEXT -> quoted;
      case BINARY -> "X'" + HexFormat.of().formatHex(value) + "'";
      case TIME -> "TIME " + quoted;
      case DATE, DATETIME, INSTANT -> "TIMESTAMP '" + Times.text(Times.parse(text)) + "'";
    };
  }

  default String nowQuery() {
    return "SELECT LOCALTIMESTAMP";
  }

  default List<String> databases(Connection connection) throws SQLException {
    return Catalog.names(connection.getMetaData().getCatalogs(), "TABLE_CAT");
  }

  /** The number of rows by the database's statistics, where that takes no scan. */
  default OptionalLong estimatedRows(Connection connection, String table) throws SQLException {
    return OptionalLong.empty();
  }

  /** Sqoop's choice of field for a column. */
  default Field field(ResultSetMetaData columns, int index) throws SQLException {
    return StandardTypes.field(columns, index);
  }

  /** An expression to select in place of a column whose plain value would lose something. */
  default Optional<String> exactly(Connection connection, Column column, Clock clock)
      throws SQLException {
    return Optional.empty();
  }

  default ValueReader reader(Column column, Clock clock) {
    return StandardTypes.reader(column, clock);
  }

  /** Reads a whole result, whose columns are these. */
  default Cursor cursor(ResultSet result, List<Column> columns, List<Clock> clocks)
      throws SQLException {
    ValueReader[] readers =
        IntStream.range(0, columns.size())
            .mapToObj(i -> reader(columns.get(i), clocks.get(i)))
            .toArray(ValueReader[]::new);
    return row -> {
      boolean found = result.next();
      for (int i = 0; found && i < row.length; i++) {
        row[i] = readers[i].read(result, i + 1);
      }
      return found;
    };
  }

  default void bind(PreparedStatement statement, int index, Column column, byte[] value)
      throws SQLException, IOException {
    StandardTypes.bind(statement, index, column, value);
  }

  default void bindNull(PreparedStatement statement, int index, Column column) throws SQLException {
    statement.setNull(index, column.field().sqlType());
  }
}
