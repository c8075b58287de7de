package dev.howdah.model;

import java.util.Set;
import javax.lang.model.SourceVersion;

/**
 * A lake column that comes from the source.
 *
 * @param longestAlias the most characters that the source keeps of a name in a query
 * @param added the source gained it later
 * @param dropped the source no longer has it; the lake keeps it
 */
public record SourceColumn(
    Column column,
    String sourceName,
    ColumnMapping mapping,
    int longestAlias,
    boolean added,
    boolean dropped) {
  /** Sqoop compiles a Java class from the aliases; these words would break it or be renamed. */
  private static final Set<String> UNFIT_FOR_SQOOP =
      Set.of("com", "java", "org", "setters", "delimiters", "protocol_version");

  public String name() {
    return column.name();
  }

  /** The field's name in the staged Avro files. */
  public String stagedName() {
    String name = name();
    if (name.length() > longestAlias) {
      String hash = "_%08x_".formatted(name.hashCode());
      return name.substring(0, longestAlias - hash.length()) + hash;
    }
    // No lake name ends in an underscore, so the suffix cannot collide.
    return SourceVersion.isKeyword(name) || UNFIT_FOR_SQOOP.contains(name) ? name + "_" : name;
  }
}
