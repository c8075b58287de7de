package dev.howdah.transfer.importing;

import dev.howdah.transfer.Progress;
import dev.howdah.transfer.TransferException;
import dev.howdah.transfer.db.Cursor;
import dev.howdah.transfer.db.Database;
import dev.howdah.transfer.format.Format;
import dev.howdah.transfer.format.Layout;
import dev.howdah.transfer.row.RowWriter;
import dev.howdah.transfer.store.Location;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Copies the results of several queries side by side, each into a part file. Used once. */
final class Mappers {
  record Copied(Layout layout, long rows, int files, long quotedValues) {}

  private static final int MAX_CONNECTIONS = 16;
  private static final int ROWS_BETWEEN_REPORTS = 1024;

  private final Database database;
  private final List<Reading> readings;
  private final int[] changed;
  private final Format format;
  private final Layout layout;
  private final LongAdder rows = new LongAdder();
  private final LongAdder quoted = new LongAdder();
  private final Set<Connection> open = ConcurrentHashMap.newKeySet();
  private volatile boolean stopped;

  Mappers(Database database, List<Reading> readings, Format format, Layout layout) {
    this.database = database;
    this.readings = readings;
    this.changed =
        IntStream.range(0, readings.size())
            .filter(i -> !readings.get(i).change().equals(Reading.Change.NONE))
            .toArray();
    this.format = format;
    this.layout = layout;
  }

  Copied copy(List<String> queries, Location folder, Progress progress)
      throws IOException, SQLException, InterruptedException {
    int writers = Math.min(queries.size(), MAX_CONNECTIONS);
    ExecutorService threads = Executors.newFixedThreadPool(writers);
    try (progress) {
      CompletionService<Location> mappers = new ExecutorCompletionService<>(threads);
      for (int i = 0; i < queries.size(); i++) {
        String query = queries.get(i);
        Location part =
            folder.child("part-m-" + StringUtils.leftPad("" + i, 5, '0') + format.extension());
        var unused = mappers.submit(() -> copy(query, part, writers));
      }
      List<Location> parts = new ArrayList<>();
      while (parts.size() < queries.size()) {
        Future<Location> done = mappers.poll(Progress.INTERVAL.toMillis(), TimeUnit.MILLISECONDS);
        if (done == null) {
          progress.show(rows.sum());
        } else {
          parts.add(done.get());
        }
      }
      if (!folder.list().containsAll(parts)) {
        throw new TransferException("Another program removed files from " + folder + ".");
      }
      return new Copied(layout, rows.sum(), parts.size(), quoted.sum());
    } catch (ExecutionException e) {
      if (e.getCause() instanceof SQLException refusal) {
        throw refusal;
      }
      throw e.getCause() instanceof IOException failure ? failure : new IOException(e.getCause());
    } finally {
      stop(threads);
    }
  }

  /** No mapper may still be writing when the caller removes the folder. */
  private void stop(ExecutorService threads) throws SQLException, InterruptedException {
    stopped = true;
    threads.shutdownNow();
    for (Connection connection : open) {
      connection.abort(Runnable::run);
    }
    threads.awaitTermination(1, TimeUnit.MINUTES);
  }

  private Location copy(String query, Location part, int writers) throws IOException, SQLException {
    Connection connection = database.connect();
    open.add(connection);
    try (RowWriter file = format.create(part, layout, writers)) {
      copyRows(database.vendor().streaming(connection).executeQuery(query), file);
      quoted.add(file.quotedValues());
      open.remove(connection);
      connection.close();
      return part;
    } finally {
      // An orderly close would first read the rest of the rows.
      if (open.remove(connection)) {
        connection.abort(Runnable::run);
      }
    }
  }

  private void copyRows(ResultSet result, RowWriter file) throws IOException, SQLException {
    Cursor cursor =
        database
            .vendor()
            .cursor(
                result,
                readings.stream().map(Reading::column).toList(),
                readings.stream().map(Reading::clock).toList());
    byte[][] row = new byte[readings.size()][];
    int copied;
    do {
      if (stopped) {
        throw new InterruptedIOException("The import was stopped.");
      }
      copied = copySome(cursor, row, file);
      rows.add(copied);
    } while (copied == ROWS_BETWEEN_REPORTS);
  }

  private int copySome(Cursor cursor, byte[][] row, RowWriter file)
      throws IOException, SQLException {
    int copied = 0;
    while (copied < ROWS_BETWEEN_REPORTS && cursor.next(row)) {
      for (int index : changed) {
        if (row[index] != null) {
          row[index] = readings.get(index).change().apply(row[index]);
        }
      }
      file.write(row);
      copied++;
    }
    return copied;
  }
}
