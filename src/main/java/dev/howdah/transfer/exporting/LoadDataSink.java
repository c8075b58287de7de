package dev.howdah.transfer.exporting;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.mysql.cj.conf.PropertyKey;
import com.mysql.cj.jdbc.JdbcConnection;
import com.mysql.cj.jdbc.JdbcStatement;
import dev.howdah.transfer.TransferException;
import dev.howdah.transfer.db.Catalog;
import dev.howdah.transfer.db.Column;
import dev.howdah.transfer.row.ByteBuilder;
import dev.howdah.transfer.row.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Inserts through MySQL's LOAD DATA, which spares the server the parsing of statements. */
final class LoadDataSink implements Sink {
  /**
   * Announces the ability when connecting, yet lets the server ask for no file: this folder has
   * none.
   */
  static final Map<String, String> CONNECTION_SETTINGS =
      Map.of("allowLoadLocalInfileInPath", "/dev/null");

  private static final int CHUNK = 1 << 16;

  private final Connection connection;
  private final List<Column> columns;
  private final String sql;

  LoadDataSink(Catalog catalog, Catalog.Table table, List<Column> columns) throws SQLException {
    this.connection = catalog.connection();
    this.columns = columns;
    List<String> inUtf8 =
        Catalog.column(
            connection,
            "SELECT column_name AS name FROM information_schema.columns"
                + " WHERE table_schema = ? AND table_name = ? AND character_set_name LIKE 'utf8%'",
            "name",
            catalog.catalogOf(table),
            table.name());
    StringJoiner targets = new StringJoiner(", ", "(", ")");
    StringJoiner assignments = new StringJoiner(", ", " SET ", "").setEmptyValue("");
    for (int i = 0; i < columns.size(); i++) {
      String name = catalog.vendor().quote(columns.get(i).label());
      String variable = "@v" + i;
      Optional<String> conversion = conversion(columns.get(i), variable, inUtf8);
      targets.add(conversion.isPresent() ? variable : name);
      conversion.ifPresent(value -> assignments.add(name + " = " + value));
    }
    // As utf8mb4, the server would decode each letter only to find the separators.
    sql =
        "LOAD DATA LOCAL INFILE 'rows' INTO TABLE "
            + table.sql()
            + " CHARACTER SET binary FIELDS TERMINATED BY X'09' ESCAPED BY X'5c'"
            + " LINES TERMINATED BY X'0a' "
            + targets
            + assignments;
  }

  /** What a column needs done to the bytes that are sent, if anything. */
  private static Optional<String> conversion(Column column, String value, List<String> inUtf8) {
    // As text, 0 would be the year 2000, and 1 the bits of its digit.
    if (column.is("BIT") || column.is("YEAR")) {
      return Optional.of("CAST(" + value + " AS UNSIGNED)");
    }
    if (column.kind() == Kind.BINARY) {
      return Optional.of("UNHEX(" + value + ")");
    }
    return column.kind() == Kind.TEXT && !inUtf8.contains(column.label())
        ? Optional.of("CONVERT(" + value + " USING utf8mb4)")
        : Optional.empty();
  }

  @Override
  public void write(Rows rows, FileRows file) throws IOException, SQLException {
    Lines lines = new Lines(rows);
    var anyFile =
        connection
            .unwrap(JdbcConnection.class)
            .getPropertySet()
            .getBooleanProperty(PropertyKey.allowLoadLocalInfile);
    try (Statement statement = connection.createStatement()) {
      // Notes tell of rounding, which an INSERT does too.
      statement.execute("SET sql_notes = 0");
      // While a stream is set, the driver sends that, whatever file the server asks for.
      statement.unwrap(JdbcStatement.class).setLocalInfileInputStream(lines);
      anyFile.setValue(true);
      long loaded;
      try {
        loaded = statement.executeLargeUpdate(sql);
      } finally {
        anyFile.setValue(false);
      }
      if (lines.failure != null) {
        throw lines.failure;
      }
      // With LOCAL, the server only warns of what would fail an INSERT.
      SQLWarning warning = statement.getWarnings();
      if (warning != null) {
        throw new TransferException(file.location() + ": " + warning.getMessage() + ".");
      }
      if (loaded != lines.count) {
        throw new TransferException(
            "%s: the table took %d of %d rows.".formatted(file.location(), loaded, lines.count));
      }
    }
  }

  /** The rows in the form that the statement reads, made as the driver asks for them. */
  private final class Lines extends InputStream {
    private final Rows rows;
    private final ByteBuilder text = new ByteBuilder();
    private ByteBuffer ready = ByteBuffer.allocate(0);
    private long count;
    private @Nullable TransferException failure;

    Lines(Rows rows) {
      this.rows = rows;
    }

    @Override
    public int read() {
      return refill() ? ready.get() & 0xFF : -1;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) {
      if (!refill()) {
        return -1;
      }
      int given = Math.min(length, ready.remaining());
      ready.get(buffer, offset, given);
      return given;
    }

    /** Stops a buffered reader from waiting for more, so the server works while we do. */
    @Override
    public int available() {
      return 0;
    }

    private boolean refill() {
      if (!ready.hasRemaining() && failure == null) {
        try {
          for (byte[][] row; text.size() < CHUNK && (row = rows.next()) != null; count++) {
            add(row);
          }
          ready = text.drain();
        } catch (TransferException e) {
          // Ends the statement in good order, to be rolled back.
          failure = e;
        }
      }
      return ready.hasRemaining();
    }

    private void add(byte[][] row) {
      for (int i = 0; i < row.length; i++) {
        if (row[i] == null) {
          text.add((byte) '\\');
          text.add((byte) 'N');
        } else if (columns.get(i).kind() == Kind.BINARY) {
          text.add(HexFormat.of().formatHex(row[i]).getBytes(US_ASCII));
        } else {
          addEscaped(row[i]);
        }
        text.add((byte) (i + 1 < row.length ? '\t' : '\n'));
      }
    }

    private void addEscaped(byte[] value) {
      int from = 0;
      for (int i = 0; i < value.length; i++) {
        if (value[i] == '\t' || value[i] == '\n' || value[i] == '\\') {
          text.add(value, from, i);
          text.add((byte) '\\');
          from = i;
        }
      }
      text.add(value, from, value.length);
    }
  }
}
