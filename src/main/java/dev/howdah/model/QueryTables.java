package dev.howdah.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the tables that a query reads: the names after FROM, JOIN and the commas between them. */
public final class QueryTables {
  private static final Set<String> AFTER_FROM =
      Set.of(
          "select",
          "where",
          "group",
          "having",
          "window",
          "order",
          "sort",
          "cluster",
          "distribute",
          "limit");

  /** One level of parentheses. */
  private static final class Scope {
    private final Set<String> commonTables = new HashSet<>();
    private boolean inFrom;

    /** The common table expression that these parentheses define, or empty text. */
    private String definedTable = "";
  }

  private final List<String> words;
  private final Deque<Scope> scopes = new ArrayDeque<>(List.of(new Scope()));
  private final Set<RelationName> relations = new LinkedHashSet<>();
  private boolean nameFollows;

  private QueryTables(List<String> words) {
    this.words = words;
  }

  /** The tables of a HiveQL query, without their database. */
  public static List<String> of(String query) {
    return findRelations(query, SqlFragment.Syntax.HIVE).stream()
        .map(RelationName::name)
        .distinct()
        .toList();
  }

  /** The names are in lower case and without quotes. */
  public static List<RelationName> findRelations(String sql, SqlFragment.Syntax syntax) {
    QueryTables scanner = new QueryTables(SqlFragment.parse(sql, syntax).listWords());
    for (int index = 0; index < scanner.words.size(); index++) {
      scanner.scanWord(index);
    }
    return List.copyOf(scanner.relations);
  }

  private void scanWord(int index) {
    String word = words.get(index);
    if (word.equals("(")) {
      Scope inner = new Scope();
      inner.inFrom = nameFollows;
      if (getWord(index - 1).equals("as")) {
        inner.definedTable = unquote(getWord(index - 2));
      }
      scopes.push(inner);
    } else if (word.equals(")")) {
      // Inside its own definition, the name still means the stored table.
      String definedTable = scopes.pop().definedTable;
      scopes.element().commonTables.add(definedTable);
    } else if (nameFollows && !word.matches("select|with")) {
      nameFollows = word.matches("only|lateral|table");
      if (!nameFollows) {
        addRelation(index);
      }
    } else {
      Scope scope = scopes.element();
      scope.inFrom = word.equals("from") || (scope.inFrom && !AFTER_FROM.contains(word));
      nameFollows =
          word.equals("table") || (scope.inFrom && word.matches("from|(straight_)?join|,"));
    }
  }

  private void addRelation(int start) {
    List<String> parts = new ArrayList<>(List.of(unquote(getWord(start))));
    for (int index = start + 1; getWord(index).equals("."); index += 2) {
      parts.add(0, unquote(getWord(index + 1)));
    }
    String name = parts.get(0);
    if (parts.size() > 1) {
      relations.add(new RelationName(Optional.of(parts.get(1)), name));
    } else if (scopes.stream().noneMatch(scope -> scope.commonTables.contains(name))) {
      relations.add(RelationName.of(name));
    }
  }

  private String getWord(int index) {
    return index >= 0 && index < words.size() ? words.get(index) : "";
  }

  private static String unquote(String name) {
    return name.replaceAll("^[`\"]|[`\"]$", "");
  }
}
