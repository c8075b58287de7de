package dev.howdah.cli;

import dev.howdah.job.Engine;
import dev.howdah.job.TableResult;
import dev.howdah.job.TableState;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a load prints: a line as each table ends, and the counts when all have. */
final class RunPrinter {
  private final PrintWriter out;
  private final PrintWriter err;
  private final Terminal terminal;
  private int ended;

  RunPrinter(PrintWriter out, PrintWriter err) {
    this.out = out;
    this.err = err;
    this.terminal = new Terminal(err);
  }

  void tick() {
    terminal.status("Loading: " + BaseCommand.count(ended, "table") + " done");
  }

  void progress(TableResult result) {
    ended++;
    if (result instanceof TableResult.Loaded loaded) {
      terminal.say(loaded.table(), Terminal.Colour.GREEN, "loaded", Terminal.took(loaded.took()));
      String rows = BaseCommand.count(loaded.state().counts().warned(), "row");
      loaded
          .state()
          .warning()
          .ifPresent(
              warning ->
                  terminal.say(
                      loaded.table(),
                      Terminal.Colour.YELLOW,
                      "warning",
                      " for " + rows + ": " + warning));
      staleImpala(loaded).ifPresent(err::println);
    } else if (result instanceof TableResult.Exported exported) {
      terminal.say(exported.label(), Terminal.Colour.GREEN, "done", Terminal.took(exported.took()));
    } else {
      terminal.say(
          result.label(),
          Terminal.Colour.RED,
          "failed",
          ": " + ((TableResult.Failure) result).cause());
    }
  }

  static Optional<String> staleImpala(TableResult result) {
    return result instanceof TableResult.Loaded loaded
        ? loaded
            .staleImpala()
            .map(
                cause ->
                    loaded.table()
                        + ": warning: Impala was not refreshed: "
                        + TextTable.printable(cause))
        : Optional.empty();
  }

  /** Returns the exit status. */
  int finish(List<TableResult> results, Engine engine) {
    terminal.clear();
    TextTable table =
        new TextTable(
            out,
            List.of("table", "read", "new", "changed", "deleted", "repaired", "rejected", "rows"),
            column -> column > 0);
    for (TableResult result : results) {
      Stream<String> cells = Stream.of("failed");
      if (result instanceof TableResult.Loaded loaded) {
        TableState.Counts counts = loaded.state().counts();
        cells =
            Stream.of(
                    counts.read(),
                    counts.added(),
                    counts.changed(),
                    counts.deleted(),
                    counts.repaired(),
                    counts.rejected(),
                    loaded.state().rows())
                .map(String::valueOf);
      } else if (result instanceof TableResult.Exported exported) {
        cells = Stream.of("", "", "", "", "", "", String.valueOf(exported.rows()));
      }
      table.add(Stream.concat(Stream.of(result.label()), cells).toList());
    }
    table.finish();
    long tables = results.stream().filter(TableResult.Failed.class::isInstance).count();
    long exports = results.stream().filter(TableResult.ExportFailed.class::isInstance).count();
    if (tables + exports == 0) {
      return Exit.DONE;
    }
    err.println(
        (tables > 0 ? BaseCommand.count(tables, "table") + " did not load. " : "")
            + (exports > 0 ? BaseCommand.count(exports, "export") + " failed. " : "")
            + "Log: "
            + engine.logLocation());
    return Exit.FAILED;
  }
}
