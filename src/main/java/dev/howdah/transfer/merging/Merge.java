package dev.howdah.transfer.merging;

import dev.howdah.transfer.TransferException;
import dev.howdah.transfer.format.DataFile;
import dev.howdah.transfer.format.Format;
import dev.howdah.transfer.format.TextColumns;
import dev.howdah.transfer.store.Location;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Lays newer rows over older ones that have the same key.
 *
 * <p>Only the newer keys are held in memory. Where even those are too many, each pass over the
 * files takes a share of them.
 */
public final class Merge {
  /** How many rows of each side the result has. */
  public record Counts(long newer, long older) {}

  private static final int HEAP_PER_KEY = 400;

  private final String key;
  private final Location newerFolder;
  private final Location olderFolder;
  private final long keysPerPass;

  public Merge(String key, Location newer, Location older) {
    this(key, newer, older, Runtime.getRuntime().maxMemory() / HEAP_PER_KEY);
  }

  Merge(String key, Location newer, Location older, long keysPerPass) {
    this.key = key;
    this.newerFolder = newer;
    this.olderFolder = older;
    this.keysPerPass = keysPerPass;
  }

  /** Writes one part, in the given format or else in that of the files. */
  public Counts into(Location folder, Optional<Format> format, Optional<TextColumns> columns)
      throws IOException {
    List<DataFile> newer = DataFile.in(newerFolder);
    List<DataFile> older = DataFile.in(olderFolder);
    List<DataFile> all = Stream.concat(newer.stream(), older.stream()).toList();
    if (all.stream().map(DataFile::content).distinct().count() > 1) {
      throw new TransferException(
          newerFolder + " and " + olderFolder + " must hold files of one format.");
    }
    boolean text = all.isEmpty() || all.get(0).content() == DataFile.Content.TEXT;
    if (text) {
      checkSameColumns(columns);
    }
    try (KeyedRows rows =
        text
            ? KeyedText.create(folder, key, format, columns)
            : KeyedRecords.create(folder, key, format, all.get(0))) {
      long passes = rows.forEach(newer, (rowKey, row, number) -> {}) / keysPerPass + 1;
      Counts total = new Counts(0, 0);
      for (int pass = 0; pass < passes; pass++) {
        int share = pass;
        Counts counts =
            pass(rows, newer, older, rowKey -> Math.floorMod(rowKey.hashCode(), passes) == share);
        total = new Counts(total.newer() + counts.newer(), total.older() + counts.older());
      }
      return total;
    }
  }

  /** Text has no names, so a column that came or went would shift the values after it. */
  private void checkSameColumns(Optional<TextColumns> columns) throws IOException {
    Optional<List<String>> older = TextColumns.in(olderFolder).map(TextColumns::names);
    List<String> newer = TextColumns.in(newerFolder).map(TextColumns::names).orElse(List.of());
    if (columns.isPresent()
        && older.isPresent()
        && !newer.isEmpty()
        && !older.get().equals(newer)) {
      throw new TransferException(
          "The older rows have the columns %s, but the newer have %s."
              .formatted(String.join(", ", older.get()), String.join(", ", newer)));
    }
  }

  private static Counts pass(
      KeyedRows rows, List<DataFile> newer, List<DataFile> older, Predicate<String> inShare)
      throws IOException {
    Map<String, Long> lastRowOfKey = new HashMap<>();
    rows.forEach(
        newer,
        (rowKey, row, number) -> {
          if (inShare.test(rowKey)) {
            lastRowOfKey.put(rowKey, number);
          }
        });
    long before = rows.written();
    rows.forEach(
        older,
        (rowKey, row, number) -> {
          if (inShare.test(rowKey) && !lastRowOfKey.containsKey(rowKey)) {
            rows.write(row);
          }
        });
    long kept = rows.written() - before;
    rows.forEach(
        newer,
        (rowKey, row, number) -> {
          if (lastRowOfKey.getOrDefault(rowKey, -1L) == number) {
            rows.write(row);
          }
        });
    return new Counts(lastRowOfKey.size(), kept);
  }
}
