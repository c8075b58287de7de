package dev.howdah.transfer.importing;

import static java.util.stream.Collectors.joining;

import dev.howdah.transfer.BadArguments;
import dev.howdah.transfer.TransferException;
import dev.howdah.transfer.args.Arguments;
import dev.howdah.transfer.args.Flag;
import dev.howdah.transfer.format.Format;
import dev.howdah.transfer.store.Location;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Inserts staged files into a Hive table, unless the table would change a value. */
final class HiveLoad {
  /** A column, with its type in the staged files and the type that a new table gives it. */
  record Incoming(String name, String staged, String wanted) {}

  private record Existing(String name, String type) {}

  private static final String STAGED = "howdah_staged_rows";

  private final Connection hive;
  private final HiveTable table;
  private final List<Incoming> columns;
  private final Arguments given;
  private final Optional<String> partitionKey;

  HiveLoad(Connection hive, HiveTable table, List<Incoming> columns, Arguments given) {
    this.hive = hive;
    this.table = table;
    this.columns = columns;
    this.given = given;
    this.partitionKey = given.optional(Flag.HIVE_PARTITION_KEY);
  }

  static String stagedName(int index) {
    return "c" + index;
  }

  void from(Location files, Format format) throws SQLException, TransferException {
    // Hive 4's vectorised reader fails on some Avro columns, and nothing here needs it.
    execute("SET hive.vectorized.execution.enabled=false");
    execute("CREATE DATABASE IF NOT EXISTS " + HiveTable.quote(table.database()));
    execute(
        "CREATE TEMPORARY EXTERNAL TABLE %s (%s) STORED AS AVRO LOCATION %s TBLPROPERTIES ('external.table.purge'='false')"
            .formatted(
                STAGED,
                each(i -> stagedName(i) + " " + columns.get(i).staged()),
                HiveTable.literal(files.uri())));
    execute(createTable(format));
    List<Existing> existing = existingColumns();
    refuseChangedValues(existing);
    execute(
        "INSERT %s TABLE %s%s SELECT %s FROM %s"
            .formatted(
                given.has(Flag.HIVE_OVERWRITE) ? "OVERWRITE" : "INTO",
                table.sql(),
                partitionKey
                    .map(
                        key ->
                            " PARTITION (%s = %s)"
                                .formatted(
                                    HiveTable.quote(key),
                                    HiveTable.literal(
                                        given.exactly(Flag.HIVE_PARTITION_VALUE).orElse(""))))
                    .orElse(""),
                each(i -> cast(stagedName(i), existing.get(i).type())),
                STAGED));
  }

  private String createTable(Format format) throws SQLException, BadArguments {
    String storage;
    if (format instanceof Format.Parquet parquet) {
      String codec =
          switch (parquet.codec()) {
            case NONE -> "UNCOMPRESSED";
            case SNAPPY -> "SNAPPY";
            default -> "GZIP";
          };
      storage = "STORED AS PARQUET TBLPROPERTIES ('parquet.compression' = '" + codec + "')";
    } else if (format instanceof Format.Text text) {
      char separator = given.has(Flag.FIELDS_TERMINATED_BY) ? text.delimiters().field() : '\1';
      storage =
          ("ROW FORMAT DELIMITED FIELDS TERMINATED BY '\\%03o' ESCAPED BY '\\\\' STORED AS TEXTFILE"
                  + " TBLPROPERTIES ('serialization.escape.crlf' = 'true')")
              .formatted((int) separator);
    } else {
      storage = "STORED AS AVRO";
    }
    execute(
        "SET hive.exec.compress.output="
            + (given.has(Flag.COMPRESS) || given.has(Flag.COMPRESSION_CODEC)));
    return "CREATE TABLE %s%s (%s) %s%s"
        .formatted(
            given.has(Flag.CREATE_HIVE_TABLE) ? "" : "IF NOT EXISTS ",
            table.sql(),
            each(i -> HiveTable.quote(columns.get(i).name()) + " " + columns.get(i).wanted()),
            partitionKey
                .map(key -> "PARTITIONED BY (" + HiveTable.quote(key) + " string) ")
                .orElse(""),
            storage);
  }

  /** Sqoop loads by position, so the names may differ, but they must not be in another order. */
  private List<Existing> existingColumns() throws SQLException, TransferException {
    List<Existing> existing = new ArrayList<>();
    try (Statement statement = hive.createStatement();
        ResultSet rows = statement.executeQuery("DESCRIBE " + table.sql())) {
      while (rows.next() && !rows.getString(1).isBlank()) {
        existing.add(new Existing(rows.getString(1).strip(), rows.getString(2).strip()));
      }
    }
    existing.removeIf(column -> partitionKey.filter(column.name()::equalsIgnoreCase).isPresent());
    List<String> theirs = existing.stream().map(Existing::name).toList();
    List<String> ours = columns.stream().map(Incoming::name).toList();
    if (theirs.size() != ours.size()
        || IntStream.range(0, ours.size())
            .anyMatch(i -> theirs.contains(ours.get(i)) && theirs.indexOf(ours.get(i)) != i)) {
      throw new TransferException(
          "The Hive table %s has the columns %s, but the rows have %s. Choose with --columns."
              .formatted(table, String.join(", ", theirs), String.join(", ", ours)));
    }
    return existing;
  }

  private void refuseChangedValues(List<Existing> existing) throws SQLException, TransferException {
    Optional<String> separator = unescapedSeparator();
    StringBuilder cases = new StringBuilder();
    for (int i = 0; i < columns.size(); i++) {
      for (String loss : losses(i, existing.get(i).type(), separator)) {
        cases.append(" WHEN ").append(loss).append(" THEN ").append(i);
      }
    }
    if (cases.isEmpty()) {
      return;
    }
    String query = "SELECT n FROM (SELECT CASE%s END AS n FROM %s) t WHERE n IS NOT NULL LIMIT 1";
    try (Statement statement = hive.createStatement();
        ResultSet row = statement.executeQuery(query.formatted(cases, STAGED))) {
      if (row.next()) {
        Existing column = existing.get(row.getInt(1));
        String advice =
            separator.isPresent() && column.type().equals("string")
                ? "it is text without an escape, and a value holds a delimiter."
                    + " Add --hive-drop-import-delims, or let howdah create the table."
                : "it is a " + column.type() + ". Widen it, or let howdah create the table.";
        throw new TransferException(
            "The column %s of %s would change a value: %s Nothing was loaded."
                .formatted(column.name(), table, advice));
      }
    }
  }

  /** Conditions under which a column of the table cannot hold a staged value. */
  private List<String> losses(int index, String type, Optional<String> separator) {
    String value = stagedName(index);
    String staged = columns.get(index).staged();
    List<String> losses = new ArrayList<>();
    if (!type.equals(staged) && !type.equals("string")) {
      losses.add(value + " IS NOT NULL AND " + cast(value, type) + " IS NULL");
      if (!staged.equals("string") || type.startsWith("varchar")) {
        losses.add(cast(cast(value, type), staged) + " <> " + value);
      }
    }
    if (staged.equals("string") && separator.isPresent()) {
      Stream.of("'\\n'", "'\\r'", separator.get())
          .forEach(mark -> losses.add("instr(" + value + ", " + mark + ") > 0"));
    }
    return losses;
  }

  /** The field separator as a literal, if the table is text that cannot escape it. */
  private Optional<String> unescapedSeparator() throws SQLException {
    StringBuilder definition = new StringBuilder();
    try (Statement statement = hive.createStatement();
        ResultSet lines = statement.executeQuery("SHOW CREATE TABLE " + table.sql())) {
      while (lines.next()) {
        definition.append(lines.getString(1));
      }
    }
    if (definition.indexOf("LazySimpleSerDe") < 0 || definition.indexOf("escape.crlf") >= 0) {
      return Optional.empty();
    }
    Matcher separator =
        Pattern.compile("'field.delim'=('(?:\\\\.|[^'\\\\])+')").matcher(definition);
    return Optional.of(separator.find() ? separator.group(1) : "'\\001'");
  }

  private static String cast(String value, String type) {
    return "CAST(" + value + " AS " + type + ")";
  }

  private String each(IntFunction<String> column) {
    return IntStream.range(0, columns.size()).mapToObj(column).collect(joining(", "));
  }

  private void execute(String sql) throws SQLException {
    try (Statement statement = hive.createStatement()) {
      statement.execute(sql);
    }
  }
}
