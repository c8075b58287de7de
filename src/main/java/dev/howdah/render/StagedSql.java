package dev.howdah.render;

import dev.howdah.model.Column;
import dev.howdah.model.Conversion;
import dev.howdah.model.SourceColumn;
import java.time.ZoneOffset;
import java.util.Optional;

/** A column on its way from the staged Avro files into the lake. */
public record StagedSql(SourceColumn source) {
  public ColumnSql column() {
    return ColumnSql.of(source.column());
  }

  public String name() {
    return HiveQl.name(source.stagedName());
  }

  public String type() {
    return source.mapping().staged().hiveType().sql();
  }

  public String value() {
    return source.dropped() ? column().absent() : source.mapping().conversion().cast(ref());
  }

  /** The value as it arrived, for the rejects table. */
  public String text() {
    return source.dropped()
        ? "cast(NULL AS string)"
        : new ColumnSql(
                Column.of(source.name(), source.mapping().staged().hiveType(), ZoneOffset.UTC),
                ref())
            .text();
  }

  /** The WHEN clause that gives a reason for a value that the lake cannot hold. */
  Optional<String> rejection() {
    return source.dropped()
        ? Optional.empty()
        : rejection(source.name(), source.mapping().conversion(), ref());
  }

  static Optional<String> rejection(String column, Conversion conversion, String value) {
    String reason =
        HiveQl.literal("column " + column + " (" + conversion.type().sql() + ") cannot hold ");
    return conversion
        .loses(value)
        .map(
            loss ->
                "WHEN %s IS NOT NULL AND (%s) THEN concat(%s, substr(cast(%s AS string), 1, 100))"
                    .formatted(value, loss, reason, value));
  }

  private String ref() {
    return "r." + name();
  }
}
