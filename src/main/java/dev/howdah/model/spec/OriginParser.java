package dev.howdah.model.spec;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.model.LinePattern;
import dev.howdah.model.Location;
import dev.howdah.model.Origin;
import dev.howdah.model.Problems;
import dev.howdah.model.Source;
import dev.howdah.model.SqlFragment.Syntax;
import dev.howdah.model.TimePattern;
import dev.howdah.model.yaml.Fields;
import dev.howdah.model.yaml.Text;
import dev.howdah.model.yaml.Value;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Reads where a table's rows come from. */
final class OriginParser {
  /** Oozie and Hive each give some other character a meaning of its own. */
  static final String LAKE_PATH = "[\\w./:@=+-]+";

  private static final int EARLIEST_YEAR = 1600;
  private static final int LATEST_YEAR = 2999;

  private final Path folder;
  private final Map<String, Optional<Source>> sources;
  private final Problems problems;
  private final SqlParser sql;

  /** A source that is declared but could not be read is empty. */
  OriginParser(Path folder, Map<String, Optional<Source>> sources, Problems problems) {
    this.folder = folder;
    this.sources = sources;
    this.problems = problems;
    this.sql = new SqlParser(problems);
  }

  Optional<Origin> parse(TableKind kind, Fields fields) {
    return switch (kind) {
      case FILE -> file(fields);
      case LOG -> log(fields);
      case CALENDAR -> calendar(fields);
      case SQL ->
          fields
              .require(
                  "query", "SELECT event_date, count(*) AS sales FROM sales GROUP BY event_date")
              .flatMap(value -> sql.fragment(value, Syntax.HIVE))
              .map(query -> new Origin.Sql(query.value()));
      case SCD2 -> fileOrDatabase(fields);
      case COPY, APPEND, SCD1, FACT -> database(fields);
    };
  }

  /** For a table whose kind is misspelt, so that its other problems are found too. */
  Optional<Origin> guess(Fields fields) {
    if (fields.get("from").isPresent() || fields.get("source").isPresent()) {
      return database(fields);
    }
    return fields.get("path").isPresent() ? file(fields) : Optional.empty();
  }

  private Optional<Origin> fileOrDatabase(Fields fields) {
    if (fields.get("history").isPresent() && fields.get("path").isPresent()) {
      fields.refuse(
          List.of(
              "from",
              "source",
              "query",
              "where",
              "split_by",
              "mappers",
              "changed_at",
              "tie_break",
              "lookback"),
          "cannot stand beside 'path'");
      return file(fields);
    }
    fields.refuse(
        List.of("path", "delimiter", "encoding", "header", "date_order", "decimal_mark"),
        "applies to kind scd2 only with 'history' and 'path'");
    return database(fields);
  }

  private Optional<Origin> calendar(Fields fields) {
    Optional<LocalDate> first =
        day(fields, "first", "2000-01-01", LocalDate.of(EARLIEST_YEAR, 1, 1));
    Optional<LocalDate> last =
        day(fields, "last", "2050-12-31", first.orElse(LocalDate.of(EARLIEST_YEAR, 1, 1)));
    return first.flatMap(from -> last.map(to -> new Origin.Calendar(from, to)));
  }

  private static Optional<LocalDate> day(
      Fields fields, String key, String example, LocalDate earliest) {
    return fields
        .require(key, example)
        .flatMap(
            value ->
                value.parsed(
                    text ->
                        Scalars.date(text)
                            .filter(day -> !day.isBefore(earliest) && day.getYear() <= LATEST_YEAR),
                    "Give a day from " + earliest + " to " + LATEST_YEAR + "-12-31."));
  }

  private Optional<Origin> log(Fields fields) {
    Optional<String> path =
        fields
            .require("path", "logs/")
            .flatMap(
                value ->
                    value.parsed(
                        text -> Optional.of(text).filter(any -> text.matches(LAKE_PATH)),
                        "Name a folder, by letters, digits and . / : @ = + - _. Every file in it is read."));
    Optional<LinePattern> pattern =
        fields
            .require("pattern", "combined")
            .flatMap(Value::text)
            .flatMap(
                text ->
                    text.value().equalsIgnoreCase("combined")
                        ? Optional.of(LinePattern.COMBINED)
                        : read(
                            text,
                            "pattern",
                            LinePattern::parse,
                            "Write combined, or a group for each column, in single quotes: '(?<time>\\S+ \\S+) (?<message>.*)'."));
    return pattern
        .flatMap(lines -> timed(fields, lines, path.orElse("")))
        .filter(any -> path.isPresent());
  }

  private Optional<Origin> timed(Fields fields, LinePattern pattern, String path) {
    boolean combined = pattern.equals(LinePattern.COMBINED);
    Optional<Value> given =
        combined
            ? fields.get("event_time")
            : fields.require("event_time", "{column: time, format: \"yyyy-MM-dd HH:mm:ss\"}");
    Optional<Fields> keys =
        given.filter(Value::isMapping).map(value -> value.fields(TableKeys.LOG_TIME));
    Optional<Text> column =
        keys.map(time -> time.require("column", "time")).orElse(given).flatMap(Value::text);
    String time = column.map(name -> name.value().toLowerCase(Locale.ROOT)).orElse("time");
    if (!pattern.names().contains(time)) {
      column.ifPresent(
          name ->
              problems.add(
                  name.at(),
                  "the pattern has no group '" + name.value() + "'",
                  Problems.didYouMean(time, pattern.names())));
      return Optional.empty();
    }
    return keys.flatMap(found -> found.text("format"))
        .map(
            format ->
                read(
                    format,
                    "format",
                    TimePattern::parse,
                    "Write it with yyyy, MM or MMM, dd, HH, mm, ss, SSS and Z, and other letters in single quotes."))
        .orElse(Optional.of(combined ? TimePattern.COMBINED : TimePattern.PLAIN))
        .map(format -> new Origin.Log(path, folder.resolve(path), pattern, time, format));
  }

  private <T> Optional<T> read(
      Text text, String key, Function<String, T> parser, String suggestion) {
    try {
      return Optional.of(parser.apply(text.value()));
    } catch (IllegalArgumentException e) {
      problems.add(text.at(), "the " + key + " " + e.getMessage(), suggestion);
      return Optional.empty();
    }
  }

  private Optional<Origin> file(Fields fields) {
    Optional<Character> delimiter =
        fields
            .get("delimiter")
            .flatMap(
                value -> value.parsed(Scalars::delimiter, "Give one character in quotes, or tab."));
    Charset encoding =
        fields
            .get("encoding")
            .flatMap(
                value ->
                    value.parsed(
                        Scalars::charset, "Name one such as UTF-8, UTF-16 or windows-1252."))
            .orElse(UTF_8);
    Optional<Boolean> hasHeader = fields.readBoolean("header");
    Optional<Origin.File.DateOrder> dateOrder =
        fields.get("date_order").flatMap(value -> value.choice(Origin.File.DateOrder.class));
    Optional<Origin.File.DecimalMark> decimalMark =
        fields.get("decimal_mark").flatMap(value -> value.choice(Origin.File.DecimalMark.class));
    return fields
        .require("path", "dates.csv")
        .flatMap(
            value ->
                value.parsed(
                    text ->
                        Scalars.path(text)
                            .map(
                                path ->
                                    new Origin.File(
                                        text,
                                        folder.resolve(path),
                                        delimiter,
                                        encoding,
                                        hasHeader,
                                        dateOrder,
                                        decimalMark)),
                    "Give a file's path."));
  }

  private Optional<Origin> database(Fields fields) {
    if (fields.get("query").isPresent()) {
      fields.refuse(List.of("from"), "cannot stand beside 'query'");
      return fields
          .require("source", "oltp")
          .flatMap(Value::text)
          .flatMap(name -> source(name.value(), name.at()))
          .flatMap(
              source ->
                  sql.ofSource(fields, "query", source)
                      .map(query -> new Origin.DatabaseQuery(source, query)));
    }
    fields.refuse(List.of("source"), "goes with 'query'; a table is named by 'from: SOURCE.TABLE'");
    return fields
        .require("from", "SOURCE.TABLE")
        .flatMap(Value::text)
        .flatMap(
            from -> {
              String[] parts = from.value().split("\\.", 2);
              if (parts.length < 2 || parts[1].isEmpty()) {
                problems.add(
                    from.at(),
                    "'" + from.value() + "' does not name both a source and a table",
                    "Write it as "
                        + sources.keySet().stream().findFirst().orElse("SOURCE")
                        + "."
                        + parts[0]
                        + ".");
                return Optional.empty();
              }
              return source(parts[0], from.at())
                  .map(source -> new Origin.DatabaseTable(source, parts[1]));
            });
  }

  private Optional<Source> source(String name, Location at) {
    String key = name.toLowerCase(Locale.ROOT);
    if (!sources.containsKey(key)) {
      problems.add(
          at,
          "the model has no source '" + name + "'",
          sources.isEmpty()
              ? "Add it under 'sources'."
              : Problems.didYouMean(name, sources.keySet()));
    }
    return sources.getOrDefault(key, Optional.empty());
  }
}
