package dev.howdah.render;

import dev.howdah.model.CalendarColumn;
import dev.howdah.model.Extraction;
import dev.howdah.model.Origin;
import dev.howdah.model.Table;
import dev.howdah.plan.Place;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rows that Hive itself stages: a calendar's days, or a query's result. */
public record FillSql(Table table) {
  public Origin.@Nullable Calendar calendar() {
    return table.extraction() instanceof Extraction.Days days ? days.calendar() : null;
  }

  public long daysAfterFirst() {
    Origin.Calendar calendar = ((Extraction.Days) table.extraction()).calendar();
    return ChronoUnit.DAYS.between(calendar.first(), calendar.last());
  }

  public @Nullable String query() {
    return table.extraction() instanceof Extraction.Query query
        ? HiveQl.result(query.query(), Optional.of("${lake}/" + Place.RESULT.of(table.name())))
        : null;
  }

  /** The staged values, in order. */
  public List<String> values() {
    return table.readColumns().stream()
        .map(
            column ->
                column
                    .mapping()
                    .select(
                        table.extraction() instanceof Extraction.Days
                            ? CalendarColumn.valueOf(column.sourceName().toUpperCase(Locale.ROOT))
                                .sql()
                            : "`" + column.sourceName().replace("`", "``") + "`"))
        .toList();
  }
}
