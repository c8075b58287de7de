package dev.howdah.source;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** What a column's cells show about which of two conventions it is written in. */
final class Evidence<C> {
  private record Doubt(FileColumn.Cell cell, String first, String second) {}

  private final FileColumn column;
  private final Conventions<C> conventions;
  private final Set<C> proven = new HashSet<>();
  private Optional<Doubt> doubt = Optional.empty();
  private Optional<FileColumn.Cell> firstMisfit = Optional.empty();
  private int fits;
  private int misfits;

  Evidence(FileColumn column, Conventions<C> conventions) {
    this.column = column;
    this.conventions = conventions;
  }

  <V> void add(FileColumn.Cell cell, Readings<C, V> readings) {
    if (readings.any().isEmpty()) {
      firstMisfit = misfits++ == 0 ? Optional.of(cell) : firstMisfit;
      return;
    }
    fits++;
    if (readings.isProof()) {
      proven.add(readings.first().isPresent() ? conventions.first() : conventions.second());
    } else if (doubt.isEmpty() && readings.isAmbiguous()) {
      doubt =
          Optional.of(
              new Doubt(
                  cell,
                  readings.first().orElseThrow().toString(),
                  readings.second().orElseThrow().toString()));
    }
  }

  boolean isEmpty() {
    return fits + misfits == 0;
  }

  boolean allFit() {
    return fits > 0 && misfits == 0;
  }

  /** One stray cell does not rule a type out yet, since it may be a unit. */
  boolean mayFit() {
    return misfits <= 1;
  }

  /** The one cell that keeps the column from fitting. */
  Optional<FileColumn.Cell> onlyMisfit() {
    return firstMisfit.filter(any -> fits > 0 && misfits == 1);
  }

  Set<C> proven() {
    return proven;
  }

  /**
   * The convention for the cells that both can read.
   *
   * @param given the model's choice
   * @param hints what the rest of the file suggests, for a column that proves nothing itself
   */
  C settle(Optional<C> given, Set<C> hints) throws SourceException {
    if (doubt.isEmpty()) {
      return given.orElse(conventions.first());
    }
    Doubt found = doubt.get();
    String meanings = "can be " + found.first() + " or " + found.second();
    if (given.isPresent()) {
      if (proven.isEmpty() || proven.contains(given.get())) {
        return given.get();
      }
      throw column.doubt(
          found.cell(),
          "%s; the table has %s, but other cells need %s"
              .formatted(
                  meanings,
                  conventions.choosing(given.get()),
                  conventions.choosing(proven.iterator().next())));
    }
    Set<C> candidates = proven.isEmpty() ? hints : proven;
    if (candidates.size() == 1) {
      return candidates.iterator().next();
    }
    throw column.doubt(
        found.cell(),
        "%s; add %s or %s to the table"
            .formatted(
                meanings,
                conventions.choosing(conventions.first()),
                conventions.choosing(conventions.second())));
  }
}
