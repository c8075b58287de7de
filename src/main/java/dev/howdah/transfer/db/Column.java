package dev.howdah.transfer.db;

import static java.util.stream.Collectors.joining;

import dev.howdah.transfer.BadArguments;
import dev.howdah.transfer.args.Arguments;
import dev.howdah.transfer.args.Flag;
import dev.howdah.transfer.row.Field;
import dev.howdah.transfer.row.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A column of a table or a query, and the field that Sqoop makes of it. */
public record Column(Field field, String typeName, int precision, int scale) {
  public String label() {
    return field.label();
  }

  public Kind kind() {
    return field.kind();
  }

  public boolean is(String type) {
    return typeName.equalsIgnoreCase(type);
  }

  /** The column of that name, preferring one in the same letter case. */
  public static Optional<Column> find(List<Column> columns, String name) {
    String bare = name.replaceAll("^[`\"\\[](.*)[`\"\\]]$", "$1");
    return Stream.concat(
            columns.stream().filter(column -> column.label().equals(bare)),
            columns.stream().filter(column -> column.label().equalsIgnoreCase(bare)))
        .findFirst();
  }

  public static Column named(List<Column> columns, String name, Flag flag) throws BadArguments {
    return find(columns, name)
        .orElseThrow(
            () ->
                new BadArguments(
                    "%s names %s, but the columns are: %s."
                        .formatted(
                            flag,
                            name,
                            columns.stream().map(Column::label).collect(joining(", ")))));
  }

  /** The columns that {@code --columns} names, or else all. */
  public static List<Column> chosen(List<Column> columns, Arguments given) throws BadArguments {
    List<Column> chosen = new ArrayList<>();
    for (String name : given.list(Flag.COLUMNS)) {
      chosen.add(named(columns, name, Flag.COLUMNS));
    }
    return chosen.isEmpty() ? columns : chosen;
  }
}
