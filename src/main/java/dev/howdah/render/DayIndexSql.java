package dev.howdah.render;

import static java.util.stream.Collectors.joining;

import dev.howdah.model.Kind;
import dev.howdah.model.LakeType;
import dev.howdah.model.Table;
import java.util.stream.Stream;

/**
 * A fact's index: for each day, the range of a column that an earlier state of a row must share.
 */
public record DayIndexSql(TableSql fact) {
  boolean isUseful() {
    Table table = fact.table();
    return table.kind() instanceof Kind.Fact
        && (table.incremental() || table.log().isPresent())
        && column().column().type() != LakeType.Simple.BINARY;
  }

  /** Keys tend to grow with time. A line's id does not, but the same line has the same time. */
  public ColumnSql column() {
    Table table = fact.table();
    return ColumnSql.of(
        table.log().isPresent() ? ((Kind.Fact) table.kind()).eventTime() : table.key().get(0));
  }

  public String stagedValue() {
    return fact.staged().stream()
        .filter(staged -> staged.column().equals(column()))
        .findFirst()
        .orElseThrow()
        .value();
  }

  /** Changes with whatever would give another index or another lookup. */
  String digest() {
    return Digest.of(
        Stream.of(
                column().matched(),
                fact.columns().stream().map(column -> column.name() + column.type()).toList(),
                fact.lookups().stream().map(LookupSql::definition).toList())
            .map(String::valueOf)
            .collect(joining("\n")));
  }
}
