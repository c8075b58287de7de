package dev.howdah.model.lock;

import dev.howdah.model.Names;
import dev.howdah.model.TextMatch;

/**
 * A source column as sync saw it.
 *
 * @param lakeName fixed when the column is first seen, so that later columns cannot displace it
 * @param type as the source's dialect spells it; for a file, a lake type
 * @param added it came after the table's first sync
 */
public record LockedColumn(
    String name, String lakeName, String type, TextMatch match, boolean added, boolean dropped) {

  /** A column just read from its source. The lock gives it its final lake name. */
  public static LockedColumn found(String name, String type, TextMatch match) {
    return new LockedColumn(name, Names.clean(name), type, match, false, false);
  }

  LockedColumn placed(String newLakeName, boolean isAdded) {
    return new LockedColumn(name, newLakeName, type, match, isAdded, dropped);
  }

  LockedColumn asDropped() {
    return new LockedColumn(name, lakeName, type, match, added, true);
  }
}
