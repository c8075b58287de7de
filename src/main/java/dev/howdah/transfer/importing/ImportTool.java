package dev.howdah.transfer.importing;

import dev.howdah.transfer.BadArguments;
import dev.howdah.transfer.Invocation;
import dev.howdah.transfer.args.Arguments;
import dev.howdah.transfer.args.Flag;
import dev.howdah.transfer.db.Catalog;
import dev.howdah.transfer.db.Database;
import dev.howdah.transfer.db.Vendor;
import dev.howdah.transfer.format.Format;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs imports. */
public final class ImportTool {
  private final Invocation call;
  private final Arguments given;
  private final Format format;
  private final Destination destination;

  private ImportTool(Invocation call) throws IOException {
    this.call = call;
    this.given = call.given();
    this.format = Format.of(given);
    format.warmUp();
    this.destination =
        given.has(Flag.HIVE_IMPORT)
            ? new HiveDestination(call, format)
            : new FolderDestination(call, format);
  }

  public static void importOne(Invocation call, Checkpoint checkpoint)
      throws IOException, InterruptedException {
    check(call.given());
    new ImportTool(call).run(Database.of(call), checkpoint);
  }

  public static void importAll(Invocation call) throws IOException, InterruptedException {
    checkShared(call.given());
    Database database = Database.of(call);
    List<String> tables;
    try (Connection connection = database.connect()) {
      tables = new ArrayList<>(database.catalog(connection).tables());
    } catch (SQLException e) {
      throw database.failure("The tables could not be listed", e);
    }
    for (String excluded : call.given().list(Flag.EXCLUDE_TABLES)) {
      if (!tables.remove(excluded) && !tables.removeIf(excluded::equalsIgnoreCase)) {
        call.say("There is no table " + excluded + " to exclude.");
      }
    }
    List<ImportTool> imports = new ArrayList<>();
    for (String table : tables) {
      Arguments one = call.given().with(Flag.TABLE, table);
      ImportTool next = new ImportTool(new Invocation(one, call.host(), call.locations()));
      next.destination.check();
      imports.add(next);
    }
    for (ImportTool next : imports) {
      next.run(database, Checkpoint.NONE);
    }
  }

  /** Refuses a command line that is wrong whatever the database holds. */
  public static void check(Arguments given) throws BadArguments {
    checkShared(given);
    given.required(Flag.CONNECT);
    given.allowOneOf(Flag.TABLE, Flag.QUERY);
    given.allowOneOf(Flag.WHERE, Flag.QUERY);
    given.allowOneOf(Flag.TARGET_DIR, Flag.WAREHOUSE_DIR);
    given.allowOneOf(Flag.DELETE_TARGET_DIR, Flag.APPEND);
    given.allowOneOf(Flag.DELETE_TARGET_DIR, Flag.INCREMENTAL);
    given.allowOneOf(Flag.MERGE_KEY, Flag.APPEND);
    given.allowOneOf(Flag.MERGE_KEY, Flag.HIVE_IMPORT);
    given.allowOnlyWith(Flag.INCREMENTAL, Flag.CHECK_COLUMN, Flag.LAST_VALUE);
    if (Increment.Mode.of(given).isPresent()) {
      given.required(Flag.CHECK_COLUMN);
    }
    if (!given.has(Flag.QUERY)) {
      if (given.optional(Flag.TABLE).isEmpty()) {
        throw new BadArguments("import needs --table or --query.");
      }
    } else if (given.required(Flag.QUERY).contains(QueryOutline.CONDITIONS)) {
      given.required(given.has(Flag.HIVE_IMPORT) ? Flag.HIVE_TABLE : Flag.TARGET_DIR);
    } else {
      throw new BadArguments(
          "--query must have $CONDITIONS in its WHERE clause. In a shell's double quotes, write \\$CONDITIONS.");
    }
  }

  private static void checkShared(Arguments given) throws BadArguments {
    Splitter.mappers(given);
    Format.of(given);
    given.allowOneOf(Flag.HIVE_DROP_IMPORT_DELIMS, Flag.HIVE_DELIMS_REPLACEMENT);
    given.allowOneOf(Flag.HS2_URL, Flag.LAKE);
    given.allowOnlyWith(Flag.HIVE_PARTITION_KEY, Flag.HIVE_PARTITION_VALUE);
    given.allowOnlyWith(Flag.HIVE_PARTITION_VALUE, Flag.HIVE_PARTITION_KEY);
  }

  private void run(Database database, Checkpoint checkpoint)
      throws IOException, InterruptedException {
    destination.check();
    long start = System.nanoTime();
    try {
      Optional<Increment> increment = Optional.empty();
      Extraction rows;
      try (Connection connection = database.connect()) {
        Catalog catalog = database.catalog(connection);
        Source source = Source.of(given, catalog);
        Optional<Increment.Mode> mode = Increment.Mode.of(given);
        if (mode.isPresent()) {
          increment = Increment.of(mode.get(), given, source, catalog);
          if (increment.isEmpty()) {
            call.say("No new rows.");
            return;
          }
        }
        Vendor.Clock clock =
            format instanceof Format.Text || destination.holdsSqoopTimes()
                ? Vendor.Clock.WALL
                : Vendor.Clock.UTC;
        String filter = increment.map(Increment::condition).orElse(Source.EVERY_ROW);
        rows =
            new Extraction(
                call,
                database,
                source,
                Reading.of(source.columns(), clock, given, database, connection),
                new Splitter(call, catalog, source, filter).plan());
      }
      Optional<String> lastValue = increment.map(Increment::lastValue);
      report(destination.receive(rows, lastValue, checkpoint), start);
      if (lastValue.isPresent()) {
        checkpoint.reached(lastValue.get());
        reportNextImport(lastValue.get());
      }
    } catch (SQLException e) {
      throw database.failure("The source could not be read", e);
    }
  }

  private void report(Mappers.Copied copied, long start) {
    long tenths = (System.nanoTime() - start) / 100_000_000;
    call.say(
        "Retrieved %d records into %s in %d.%d s."
            .formatted(copied.rows(), destination, tenths / 10, tenths % 10));
    if (copied.quotedValues() > 0) {
      call.say(
          Invocation.count(copied.quotedValues(), "value")
              + " had to be quoted, so as not to break a row or read back as NULL.");
    }
  }

  /** In Sqoop's layout, since scripts look for the last line. */
  private void reportNextImport(String lastValue) throws BadArguments {
    call.say("The next import goes on with:");
    call.say(" --incremental " + given.required(Flag.INCREMENTAL));
    call.say("  --check-column " + given.required(Flag.CHECK_COLUMN));
    call.say("  --last-value " + lastValue);
  }
}
