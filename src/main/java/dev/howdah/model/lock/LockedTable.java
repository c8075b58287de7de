package dev.howdah.model.lock;

import dev.howdah.model.Names;
import dev.howdah.model.RelationName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The origin of one lake table as sync saw it.
 *
 * @param origin the label of the origin that was read
 * @param sourceName empty for a query or a file
 */
public record LockedTable(
    String origin,
    Optional<RelationName> sourceName,
    List<String> primaryKey,
    List<LockedColumn> columns) {

  /**
   * This fresh reading with unique lake names, keeping the names and lost columns of an earlier
   * one.
   */
  public LockedTable after(Optional<LockedTable> earlier) {
    List<LockedColumn> known = earlier.map(LockedTable::columns).orElse(List.of());
    List<LockedColumn> added = new ArrayList<>(columns);
    List<LockedColumn> merged = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (LockedColumn old : known) {
      Optional<LockedColumn> now =
          added.stream().filter(column -> continues(column, old, known)).findFirst();
      now.ifPresent(added::remove);
      merged.add(now.orElse(old.asDropped()).placed(old.lakeName(), old.added()));
      taken.add(old.lakeName());
    }
    // A name that is valid as it stands goes to its own column, wherever that is in the table.
    Set<String> verbatim = new HashSet<>();
    added.stream()
        .map(LockedColumn::name)
        .filter(Names::isValid)
        .filter(taken::add)
        .forEach(verbatim::add);
    for (LockedColumn column : added) {
      String lakeName =
          verbatim.remove(column.name()) ? column.name() : Names.unique(column.name(), taken);
      taken.add(lakeName);
      merged.add(column.placed(lakeName, earlier.isPresent()));
    }
    return new LockedTable(origin, sourceName, primaryKey, List.copyOf(merged));
  }

  /** A change of letter case is no new column, but PostgreSQL can hold "ID" beside id. */
  private boolean continues(LockedColumn column, LockedColumn old, List<LockedColumn> known) {
    return column.name().equals(old.name())
        || (column.name().equalsIgnoreCase(old.name())
            && !has(known, column.name())
            && !has(columns, old.name()));
  }

  private static boolean has(List<LockedColumn> among, String name) {
    return among.stream().anyMatch(column -> column.name().equals(name));
  }
}
