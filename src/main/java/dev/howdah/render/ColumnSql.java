package dev.howdah.render;

import dev.howdah.model.Column;
import dev.howdah.model.LakeType;
import dev.howdah.model.LakeType.Simple;
import dev.howdah.model.TextMatch;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;

/** A column in HiveQL, as templates use it. */
public record ColumnSql(Column column, String ref) {
  static ColumnSql of(Column column) {
    return new ColumnSql(column, HiveQl.name(column.name()));
  }

  static List<ColumnSql> of(List<Column> columns) {
    return columns.stream().map(ColumnSql::of).toList();
  }

  /** The same column of an aliased table. */
  public ColumnSql of(String alias) {
    return new ColumnSql(column, alias + "." + name());
  }

  /** An expression that is compared as this column is. */
  public ColumnSql holding(String expression) {
    return new ColumnSql(column, expression);
  }

  public String name() {
    return HiveQl.name(column.name());
  }

  public String bare() {
    return column.name();
  }

  public String type() {
    return column.type().sql();
  }

  /** Hive 1.2 gives an untyped NULL no Parquet type and no partner in a union. */
  public String absent() {
    return "cast(NULL AS " + type() + ")";
  }

  /** The value as the source compares it. */
  public String matched() {
    return matched(column.match());
  }

  private String matched(TextMatch match) {
    String trimmed = match.ignoresTrailingSpaces() ? "rtrim(" + ref + ")" : ref;
    return match.ignoresCase() ? "lower(" + trimmed + ")" : trimmed;
  }

  /** The value as text, from which {@link #fromText} gets it back exactly. */
  public String text() {
    if (column.type() == Simple.STRING) {
      return ref;
    }
    return column.type() == Simple.BINARY ? "hex(" + ref + ")" : "cast(" + ref + " AS string)";
  }

  public String fromText(String text) {
    if (column.type() == Simple.STRING) {
      return text;
    }
    if (column.type() == Simple.BINARY) {
      return "unhex(" + text + ")";
    }
    // Before Hive 3, any text that is not empty casts to true.
    return column.type() == Simple.BOOLEAN
        ? "(lower(" + text + ") = 'true')"
        : "cast(" + text + " AS " + type() + ")";
  }

  /** Text without a comma or NULL, for identifying a row by several columns. */
  String token() {
    return "coalesce(" + (column.type() == Simple.STRING ? "hex(" + ref + ")" : text()) + ", '-')";
  }

  /** Text that is equal on both sides when this column, of either side, matches the given key. */
  String joinText(Column key, ZoneId businessZone) {
    if (key.type() == Simple.DATE) {
      return day(businessZone);
    }
    if (key.type() == Simple.TIMESTAMP) {
      return "cast(" + startInUtc() + " AS string)";
    }
    if (column.type() instanceof LakeType.Decimal decimal && decimal.scale() > 0) {
      return "regexp_replace(" + text() + ", '([.][0-9]*[1-9])0+$|[.]0*$', '$1')";
    }
    return key.type() == Simple.STRING ? matched(key.match()) : text();
  }

  /** A timestamp in UTC; for a date, its first instant. */
  String startInUtc() {
    return inUtc(
        column.type() == Simple.DATE
            ? "cast(concat(" + text() + ", ' 00:00:00') AS timestamp)"
            : ref,
        column.zone());
  }

  /** The UTC text by which a version is chosen; for a date, the business day's last instant. */
  String lookupTime(ZoneId businessZone) {
    String time =
        column.type() == Simple.DATE
            ? inUtc("cast(concat(" + text() + ", ' 23:59:59.999999') AS timestamp)", businessZone)
            : startInUtc();
    return "cast(" + time + " AS string)";
  }

  /** The business day, as yyyy-MM-dd. */
  String day(ZoneId businessZone) {
    if (column.type() == Simple.DATE) {
      return text();
    }
    String local = column.zone().equals(businessZone) ? ref : fromUtc(startInUtc(), businessZone);
    return "substr(cast(" + local + " AS string), 1, 10)";
  }

  static String fromUtc(String time, ZoneId zone) {
    return zone.equals(ZoneOffset.UTC)
        ? time
        : "from_utc_timestamp(" + time + ", " + HiveQl.literal(zone.getId()) + ")";
  }

  private static String inUtc(String time, ZoneId zone) {
    return zone.equals(ZoneOffset.UTC)
        ? time
        : "to_utc_timestamp(" + time + ", " + HiveQl.literal(zone.getId()) + ")";
  }

  @Override
  public String toString() {
    return ref;
  }
}
