package dev.howdah.source;

import static java.util.stream.Collectors.joining;

import dev.howdah.model.Origin;
import dev.howdah.model.Source;
import dev.howdah.model.lock.LockFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lays out a proposed model as a person would write it. */
final class ProposalYaml {
  private static final Pattern PLAIN = Pattern.compile("[A-Za-z/][\\w./:?&=;-]*[\\w/]");

  private final StringBuilder text = new StringBuilder();

  ProposalYaml(Source source, Optional<String> passwordFile) {
    line(0, "# Proposed by 'howdah init'. Review it, then load it with 'howdah run'.");
    line(0, "# To keep every version of a table's rows, change its kind to scd2.");
    line(0, "name: " + scalar(source.name()));
    line(0, "database: " + scalar(source.name()));
    line(0, "timezone: UTC  # of the business day, and of the source's times that have no zone");
    line(0, "\nsources:");
    line(1, scalar(source.name()) + ":");
    line(2, "url: " + scalar(source.url()));
    if (!source.user().isEmpty()) {
      line(2, "user: " + scalar(source.user()));
    }
    line(
        2,
        passwordFile
            .map(file -> "password_file: " + scalar(file))
            .orElse(
                "# password_file: secrets/"
                    + source.name()
                    + "  # a file that holds the password, if there is one"));
    text.append("\ntables:");
  }

  void add(ProposedTable.LeftOut table) {
    text.append('\n');
    line(1, comment("Left out: " + table.sourceName() + " (" + table.reason() + ")"));
  }

  void add(String name, ProposedTable.Loaded table) {
    ProposedTable.Load load = table.load();
    text.append('\n');
    line(1, scalar(name) + ":");
    line(2, "kind: " + load.kind() + "  " + comment(load.why()));
    if (table.origin() instanceof Origin.DatabaseQuery query) {
      line(2, "source: " + scalar(query.source().name()));
      line(2, "query: " + scalar(query.query()));
    } else {
      line(2, "from: " + scalar(table.origin().label()));
    }
    columns("key", load.key());
    columns("changed_at", load.changedAt());
    columns("event_time", load.eventTime().stream().toList());
    exclude(table);
    if (!table.unfit().isEmpty()) {
      line(
          2,
          table.unfit().stream()
                  .map(column -> LockFile.scalar(column) + ": string")
                  .collect(joining(", ", "types: {", "}"))
              + "  # some values are not dates, times or decimals that Hive can hold");
    }
  }

  private void exclude(ProposedTable.Loaded table) {
    List<String> reasons = new ArrayList<>();
    if (!table.secrets().isEmpty()) {
      reasons.add("named like a secret");
    }
    if (!table.unreadable().isEmpty()) {
      reasons.add("of a type that howdah cannot read");
    }
    if (!reasons.isEmpty()) {
      List<String> excluded =
          Stream.concat(table.secrets().stream(), table.unreadable().stream()).toList();
      line(
          2, "exclude: " + LockFile.list(excluded) + "  " + comment(String.join(", or ", reasons)));
    }
  }

  private void columns(String key, List<String> names) {
    if (!names.isEmpty()) {
      line(
          2,
          key + ": " + (names.size() == 1 ? LockFile.scalar(names.get(0)) : LockFile.list(names)));
    }
  }

  private void line(int depth, String content) {
    text.append("  ".repeat(depth)).append(content).append('\n');
  }

  /** Outside braces, paths and most URLs need no quotes. */
  private static String scalar(String value) {
    return PLAIN.matcher(value).matches() && !value.equalsIgnoreCase("null")
        ? value
        : LockFile.scalar(value);
  }

  /** A line break in a source's name would end the comment. */
  private static String comment(String content) {
    return "# " + content.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", " ");
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
