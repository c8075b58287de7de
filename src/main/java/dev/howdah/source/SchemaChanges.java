package dev.howdah.source;

import dev.howdah.model.lock.LockedColumn;
import dev.howdah.model.lock.LockedTable;
import dev.howdah.model.lock.SchemaLock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Tells a user what a sync found. */
public final class SchemaChanges {
  private SchemaChanges() {}

  /** One line for each new table and for each column that changed. */
  public static List<String> between(SchemaLock before, SchemaLock after) {
    List<String> lines = new ArrayList<>();
    after
        .tables()
        .forEach(
            (name, table) -> {
              LockedTable old = before.tables().get(name);
              if (old == null) {
                int count = table.columns().size();
                lines.add(name + ": added, with " + count + (count == 1 ? " column" : " columns"));
              } else {
                changes(old, table).forEach(change -> lines.add(name + ": " + change));
              }
            });
    return List.copyOf(lines);
  }

  private static List<String> changes(LockedTable before, LockedTable after) {
    List<String> changes = new ArrayList<>();
    if (!before.origin().equals(after.origin())) {
      changes.add("now read from " + after.origin());
    }
    if (!before.primaryKey().equals(after.primaryKey())) {
      changes.add("primary key changed from " + before.primaryKey() + " to " + after.primaryKey());
    }
    for (LockedColumn column : present(after)) {
      Optional<LockedColumn> old = find(before, column);
      String subject = "column " + column.name();
      if (old.isEmpty()) {
        changes.add(subject + " added (" + column.type() + ")");
      } else if (!old.get().type().equals(column.type())) {
        changes.add(subject + " changed from " + old.get().type() + " to " + column.type());
      } else if (!old.get().match().equals(column.match())) {
        changes.add(subject + " changed its collation");
      }
    }
    present(before).stream()
        .filter(column -> find(after, column).isEmpty())
        .forEach(column -> changes.add("column " + column.name() + " dropped"));
    return changes;
  }

  private static Optional<LockedColumn> find(LockedTable table, LockedColumn column) {
    return present(table).stream()
        .filter(other -> other.lakeName().equals(column.lakeName()))
        .findFirst();
  }

  private static List<LockedColumn> present(LockedTable table) {
    return table.columns().stream().filter(column -> !column.dropped()).toList();
  }
}
