package dev.howdah.transfer.exporting;

import dev.howdah.transfer.BadArguments;
import dev.howdah.transfer.Invocation;
import dev.howdah.transfer.Progress;
import dev.howdah.transfer.TransferException;
import dev.howdah.transfer.args.Arguments;
import dev.howdah.transfer.args.Flag;
import dev.howdah.transfer.db.Catalog;
import dev.howdah.transfer.db.Column;
import dev.howdah.transfer.db.Database;
import dev.howdah.transfer.db.MySql;
import dev.howdah.transfer.format.DataFile;
import dev.howdah.transfer.store.Location;
import dev.howdah.transfer.text.Delimiters;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Copies files into a table in one transaction, so that a failure leaves it as it was. */
public final class ExportTool {
  private static final int ROWS_BETWEEN_REPORTS = 1024;

  private final Invocation call;
  private final Catalog catalog;
  private final Catalog.Table table;
  private final List<Column> columns;
  private final Progress progress;
  private long rows;

  private ExportTool(Invocation call, Catalog catalog) throws SQLException, BadArguments {
    this.call = call;
    this.catalog = catalog;
    this.table = catalog.table(call.given().required(Flag.TABLE));
    this.columns = Column.chosen(table.columns(), call.given());
    this.progress = new Progress(call.host().terminal(), OptionalLong.empty());
  }

  public static void run(Invocation call) throws IOException {
    Arguments given = call.given();
    String table = given.required(Flag.TABLE);
    if (!given.optional(Flag.UPDATE_MODE).orElse("updateonly").matches("updateonly|allowinsert")) {
      throw new BadArguments("--update-mode takes updateonly or allowinsert.");
    }
    Delimiters.input(given, Delimiters.DEFAULT);
    List<DataFile> files = files(call);
    Database database = Database.of(call);
    boolean mySql = database.vendor() instanceof MySql;
    try (Connection connection =
        database.connect(mySql ? LoadDataSink.CONNECTION_SETTINGS : Map.of())) {
      ExportTool export = new ExportTool(call, database.catalog(connection));
      connection.setAutoCommit(false);
      try {
        export.write(files, database);
      } catch (TransferException e) {
        throw new TransferException(e.getMessage() + " The table " + table + " is as it was.");
      } finally {
        // Some drivers commit when they close.
        if (!connection.isClosed()) {
          connection.rollback();
        }
      }
    } catch (SQLException e) {
      throw database.failure("The export to " + table + " failed", e);
    }
  }

  private static List<DataFile> files(Invocation call) throws IOException {
    String pattern = call.given().required(Flag.EXPORT_DIR);
    List<Location> places = call.locations().matching(pattern);
    if (places.isEmpty()) {
      throw new TransferException(call.locations().resolve(pattern) + " does not exist.");
    }
    List<DataFile> files = new ArrayList<>();
    for (Location place : places) {
      files.addAll(DataFile.in(place));
    }
    return files;
  }

  private void write(List<DataFile> files, Database database) throws IOException, SQLException {
    Optional<MySqlInstants> instants = Optional.empty();
    if (catalog.vendor() instanceof MySql) {
      refuseWithoutTransactions();
      instants = Optional.of(new MySqlInstants(catalog.connection(), columns));
    }
    Sink sink = sink();
    try (progress) {
      for (DataFile file : files) {
        FileRows read = new FileRows(file, columns, call);
        try (read) {
          if (instants.isPresent()) {
            instants.get().write(read, sink, () -> counted(read));
          } else {
            sink.write(() -> counted(read), read);
          }
        } catch (SQLException e) {
          throw database.failure(read.place() + " or before", e);
        }
      }
    }
    catalog.connection().commit();
    call.say("Exported " + rows + " records to " + table.name() + ".");
    if (sink.unmatched() > 0) {
      call.say(
          Invocation.count(sink.unmatched(), "row")
              + " matched none in the table. --update-mode allowinsert would add them.");
    }
  }

  private byte @Nullable [][] counted(FileRows file) throws TransferException {
    byte[][] row = file.next();
    if (row != null && ++rows % ROWS_BETWEEN_REPORTS == 0) {
      progress.show(rows);
      if (Thread.currentThread().isInterrupted()) {
        throw new TransferException("The export was stopped.");
      }
    }
    return row;
  }

  private Sink sink() throws SQLException, BadArguments {
    List<Column> keys = new ArrayList<>();
    for (String name : call.given().list(Flag.UPDATE_KEY)) {
      keys.add(Column.named(columns, name, Flag.UPDATE_KEY));
    }
    boolean mySql = catalog.vendor() instanceof MySql;
    BatchSink.Mode mode = BatchSink.Mode.UPDATE;
    if (keys.isEmpty()) {
      if (mySql && ask("SELECT @@local_infile AS answer").equals(List.of("1"))) {
        return new LoadDataSink(catalog, table, columns);
      }
      mode = BatchSink.Mode.INSERT;
    } else if (call.given().optional(Flag.UPDATE_MODE).equals(Optional.of("allowinsert"))) {
      List<String> exported = columns.stream().map(Column::label).toList();
      mode =
          mySql && catalog.uniqueKeys(table).stream().anyMatch(exported::containsAll)
              ? BatchSink.Mode.ON_DUPLICATE_KEY
              : BatchSink.Mode.UPDATE_OR_INSERT;
    }
    return new BatchSink(catalog, table.sql(), columns, keys, mode);
  }

  private void refuseWithoutTransactions() throws SQLException, TransferException {
    List<String> engines =
        ask(
            "SELECT engine AS answer FROM information_schema.tables JOIN information_schema.engines USING (engine)"
                + " WHERE table_schema = ? AND table_name = ? AND transactions = 'NO'",
            catalog.catalogOf(table),
            table.name());
    if (!engines.isEmpty()) {
      throw new TransferException(
          "%s cannot undo an export that fails halfway. First: ALTER TABLE %s ENGINE=InnoDB."
              .formatted(engines.get(0), table.sql()));
    }
  }

  private List<String> ask(String query, String... parameters) throws SQLException {
    return Catalog.column(catalog.connection(), query, "answer", parameters);
  }
}
