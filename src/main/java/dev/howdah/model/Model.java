package dev.howdah.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A checked model. Each table comes after the tables that it needs. */
public record Model(Settings settings, List<Table> tables, List<Export> exports) {
  public Optional<Table> table(String name) {
    return tables.stream().filter(table -> table.name().equalsIgnoreCase(name)).findFirst();
  }

  /** The names of all that can run alone: the tables' loads, and the exports. */
  public List<String> jobNames() {
    return Stream.concat(tables.stream().map(Table::name), exports.stream().map(Export::name))
        .toList();
  }
}
