package dev.howdah.render;

import static java.util.stream.Collectors.joining;

import dev.howdah.model.Column;
import dev.howdah.model.Cursor;
import dev.howdah.model.Dialect;
import dev.howdah.model.Extraction;
import dev.howdah.model.Kind;
import dev.howdah.model.LakeType;
import dev.howdah.model.SourceColumn;
import dev.howdah.model.Table;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;

/**
 * A table's import: the query in the source's SQL, and the HiveQL that gives it its lower bound.
 */
public record ImportSql(Table table, Extraction.Import extraction) {
  /** Longer than any clock change. */
  private static final String CLOCK_CHANGE = "interval '3' hour";

  /** The whole query of a table that is read in full. */
  public String fullQuery() {
    return optionValue(start() + (table.mirrored() ? "1 = 1" + end() : "$CONDITIONS"));
  }

  /** HiveQL for the text of an options file whose query has the given HiveQL text as its window. */
  public String optionsFile(String window) {
    return "concat(%s,\n  coalesce(%s, '1 = 1'),\n  %s)"
        .formatted(HiveQl.literal("--query\n'" + start()), window, HiveQl.literal(end() + "'"));
  }

  /** HiveQL for the source's condition from a watermark on; NULL if the watermark is. */
  public String since(String watermark) {
    Cursor cursor = table.cursor().orElseThrow();
    List<String> parts = new ArrayList<>();
    String separator = "(";
    for (SourceColumn column : cursor.columns()) {
      String mark = cursor instanceof Cursor.ByTime ? "'" : "";
      parts.add(HiveQl.literal(separator + quoted(column) + " >= " + mark));
      parts.add(bound(cursor, column.column(), watermark));
      separator = (column.mapping().instant() ? dialect().utcSuffix() : "") + mark + " OR ";
    }
    String undated =
        cursor.columns().stream()
            .map(
                column ->
                    cursor instanceof Cursor.ByTime
                        ? dialect().undated(quoted(column))
                        : quoted(column) + " IS NULL")
            .collect(joining(") AND (", "(", ")"));
    parts.add(HiveQl.literal(separator + undated + ")"));
    return "concat(" + String.join(",\n    ", parts) + ")";
  }

  /**
   * HiveQL for the source's condition in a restate, wide enough for any pair of zones; NULL for a
   * full read, as when no days are given or the event time is not the source's own.
   */
  public String restated(String firstDay, String lastDay) {
    return table.sourceColumns().stream()
        .filter(
            column ->
                table.kind() instanceof Kind.Fact fact && fact.eventTime().equals(column.column()))
        .findFirst()
        .map(
            time ->
                "concat(%s, cast(date_sub(%s, 2) AS string), %s, cast(date_add(%s, 3) AS string), %s)"
                    .formatted(
                        HiveQl.literal(quoted(time) + " >= '"),
                        firstDay,
                        HiveQl.literal("' AND " + quoted(time) + " < '"),
                        lastDay,
                        HiveQl.literal("'")))
        .orElse("cast(NULL AS string)");
  }

  /** Names the watermark in the state, so that one kept for other rows or columns is not used. */
  public String watermarkName() {
    String columns =
        table.cursor().stream()
            .flatMap(cursor -> cursor.columns().stream())
            .map(SourceColumn::name)
            .collect(joining(","));
    return "watermark."
        + Digest.of(
            String.join("\n", extraction.relation(), extraction.where().orElse(""), columns));
  }

  public MirrorSql mirror() {
    return new MirrorSql(table, extraction);
  }

  public String javaTypes() {
    if (table.mirrored()) {
      return mirror().javaTypes();
    }
    return table.readColumns().stream()
        .flatMap(
            column ->
                column
                    .mapping()
                    .staged()
                    .javaType()
                    .map(type -> column.stagedName() + "=" + type)
                    .stream())
        .collect(joining(","));
  }

  /** How mappers share the import, as an options file spells it. */
  public record Split(String by, String boundaryQuery, int mappers) {}

  Split split(Extraction.Split split) {
    String by = split.expression();
    String session = dialect().sessionCondition().map(set -> " WHERE " + set).orElse("");
    // Sqoop's parser removes the double quotes around a whole argument.
    String argument = by.startsWith("\"") ? "(" + by + ")" : by;
    return new Split(
        table.mirrored() ? MirrorSql.SPLIT : optionValue(argument),
        optionValue(
            "SELECT MIN(" + by + "), MAX(" + by + ") FROM " + extraction.relation() + session),
        split.mappers());
  }

  private String start() {
    String columns =
        table.readColumns().stream()
            .map(
                column ->
                    column.mapping().select(quoted(column))
                        + " AS "
                        + dialect().quote(column.stagedName()))
            .collect(joining(", "));
    // Sqoop names its check column in the WHERE clause, so a mirror's columns come from a subquery.
    return (table.mirrored()
            ? "SELECT * FROM (SELECT " + mirror().selectList()
            : "SELECT " + columns)
        + " FROM "
        + extraction.relation()
        + " WHERE "
        + dialect().sessionCondition().map(set -> set + " AND ").orElse("")
        + extraction.where().map(where -> "(" + where + ") AND ").orElse("");
  }

  private String end() {
    return table.mirrored() ? ") m WHERE $CONDITIONS" : " AND $CONDITIONS";
  }

  private static String bound(Cursor cursor, Column column, String watermark) {
    if (cursor instanceof Cursor.ById ids) {
      return "cast(cast(%s AS decimal(38,0)) - %s AS string)".formatted(watermark, ids.lookback());
    }
    String utc =
        "cast(%s AS timestamp) - interval '%s' second"
            .formatted(watermark, ((Cursor.ByTime) cursor).lookback().toSeconds());
    // Just before the clocks go back, later instants have earlier readings.
    String local =
        column.zone().equals(ZoneOffset.UTC)
            ? utc
            : "least(%s,\n      %s - %s)"
                .formatted(
                    ColumnSql.fromUtc(utc, column.zone()),
                    ColumnSql.fromUtc(utc + " + " + CLOCK_CHANGE, column.zone()),
                    CLOCK_CHANGE);
    return "substr(cast(%s AS string), 1, %s)"
        .formatted(local, column.type() == LakeType.Simple.DATE ? 10 : 19);
  }

  /**
   * Sqoop strips one pair of quotes from a line, and refuses a line with a quote at one end only.
   */
  private static String optionValue(String text) {
    return "'" + text + "'";
  }

  private String quoted(SourceColumn column) {
    return dialect().quote(column.sourceName());
  }

  private Dialect dialect() {
    return extraction.source().dialect();
  }
}
