package dev.howdah.model;

import java.util.Optional;

/**
 * The name of a source's table or view, in the source's own letter case.
 *
 * @param schema empty where the connection finds the table without it
 */
public record RelationName(Optional<String> schema, String name) {
  public static RelationName of(String name) {
    return new RelationName(Optional.empty(), name);
  }

  /** As a model spells it after the source's name. */
  public String label() {
    return schema.map(known -> known + ".").orElse("") + name;
  }

  public String quoted(Dialect dialect) {
    return schema.map(known -> dialect.quote(known) + ".").orElse("") + dialect.quote(name);
  }
}
