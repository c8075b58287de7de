package dev.howdah.transfer.importing;

import dev.howdah.transfer.BadArguments;
import dev.howdah.transfer.Invocation;
import dev.howdah.transfer.TransferException;
import dev.howdah.transfer.args.Arguments;
import dev.howdah.transfer.args.Flag;
import dev.howdah.transfer.db.Column;
import dev.howdah.transfer.format.Format;
import dev.howdah.transfer.format.Layout;
import dev.howdah.transfer.format.TextColumns;
import dev.howdah.transfer.merging.Merge;
import dev.howdah.transfer.row.Field;
import dev.howdah.transfer.store.Location;
import dev.howdah.transfer.store.Staging;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** A folder of part files. */
final class FolderDestination implements Destination {
  private enum IfPresent {
    REFUSE,
    REPLACE,
    APPEND,
    MERGE
  }

  private final Invocation call;
  private final Format format;
  private final Location target;
  private final IfPresent ifPresent;
  private OlderRows older = OlderRows.NONE;

  FolderDestination(Invocation call, Format format) throws IOException {
    this.call = call;
    this.format = format;
    Arguments given = call.given();
    target =
        given.has(Flag.TARGET_DIR)
            ? call.location(Flag.TARGET_DIR)
            : call.locations()
                .resolve(given.optional(Flag.WAREHOUSE_DIR).orElse("."))
                .child(folderName(given.required(Flag.TABLE)));
    Optional<Increment.Mode> mode = Increment.Mode.of(given);
    if (given.has(Flag.MERGE_KEY) && mode.isPresent()) {
      ifPresent = IfPresent.MERGE;
    } else if (given.has(Flag.APPEND) || mode.equals(Optional.of(Increment.Mode.APPEND))) {
      ifPresent = IfPresent.APPEND;
    } else {
      ifPresent = given.has(Flag.DELETE_TARGET_DIR) ? IfPresent.REPLACE : IfPresent.REFUSE;
    }
  }

  private static String folderName(String table) throws BadArguments {
    if (table.contains("/") || table.matches("\\.+")) {
      throw new BadArguments("The table " + table + " cannot name a folder. Give --target-dir.");
    }
    return table;
  }

  @Override
  public void check() throws IOException {
    Staging.recover(target);
    if (!target.exists()) {
      return;
    }
    if (ifPresent == IfPresent.REFUSE) {
      String ways =
          call.given().has(Flag.INCREMENTAL)
              ? "--append adds to it, and --merge-key merges into it."
              : "--append adds to it, and --delete-target-dir replaces it.";
      throw new TransferException(target + " exists already. " + ways);
    }
    if (ifPresent != IfPresent.APPEND && target.contains(call.locations().resolve("."))) {
      throw new BadArguments(target + " holds the working directory, so it is not replaced.");
    }
    if (ifPresent != IfPresent.REPLACE && !target.isFolder()) {
      throw new TransferException(target + " is a file, not a folder.");
    }
    older = ifPresent == IfPresent.REPLACE ? OlderRows.NONE : OlderRows.in(target, format);
  }

  @Override
  public boolean holdsSqoopTimes() {
    return older.layout().filter(layout -> !layout.times().hasTrueInstants()).isPresent();
  }

  @Override
  public Mappers.Copied receive(Extraction rows, Optional<String> lastValue, Checkpoint checkpoint)
      throws IOException, SQLException, InterruptedException {
    boolean joins = target.exists() && ifPresent != IfPresent.REPLACE;
    boolean appends = joins && ifPresent == IfPresent.APPEND;
    boolean merges = joins && ifPresent == IfPresent.MERGE;
    Layout layout = older.adopt(rows);
    if (ifPresent == IfPresent.MERGE) {
      Column.named(rows.source().columns(), call.given().required(Flag.MERGE_KEY), Flag.MERGE_KEY);
    }
    try (Staging staging = appends ? Staging.inside(target) : Staging.beside(target)) {
      Location folder = merges ? staging.scratch() : staging.files();
      Mappers.Copied copied = rows.copy(format, layout, folder);
      older.checkFit(copied.layout());
      if (format instanceof Format.Text text) {
        List<String> names = layout.fields().stream().map(Field::label).toList();
        new TextColumns(names, text.delimiters()).saveIn(folder);
      }
      if (merges) {
        new Merge(call.given().required(Flag.MERGE_KEY), folder, target)
            .into(staging.files(), Optional.of(format), TextColumns.in(folder));
      }
      if (ifPresent != IfPresent.APPEND) {
        staging.files().child("_SUCCESS").write("");
      }
      // The source cannot give these rows again once a last value has passed them.
      if (lastValue.isPresent()) {
        staging.files().sync();
      }
      if (merges || ifPresent == IfPresent.REPLACE) {
        staging.replaceTarget();
      } else {
        add(staging, appends, lastValue, checkpoint);
      }
      return copied;
    }
  }

  private void add(
      Staging staging, boolean appends, Optional<String> lastValue, Checkpoint checkpoint)
      throws IOException {
    List<Location> names = staging.appendedNames();
    if (lastValue.isPresent()) {
      checkpoint.expect(lastValue.get(), names.get(names.size() - 1));
    }
    if (appends) {
      staging.appendToTarget(names);
    } else {
      staging.createTarget();
    }
  }

  @Override
  public String toString() {
    return target.toString();
  }
}
