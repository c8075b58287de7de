package dev.howdah.report;

import static java.util.stream.Collectors.joining;

import dev.howdah.model.Column;
import dev.howdah.model.Kind;
import dev.howdah.model.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Where each column of a table comes from. */
public final class Lineage {
  public record Line(String column, String type, String origin, boolean inKey) {}

  private Lineage() {}

  static List<Line> of(Table table) {
    List<Line> lines = new ArrayList<>();
    for (Column column : table.columns()) {
      String origin =
          read(table, column)
              .or(() -> taken(table, column))
              .or(() -> derived(table, column))
              .orElseGet(() -> added(table, column));
      lines.add(new Line(column.name(), column.type().sql(), origin, table.key().contains(column)));
    }
    if (table.kind() instanceof Kind.Fact fact) {
      lines.add(
          new Line(
              Column.EVENT_DATE,
              "string",
              "the partition: the day of " + fact.eventTime().name(),
              false));
    }
    return lines;
  }

  private static Optional<String> read(Table table, Column column) {
    return table.sourceColumns().stream()
        .filter(source -> source.column().equals(column))
        .findFirst()
        .map(
            source ->
                (source.dropped() ? "no longer in the source: " : "read: ") + source.sourceName());
  }

  private static Optional<String> taken(Table table, Column column) {
    return table.lookups().stream()
        .flatMap(
            lookup ->
                lookup.takes().stream()
                    .filter(take -> take.into().equals(column))
                    .map(
                        take ->
                            "looked up: %s.%s by %s%s"
                                .formatted(
                                    lookup.dimension().name(),
                                    take.from().name(),
                                    lookup.by().stream().map(Column::name).collect(joining(", ")),
                                    lookup
                                        .asOf()
                                        .map(time -> ", as of " + time.name())
                                        .orElse(""))))
        .findFirst();
  }

  private static Optional<String> derived(Table table, Column column) {
    return table.kind() instanceof Kind.Fact fact
        ? fact.derived().stream()
            .filter(derived -> derived.column().equals(column))
            .findFirst()
            .map(derived -> "derived: " + derived.sql())
        : Optional.empty();
  }

  private static String added(Table table, Column column) {
    return table.kind().surrogateKey().equals(Optional.of(column))
        ? "added: the surrogate key"
        : "added: the version's validity";
  }
}
