package dev.howdah.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the tables whose values depend on one column of another table. */
public final class ColumnReaders {
  private ColumnReaders() {}

  /** The facts that take the column and the marts that select it, also through other tables. */
  public static List<String> findReaders(Model model, String table, String column) {
    Map<String, Set<String>> affectedColumns = new HashMap<>(Map.of(table, Set.of(column)));
    List<String> readers = new ArrayList<>();
    for (Table candidate : model.tables()) {
      Set<String> columns = findAffectedColumns(candidate, affectedColumns);
      if (!columns.isEmpty()) {
        affectedColumns.put(candidate.name(), columns);
        readers.add(candidate.name());
      }
    }
    return List.copyOf(readers);
  }

  private static Set<String> findAffectedColumns(Table table, Map<String, Set<String>> upstream) {
    Set<String> columns = new HashSet<>();
    if (table.extraction() instanceof Extraction.Query query
        && query.needs().stream()
            .filter(upstream::containsKey)
            .anyMatch(
                need -> usesAnyColumn(query.query(), upstream.getOrDefault(need, Set.of())))) {
      table.columns().forEach(column -> columns.add(column.name()));
    }
    for (Lookup lookup : table.lookups()) {
      Set<String> offered = upstream.getOrDefault(lookup.dimension().name(), Set.of());
      lookup.takes().stream()
          .filter(take -> offered.contains(take.from().name()))
          .forEach(take -> columns.add(take.into().name()));
    }
    if (table.kind() instanceof Kind.Fact fact) {
      for (Kind.Derived derived : fact.derived()) {
        if (usesAnyColumn(derived.sql(), columns)) {
          columns.add(derived.column().name());
        }
      }
    }
    return columns;
  }

  /** Whether the HiveQL names one of the columns, or selects all columns with a star. */
  private static boolean usesAnyColumn(String sql, Set<String> columns) {
    List<String> words = SqlFragment.parse(sql, SqlFragment.Syntax.HIVE).listWords();
    for (int index = 0; index < words.size(); index++) {
      boolean selectsAll =
          words.get(index).equals("*")
              && index > 0
              && Set.of("select", "distinct", ",", ".").contains(words.get(index - 1));
      if (selectsAll || columns.contains(words.get(index).replace("`", ""))) {
        return true;
      }
    }
    return false;
  }
}
