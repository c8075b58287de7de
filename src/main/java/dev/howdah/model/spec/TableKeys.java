package dev.howdah.model.spec;

import static dev.howdah.model.yaml.Shape.VALUE;
import static dev.howdah.model.yaml.Shape.VALUES;
import static dev.howdah.model.yaml.Shape.choice;
import static dev.howdah.model.yaml.Shape.key;
import static dev.howdah.model.yaml.Shape.mapping;

import dev.howdah.model.Check;
import dev.howdah.model.Deletes;
import dev.howdah.model.Kind;
import dev.howdah.model.Origin;
import dev.howdah.model.StorageFormat;
import dev.howdah.model.yaml.Shape.Either;
import dev.howdah.model.yaml.Shape.Items;
import dev.howdah.model.yaml.Shape.Mapping;
import dev.howdah.model.yaml.Shape.Named;

/** The keys of a table. {@link TableKind} says which of them each kind takes. */
public final class TableKeys {
  static final Mapping HISTORY =
      mapping(
          key("surrogate_key", "The source's column that numbers the versions"),
          key("valid_from", "The source's column with a version's start"),
          key("valid_to", "The source's column with a version's end"),
          key(
              "end",
              choice(Kind.History.End.class),
              "Whether a version is still valid at its end"));

  static final Mapping LOOKUP =
      mapping(
          key("dimension", "The table to look up"),
          key("by", VALUES, "The fact's columns, in the order of the dimension's key"),
          key("as_of", "The date or time that picks a version. Default: event_time"),
          key(
              "take",
              new Named(VALUE),
              "FACT_COLUMN: DIMENSION_COLUMN pairs to copy into the fact"));

  static final Mapping DERIVED =
      mapping(key("type", "The column's lake type"), key("sql", "A HiveQL expression"));

  static final Mapping CHECK =
      mapping(
          key("not_null", VALUES, "Columns that must have a value"),
          key("unique", VALUES, "Columns that together must differ in every row"),
          key("sql", "A HiveQL condition. NULL passes"),
          key("on_fail", choice(Check.OnFail.class), "What a broken rule does"));

  static final Mapping LOG_TIME =
      mapping(
          key("column", "The pattern's group that holds the time"),
          key("format", "How it is written, such as yyyy-MM-dd HH:mm:ss"));

  public static final Mapping TABLE =
      mapping(
          key("kind", choice(TableKind.class), "What the lake holds"),
          key("from", "SOURCE.TABLE"),
          key("source", "The source that runs the query"),
          key("query", "One SELECT, in the source's SQL or, for kind sql, in HiveQL"),
          key("where", "A filter in the source's SQL"),
          key("columns", VALUES, "The only columns to read"),
          key("exclude", VALUES, "Columns that never leave the source"),
          key("types", new Named(VALUE), "Lake types that replace the usual ones"),
          key("key", VALUES, "The columns that identify a row. Default: the primary key"),
          key("changed_at", VALUES, "The date or time at which a row last changed"),
          key("tie_break", VALUES, "Columns that order the rows of one key and one changed_at"),
          key("increasing", "A number, date or time that grows with each new row"),
          key(
              "lookback",
              "How far before the watermark each run reads again. Default: 2h, or 1000 ids"),
          key("deletes", choice(Deletes.class), "What becomes of a row that has left the source"),
          key("allow_mass_delete", "true if most of the table's rows may leave the source at once"),
          key("merge", choice(Kind.Scd1.Merge.class), "How changes get into the table"),
          key("surrogate_key", "The name of a generated BIGINT key"),
          key("track", VALUES, "The columns whose change starts a version"),
          key("history", HISTORY, "Adopts the versions that the source keeps"),
          key(
              "event_time",
              new Either(VALUE, LOG_TIME),
              "The date or time that decides a row's partition"),
          key(
              "lookups",
              new Named(LOOKUP),
              "Lookups, each named as the column for its surrogate key"),
          key("derive", new Named(DERIVED), "Columns that Hive computes"),
          key("checks", new Items(CHECK), "Rules that rows must keep"),
          key(
              "max_rejects",
              "How many rows of a load may be rejected: a number, or a share such as 1%"),
          key("format", choice(StorageFormat.class), "The table's file format"),
          key("done_flag", "A file that the coordinator waits for"),
          key("split_by", "The integer column by which an import is split"),
          key("mappers", "Into how many parts an import is split"),
          key("path", "The file, or a log's landing folder"),
          key("delimiter", "The character between a file's fields"),
          key("encoding", "The file's encoding. Default: UTF-8"),
          key(
              "header",
              "false if the file's first row is data, true if it is a header that looks like data"),
          key("date_order", choice(Origin.File.DateOrder.class), "How to read 03/04/2026"),
          key("decimal_mark", choice(Origin.File.DecimalMark.class), "How to read 1,234"),
          key("pattern", "combined, or a regular expression with a named group for each column"),
          key("first", "A calendar's first day"),
          key("last", "A calendar's last day"),
          key("needs", VALUES, "Tables to load first, beyond those that the query names"));

  private TableKeys() {}
}
