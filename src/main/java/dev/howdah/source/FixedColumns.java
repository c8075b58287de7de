package dev.howdah.source;

import dev.howdah.model.CalendarColumn;
import dev.howdah.model.LakeType;
import dev.howdah.model.LakeType.Simple;
import dev.howdah.model.LinePattern;
import dev.howdah.model.Origin;
import dev.howdah.model.TextMatch;
import dev.howdah.model.lock.LockedColumn;
import dev.howdah.model.lock.LockedTable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The columns of the origins that the model alone describes. */
final class FixedColumns {
  private FixedColumns() {}

  static LockedTable of(Origin.Calendar calendar) {
    return table(
        calendar,
        CalendarColumn.DAY_DATE.columnName(),
        Stream.of(CalendarColumn.values())
            .map(column -> column(column.columnName(), column.type())));
  }

  static LockedTable of(Origin.Log log) {
    return table(
        log,
        Origin.Log.LINE_ID,
        Stream.concat(log.pattern().names().stream(), Stream.of(Origin.Log.LINE_ID))
            .map(name -> column(name, typeOf(name, log))));
  }

  private static LakeType typeOf(String name, Origin.Log log) {
    if (name.equals(log.time())) {
      return Simple.TIMESTAMP;
    }
    return switch (log.pattern().equals(LinePattern.COMBINED) ? name : "") {
      case "status" -> Simple.INT;
      case "bytes" -> Simple.BIGINT;
      default -> Simple.STRING;
    };
  }

  private static LockedColumn column(String name, LakeType type) {
    return LockedColumn.found(name, type.sql(), TextMatch.EXACT);
  }

  private static LockedTable table(Origin origin, String key, Stream<LockedColumn> columns) {
    return new LockedTable(origin.label(), Optional.empty(), List.of(key), columns.toList());
  }
}
