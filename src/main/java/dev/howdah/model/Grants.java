package dev.howdah.model;

import java.util.List;
import java.util.Optional;

/**
 * Who may use a lake, and the Ranger services that enforce it.
 *
 * @param hdfsService absent where nobody needs the files themselves
 */
public record Grants(
    String hiveService, Optional<String> hdfsService, List<Reader> readers, List<People> loaders) {

  public record People(List<String> users, List<String> groups) {}

  /** People who may query some tables, or every table if none is named. */
  public record Reader(People people, List<TableReference> tables) {
    boolean reads(String table) {
      return tables.isEmpty() || tables.stream().anyMatch(named -> named.name().equals(table));
    }
  }

  public List<People> readersOf(String table) {
    return readers.stream().filter(reader -> reader.reads(table)).map(Reader::people).toList();
  }
}
