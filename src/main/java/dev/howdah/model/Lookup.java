package dev.howdah.model;

import java.util.List;
import java.util.Optional;

/**
 * Finds a fact's row in another table.
 *
 * @param by the fact's columns, in the order of the dimension's key
 * @param asOf the fact's column that picks the version; empty for a table without versions
 * @param takes the surrogate key, if the dimension has one, and then the taken columns
 */
public record Lookup(
    String name, Table dimension, List<Column> by, Optional<Column> asOf, List<Take> takes) {

  /** A column of the dimension, and the fact's column that receives it. */
  public record Take(Column from, Column into) {}

  public boolean isSurrogateKey(Take take) {
    return take.into().name().equals(name) && dimension.kind().surrogateKey().isPresent();
  }
}
