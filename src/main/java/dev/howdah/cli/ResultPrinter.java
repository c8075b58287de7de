package dev.howdah.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.howdah.job.Query;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.text.StringEscapeUtils;

/** Prints a query's result in one of the formats. */
final class ResultPrinter implements Query.Sink {
  enum Format {
    TABLE,
    CSV,
    JSONL
  }

  private final Format format;
  private final PrintWriter out;
  private List<Query.Heading> headings = List.of();
  private Optional<TextTable> table = Optional.empty();

  ResultPrinter(Format format, PrintWriter out) {
    this.format = format;
    this.out = out;
  }

  @Override
  public void start(List<Query.Heading> columns) {
    headings = columns;
    List<String> names = columns.stream().map(Query.Heading::name).toList();
    if (format == Format.TABLE) {
      table =
          Optional.of(
              new TextTable(out, names, column -> columns.get(column).form() != Query.Form.TEXT));
    } else if (format == Format.CSV) {
      out.println(names.stream().map(ResultPrinter::csv).collect(joining(",")));
    }
  }

  @Override
  public void row(List<Optional<String>> values) {
    switch (format) {
      case TABLE ->
          table.orElseThrow().add(values.stream().map(value -> value.orElse("NULL")).toList());
      case CSV ->
          out.println(
              values.stream()
                  .map(value -> value.map(ResultPrinter::csv).orElse(""))
                  .collect(joining(",")));
      case JSONL ->
          out.println(
              IntStream.range(0, values.size())
                  .mapToObj(column -> member(headings.get(column), values.get(column)))
                  .collect(joining(",", "{", "}")));
    }
  }

  @Override
  public void end() {
    table.ifPresent(TextTable::finish);
  }

  /** Empty text is quoted, which tells it from NULL. */
  private static String csv(String text) {
    return text.isEmpty() ? "\"\"" : StringEscapeUtils.escapeCsv(text);
  }

  private static String member(Query.Heading heading, Optional<String> value) {
    Predicate<String> isLiteral =
        text -> heading.form() == Query.Form.PLAIN && !text.matches("NaN|-?Infinity");
    return json(heading.name())
        + ":"
        + value.map(text -> isLiteral.test(text) ? text : json(text)).orElse("null");
  }

  private static String json(String text) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }
}
