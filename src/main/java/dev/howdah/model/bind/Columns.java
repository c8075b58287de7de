package dev.howdah.model.bind;

import dev.howdah.model.Column;
import dev.howdah.model.Location;
import dev.howdah.model.Problems;
import dev.howdah.model.SourceColumn;
import dev.howdah.model.Table;
import dev.howdah.model.yaml.Text;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The columns that a name in the model can mean at one point, by lake name or by source name. */
final class Columns {
  private final String table;
  private final Problems problems;
  private final Map<String, Column> byLakeName = new LinkedHashMap<>();
  private final Map<String, Column> bySourceName = new HashMap<>();
  private final Map<String, String> unavailable = new HashMap<>();

  Columns(String table, Problems problems) {
    this.table = table;
    this.problems = problems;
  }

  /** Every column of a finished table. */
  static Columns of(Table table, Problems problems) {
    Columns columns = new Columns(table.name(), problems);
    table.sourceColumns().forEach(columns::add);
    table.columns().forEach(column -> columns.byLakeName.put(column.name(), column));
    return columns;
  }

  void add(SourceColumn column) {
    byLakeName.put(column.name(), column.column());
    bySourceName.put(fold(column.sourceName()), column.column());
  }

  void add(Column column) {
    byLakeName.put(column.name(), column);
  }

  /** Adds a column that the model names at the given place. */
  void declare(Column column, Location at) {
    if (byLakeName.putIfAbsent(column.name(), column) != null
        || column.name().equals(Column.EVENT_DATE)) {
      problems.add(
          at, table + " already has a column '" + column.name() + "'", "Choose another name.");
    }
  }

  /** Notes why a name cannot be used, for a better message than that it is unknown. */
  void withhold(String name, String suggestion) {
    unavailable.put(fold(name), suggestion);
  }

  /** Notes a name whose own definition has been reported, so that its uses are not. */
  void excuse(String name) {
    withhold(name, "");
  }

  Optional<Column> find(Text name) {
    String folded = fold(name.value());
    Column column = byLakeName.getOrDefault(folded, bySourceName.get(folded));
    if (column == null) {
      String suggestion =
          unavailable.getOrDefault(folded, Problems.didYouMean(name.value(), byLakeName.keySet()));
      if (!suggestion.isEmpty()) {
        problems.add(name.at(), table + " has no column '" + name.value() + "'", suggestion);
      }
    }
    return Optional.ofNullable(column);
  }

  List<Column> findAll(List<Text> names) {
    return names.stream().flatMap(name -> find(name).stream()).toList();
  }

  Optional<Column> findTime(Text name) {
    return find(name)
        .filter(
            column -> {
              if (!column.type().isTime()) {
                problems.add(
                    name.at(),
                    "'"
                        + name.value()
                        + "' is of type "
                        + column.type().sql()
                        + ", not a date or timestamp",
                    "Name another column.");
              }
              return column.type().isTime();
            });
  }

  private static String fold(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
