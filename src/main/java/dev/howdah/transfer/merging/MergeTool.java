package dev.howdah.transfer.merging;

import dev.howdah.transfer.Invocation;
import dev.howdah.transfer.TransferException;
import dev.howdah.transfer.args.Arguments;
import dev.howdah.transfer.args.Flag;
import dev.howdah.transfer.format.TextColumns;
import dev.howdah.transfer.store.Location;
import dev.howdah.transfer.store.Staging;
import dev.howdah.transfer.text.Delimiters;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Runs a merge of two folders into a third. */
public final class MergeTool {
  private MergeTool() {}

  public static void run(Invocation call) throws IOException {
    Arguments given = call.given();
    String key = given.required(Flag.MERGE_KEY);
    Location newer = call.location(Flag.NEW_DATA);
    Location older = call.location(Flag.ONTO);
    Location target = call.location(Flag.TARGET_DIR);
    for (Location input : List.of(newer, older)) {
      if (!input.exists()) {
        throw new TransferException(input + " does not exist.");
      }
    }
    Staging.recover(target);
    if (target.exists()) {
      throw new TransferException(target + " exists already.");
    }
    try (Staging staging = Staging.beside(target)) {
      Merge.Counts counts =
          new Merge(key, newer, older)
              .into(staging.files(), Optional.empty(), textColumns(given, newer, older));
      staging.files().child("_SUCCESS").write("");
      // Scripts go on to delete the inputs.
      staging.files().sync();
      staging.createTarget();
      call.say(
          "Merged %s and %s into %s."
              .formatted(
                  Invocation.count(counts.newer(), "newer row"),
                  Invocation.count(counts.older(), "older row"),
                  target));
    }
  }

  /** What an import recorded beside either input, unless the command line says otherwise. */
  private static Optional<TextColumns> textColumns(Arguments given, Location newer, Location older)
      throws IOException {
    Optional<TextColumns> ofNewer = TextColumns.in(newer);
    Optional<TextColumns> recorded = ofNewer.isPresent() ? ofNewer : TextColumns.in(older);
    List<String> names =
        given.has(Flag.COLUMNS)
            ? given.list(Flag.COLUMNS)
            : recorded.map(TextColumns::names).orElse(List.of());
    Delimiters delimiters =
        Delimiters.input(given, recorded.map(TextColumns::delimiters).orElse(Delimiters.DEFAULT));
    return names.isEmpty() ? Optional.empty() : Optional.of(new TextColumns(names, delimiters));
  }
}
