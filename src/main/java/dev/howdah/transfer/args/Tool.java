package dev.howdah.transfer.args;

import static java.util.stream.Collectors.joining;

import dev.howdah.transfer.BadArguments;
import dev.howdah.transfer.args.Flag.Topic;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Sqoop's tools, and the options that each takes. */
public enum Tool {
  LIST_DATABASES("List the databases on a server", Topic.LOGIN),
  LIST_TABLES("List the tables of a database", Topic.LOGIN),
  EVAL("Run an SQL statement and show its result", Topic.LOGIN, Topic.QUERY),
  IMPORT(
      "Copy a table or a query to files or to Hive",
      Topic.LOGIN,
      Topic.TABLE,
      Topic.COLUMNS,
      Topic.QUERY,
      Topic.ONE_IMPORT,
      Topic.TARGET,
      Topic.IMPORT,
      Topic.COPY,
      Topic.TEXT),
  IMPORT_ALL_TABLES(
      "Copy every table of a database",
      Topic.LOGIN,
      Topic.ALL_TABLES,
      Topic.IMPORT,
      Topic.COPY,
      Topic.TEXT),
  MERGE("Lay newer rows over older ones", Topic.MERGE, Topic.TARGET, Topic.COLUMNS, Topic.TEXT),
  EXPORT(
      "Copy files to a table, in one transaction",
      Topic.LOGIN,
      Topic.TABLE,
      Topic.COLUMNS,
      Topic.EXPORT,
      Topic.COPY,
      Topic.TEXT),
  JOB("Save a command line and run it again from its last value", Topic.JOB),
  HELP("List the tools, or one tool's options"),
  VERSION("Show the version");

  private final String meaning;

  @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
  private final Set<Topic> topics;

  Tool(String meaning, Topic... topics) {
    this.meaning = meaning;
    this.topics = Set.of(topics);
  }

  public static Tool named(String name) throws BadArguments {
    for (Tool tool : values()) {
      if (tool.toString().equals(name)) {
        return tool;
      }
    }
    String problem =
        name.matches("[a-z][a-z-]*")
            ? "The tool " + name + " is not supported."
            : "The first argument must name a tool.";
    throw new BadArguments(problem + " 'sqoop help' lists the tools.");
  }

  boolean takes(Flag flag) {
    return flag.topic() == Topic.ALWAYS || topics.contains(flag.topic());
  }

  public static String overview() {
    return Stream.of(values())
        .map(tool -> "  %-18s %s".formatted(tool, tool.meaning))
        .collect(
            joining(
                "\n",
                "usage: sqoop TOOL [OPTION]...\n\n",
                "\n\n'sqoop help TOOL' lists a tool's options."));
  }

  public String usage() {
    return Stream.of(Flag.values())
        .filter(this::takes)
        .map(Flag::helpLine)
        .collect(
            joining(
                "\n",
                "usage: sqoop %s [-D KEY=VALUE]... [--options-file FILE]... [OPTION]...\n%s.\n\n"
                    .formatted(this, meaning),
                ""));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
