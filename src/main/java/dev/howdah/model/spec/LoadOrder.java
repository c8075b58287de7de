package dev.howdah.model.spec;

import dev.howdah.model.Location;
import dev.howdah.model.Problems;
import dev.howdah.model.yaml.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Puts each table after those that it looks up or reads, and otherwise keeps the model's order. */
final class LoadOrder {
  private static final int LONGEST_CHAIN = 100;

  private final Map<String, TableSpec> tables = new LinkedHashMap<>();
  private final Map<String, TableSpec> sorted = new LinkedHashMap<>();
  private final List<String> path = new ArrayList<>();
  private final Set<String> declared;
  private final Problems problems;

  private LoadOrder(Set<String> declared, Problems problems) {
    this.declared = declared;
    this.problems = problems;
  }

  /** The declared names include those of tables that could not be read. */
  static List<TableSpec> sort(List<TableSpec> tables, Set<String> declared, Problems problems) {
    LoadOrder order = new LoadOrder(declared, problems);
    tables.forEach(table -> order.tables.put(table.name().value(), table));
    tables.forEach(order::visit);
    return List.copyOf(order.sorted.values());
  }

  private void visit(TableSpec table) {
    String name = table.name().value();
    if (sorted.containsKey(name)) {
      return;
    }
    path.add(name);
    for (Text need : table.needsAmong(declared)) {
      String needed = need.value();
      Location at = need.at();
      TableSpec dimension = tables.get(needed);
      if (!declared.contains(needed)) {
        problems.add(
            at, "the model has no table '" + needed + "'", Problems.didYouMean(needed, declared));
      } else if (path.contains(needed)) {
        String circle = String.join(" -> ", path.subList(path.indexOf(needed), path.size()));
        problems.add(
            at,
            (table.kind() == TableKind.SQL ? "needs" : "lookups")
                + " go in a circle: "
                + circle
                + " -> "
                + needed,
            "Remove one of them.");
      } else if (path.size() > LONGEST_CHAIN) {
        problems.add(
            at,
            "lookups chain through more than " + LONGEST_CHAIN + " tables",
            "Shorten the chain.");
      } else if (dimension != null) {
        visit(dimension);
      }
    }
    path.remove(name);
    sorted.put(name, table);
  }
}
