package dev.howdah.transfer.exporting;

import static java.util.stream.Collectors.joining;

import dev.howdah.transfer.TransferException;
import dev.howdah.transfer.db.Catalog;
import dev.howdah.transfer.db.Column;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/** Inserts or updates through JDBC's batches. */
final class BatchSink implements Sink {
  enum Mode {
    INSERT,
    UPDATE,
    UPDATE_OR_INSERT,
    /** MySQL's own upsert, which goes by the table's unique indexes. */
    ON_DUPLICATE_KEY
  }

  private static final int BATCH_ROWS = 1000;
  private static final int BATCH_BYTES = 4 << 20;

  private final Catalog catalog;
  private final String table;
  private final List<Column> columns;
  private final List<Column> keys;
  private final Mode mode;
  private final List<byte[][]> batch = new ArrayList<>();
  private final Set<List<ByteBuffer>> keysInBatch = new HashSet<>();
  private long unmatched;

  BatchSink(Catalog catalog, String table, List<Column> columns, List<Column> keys, Mode mode) {
    this.catalog = catalog;
    this.table = table;
    this.columns = columns;
    this.keys = keys;
    this.mode = mode;
  }

  @Override
  public void write(Rows rows, FileRows file) throws IOException, SQLException {
    long bytes = 0;
    for (byte[][] row = rows.next(); row != null; row = rows.next()) {
      // The second row of a new key must find the first.
      boolean repeatsKey = mode == Mode.UPDATE_OR_INSERT && keysInBatch.contains(keyOf(row));
      if (repeatsKey || batch.size() == BATCH_ROWS || bytes >= BATCH_BYTES) {
        flush(file);
        bytes = 0;
      }
      batch.add(row);
      keysInBatch.add(keyOf(row));
      bytes += Stream.of(row).mapToLong(value -> value == null ? 0 : value.length).sum();
    }
    flush(file);
  }

  private List<ByteBuffer> keyOf(byte[][] row) {
    return keys.stream()
        .map(key -> ByteBuffer.wrap(ArrayUtils.nullToEmpty(row[columns.indexOf(key)])))
        .toList();
  }

  private void flush(FileRows file) throws IOException, SQLException {
    try {
      List<byte[][]> left = mode == Mode.UPDATE || mode == Mode.UPDATE_OR_INSERT ? update() : batch;
      if (mode == Mode.UPDATE) {
        unmatched += left.size();
      } else {
        execute(insertSql(), columns, left);
      }
    } catch (TransferException e) {
      throw new TransferException(file.place() + " or before: " + e.getMessage());
    }
    batch.clear();
    keysInBatch.clear();
  }

  /** Returns the rows that matched nothing. */
  private List<byte[][]> update() throws IOException, SQLException {
    List<Column> assigned = updated();
    String sql =
        "UPDATE %s SET %s WHERE %s"
            .formatted(table, each(assigned, "%s = ?", ", "), each(keys, "%s = ?", " AND "));
    int[] counts = execute(sql, Stream.concat(assigned.stream(), keys.stream()).toList(), batch);
    if (mode == Mode.UPDATE_OR_INSERT && ArrayUtils.contains(counts, Statement.SUCCESS_NO_INFO)) {
      throw new TransferException("The driver does not tell which rows an update found.");
    }
    return IntStream.range(0, counts.length)
        .filter(i -> counts[i] == 0)
        .mapToObj(batch::get)
        .toList();
  }

  private String insertSql() {
    String insert =
        "INSERT INTO %s (%s) VALUES (%s)"
            .formatted(table, each(columns, "%s", ", "), each(columns, "?", ", "));
    return mode == Mode.ON_DUPLICATE_KEY
        ? insert + " ON DUPLICATE KEY UPDATE " + each(updated(), "%1$s = VALUES(%1$s)", ", ")
        : insert;
  }

  private List<Column> updated() {
    return keys.containsAll(columns)
        ? keys
        : columns.stream().filter(it -> !keys.contains(it)).toList();
  }

  private int[] execute(String sql, List<Column> parameters, List<byte[][]> rows)
      throws IOException, SQLException {
    int[] positions = parameters.stream().mapToInt(columns::indexOf).toArray();
    try (PreparedStatement statement = catalog.connection().prepareStatement(sql)) {
      for (byte[][] row : rows) {
        for (int i = 0; i < positions.length; i++) {
          byte[] value = row[positions[i]];
          if (value == null) {
            catalog.vendor().bindNull(statement, i + 1, parameters.get(i));
          } else {
            catalog.vendor().bind(statement, i + 1, parameters.get(i), value);
          }
        }
        statement.addBatch();
      }
      return rows.isEmpty() ? new int[0] : statement.executeBatch();
    }
  }

  private String each(List<Column> some, String pattern, String separator) {
    return some.stream()
        .map(column -> pattern.formatted(catalog.vendor().quote(column.label())))
        .collect(joining(separator));
  }

  @Override
  public long unmatched() {
    return unmatched;
  }
}
