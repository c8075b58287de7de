package dev.howdah.render;

import static java.util.stream.Collectors.joining;

import dev.howdah.model.Column;
import dev.howdah.model.Extraction;
import dev.howdah.model.Kind;
import dev.howdah.model.Lookup;
import dev.howdah.model.Settings;
import dev.howdah.model.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A part of the model that a table's rows depend on. The state keeps a digest of each, made from
 * the model's words and not from HiveQL, which another release may spell differently.
 */
public enum Basis {
  DERIVE,
  EVENT_TIME,
  LOOKUPS,
  WHERE;

  /** One part of one table, as the state has it. */
  public record Line(Basis basis, String name, String digest, boolean needsRestate) {}

  public static List<Line> of(Table table, Settings settings) {
    List<Line> lines = new ArrayList<>();
    if (table.kind() instanceof Kind.Fact fact) {
      lines.add(
          DERIVE.line(
              fact.derived().stream()
                  .map(derived -> derived.column().name() + " " + derived.sql())));
      lines.add(
          EVENT_TIME.line(
              Stream.of(
                  fact.eventTime().name(),
                  fact.eventTime().zone().getId(),
                  settings.zone().getId())));
      lines.add(LOOKUPS.line(fact.lookups().stream().flatMap(Basis::words)));
    }
    if (table.extraction() instanceof Extraction.Import reading) {
      lines.add(WHERE.line(reading.where().stream()));
    }
    return lines;
  }

  private static Stream<String> words(Lookup lookup) {
    Stream<Column> taken =
        lookup.takes().stream().flatMap(take -> Stream.of(take.from(), take.into()));
    return Stream.concat(
        Stream.of(lookup.name(), lookup.dimension().name()),
        Stream.of(lookup.by().stream(), lookup.asOf().stream(), taken)
            .flatMap(columns -> columns)
            .map(Column::name));
  }

  private Line line(Stream<String> words) {
    // The next load applies the other two to all rows by itself.
    boolean needsRestate = this == DERIVE || this == EVENT_TIME;
    return new Line(
        this,
        "basis." + name().toLowerCase(Locale.ROOT),
        Digest.of(words.collect(joining("\n"))),
        needsRestate);
  }
}
