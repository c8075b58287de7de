package dev.howdah.render;

import static java.util.stream.Collectors.joining;

import dev.howdah.model.Dialect;
import dev.howdah.model.Extraction;
import dev.howdah.model.SourceColumn;
import dev.howdah.model.StagedType;
import dev.howdah.model.Table;
import dev.howdah.model.TextMatch;
import java.util.ArrayList;
import java.util.List;

/**
 * The rows that Sqoop merges. Its one-step merge takes only text files and one key column, so texts
 * and bytes travel in hexadecimal, and the key as one text.
 */
public record MirrorSql(Table table, Extraction.Import extraction) {
  static final String SPLIT = "howdah_split";

  /** The query has its own window, so Sqoop gets a date that every row passes. */
  static final List<String> MERGE =
      List.of(
          "--incremental",
          "lastmodified",
          "--check-column",
          "howdah_date",
          "--last-value",
          "1999-01-01",
          "--merge-key",
          "howdah_key");

  /** A column of the mirror's files, with the HiveQL that gives its staged value. */
  public record Field(String name, String value) {}

  public List<Field> fields() {
    List<Field> fields = new ArrayList<>();
    for (SourceColumn column : table.readColumns()) {
      String name = "c" + (fields.size() + 1);
      StagedType type = column.mapping().staged();
      String value =
          switch (type) {
            case STRING -> "decode(unhex(" + name + "), 'UTF-8')";
            case BYTES -> "unhex(" + name + ")";
            case INT, LONG, DOUBLE -> "cast(" + name + " AS " + type.hiveType().sql() + ")";
          };
      fields.add(new Field(name, value));
    }
    return fields;
  }

  String selectList() {
    List<String> values = new ArrayList<>();
    for (SourceColumn column : table.readColumns()) {
      values.add(encoded(column, TextMatch.EXACT) + " AS c" + (values.size() + 1));
    }
    values.add(
        table.readColumns().stream()
            .filter(column -> table.key().contains(column.column()))
            .map(column -> encoded(column, column.column().match()))
            .collect(joining(", ", "CONCAT_WS('-', 'key', ", ") AS howdah_key")));
    extraction.split().ifPresent(split -> values.add(split.expression() + " AS " + SPLIT));
    values.add("CAST('2000-01-01' AS DATE) AS howdah_date");
    return String.join(", ", values);
  }

  String javaTypes() {
    List<String> types = new ArrayList<>();
    for (SourceColumn column : table.readColumns()) {
      types.add(
          "c" + (types.size() + 1) + "=" + column.mapping().staged().javaType().orElse("String"));
    }
    types.add("howdah_key=String");
    return String.join(",", types);
  }

  private String encoded(SourceColumn column, TextMatch match) {
    Dialect dialect = extraction.source().dialect();
    String value = column.mapping().select(dialect.quote(column.sourceName()));
    String trimmed = match.ignoresTrailingSpaces() ? "RTRIM(" + value + ")" : value;
    StagedType type = column.mapping().staged();
    return type == StagedType.STRING || type == StagedType.BYTES
        ? dialect.hex(match.ignoresCase() ? "LOWER(" + trimmed + ")" : trimmed, type)
        : value;
  }
}
