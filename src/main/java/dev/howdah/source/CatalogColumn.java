package dev.howdah.source;

import dev.howdah.model.TextMatch;
import dev.howdah.model.lock.LockedColumn;

/**
 * A column as its database describes it.
 *
 * @param type spelt as {@link dev.howdah.model.Dialect#mapping} expects
 * @param stampedOnUpdate the database sets it whenever the row changes
 */
record CatalogColumn(
    String name, String type, TextMatch match, boolean nullable, boolean stampedOnUpdate) {
  LockedColumn locked() {
    return LockedColumn.found(name, type, match);
  }
}
