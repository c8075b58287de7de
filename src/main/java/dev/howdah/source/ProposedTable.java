package dev.howdah.source;

import dev.howdah.model.Origin;
import dev.howdah.model.lock.LockedTable;
import dev.howdah.model.spec.TableKind;
import java.util.List;
import java.util.Optional;

/** What init decides for one table of the source. */
sealed interface ProposedTable {
  record LeftOut(String sourceName, String reason) implements ProposedTable {
    static LeftOut denied(String sourceName) {
      return new LeftOut(sourceName, "the user may not read it");
    }
  }

  /**
   * A table to load.
   *
   * @param origin a query if the table's own primary key must not apply
   * @param secrets the source names of columns to exclude, as are the unreadable ones
   * @param unfit the source names of date, time and decimal columns to keep as text
   */
  record Loaded(
      Origin.Database origin,
      LockedTable locked,
      Load load,
      List<String> secrets,
      List<String> unreadable,
      List<String> unfit)
      implements ProposedTable {}

  /**
   * How a table loads, with columns named as the model's keys take them.
   *
   * @param why the reason for the kind, for a comment
   */
  record Load(
      TableKind kind,
      String why,
      List<String> key,
      List<String> changedAt,
      Optional<String> eventTime) {
    static Load copy(String why, List<String> key) {
      return new Load(TableKind.COPY, why, key, List.of(), Optional.empty());
    }
  }
}
