package dev.howdah.model.lock;

import dev.howdah.model.Origin;
import java.util.Collections;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The columns of every table's origin, by lake table, so that generation needs no source. */
public record SchemaLock(SortedMap<String, LockedTable> tables) {
  public static final SchemaLock EMPTY = new SchemaLock(new TreeMap<>());

  public SchemaLock {
    tables = Collections.unmodifiableSortedMap(new TreeMap<>(tables));
  }

  /** The table's entry, unless the model has since been pointed at another origin. */
  public Optional<LockedTable> find(String table, Origin origin) {
    return Optional.ofNullable(tables.get(table))
        .filter(locked -> locked.origin().equals(origin.label()));
  }

  public SchemaLock without(String table) {
    SortedMap<String, LockedTable> rest = new TreeMap<>(tables);
    rest.remove(table);
    return new SchemaLock(rest);
  }

  /** This lock with a fresh reading of one table's origin. */
  public SchemaLock with(String table, LockedTable reading) {
    SortedMap<String, LockedTable> updated = new TreeMap<>(tables);
    // The columns of another source table say nothing about this one.
    Optional<LockedTable> earlier =
        Optional.ofNullable(tables.get(table))
            .filter(old -> old.sourceName().equals(reading.sourceName()));
    updated.put(table, reading.after(earlier));
    return new SchemaLock(updated);
  }
}
