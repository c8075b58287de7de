package dev.howdah.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A lake table, checked against its source's columns.
 *
 * @param excluded the lake names of source columns that the model excludes by name
 * @param key empty only for the kinds copy and append
 * @param doneFlag a path that the coordinator waits for, with {year}, {month} and {day}
 */
public record Table(
    String name,
    Kind kind,
    Extraction extraction,
    List<SourceColumn> sourceColumns,
    List<String> excluded,
    List<Column> key,
    Optional<Cursor> cursor,
    List<Column> tieBreak,
    List<Check> checks,
    RejectLimit maxRejects,
    boolean allowMassDelete,
    StorageFormat format,
    Optional<String> doneFlag) {

  /**
   * The surrogate key, the source's columns and then the kind's, without a fact's partition column.
   */
  public List<Column> columns() {
    List<Column> columns = new ArrayList<>();
    kind.surrogateKey().ifPresent(columns::add);
    sourceColumns.stream()
        .map(SourceColumn::column)
        .filter(column -> !kind.surrogateKey().equals(Optional.of(column)))
        .forEach(columns::add);
    if (kind.keepsVersions()) {
      columns.addAll(List.of(Column.VALID_FROM, Column.VALID_TO, Column.IS_CURRENT));
    }
    if (kind instanceof Kind.Fact fact) {
      fact.lookups().forEach(lookup -> lookup.takes().forEach(take -> columns.add(take.into())));
      fact.derived().forEach(derived -> columns.add(derived.column()));
    }
    return List.copyOf(columns);
  }

  /**
   * The same in the lake's order. Added ones come last, since ORC readers and Impala go by
   * position.
   */
  public List<Column> storedColumns() {
    List<Column> added =
        sourceColumns.stream().filter(SourceColumn::added).map(SourceColumn::column).toList();
    return Stream.concat(
            columns().stream().filter(column -> !added.contains(column)), added.stream())
        .toList();
  }

  /** The source columns that the source still has. */
  public List<SourceColumn> readColumns() {
    return sourceColumns.stream().filter(column -> !column.dropped()).toList();
  }

  /** Where the lines of a log table come from. */
  public Optional<Origin.Log> log() {
    return extraction instanceof Extraction.Lines lines
        ? Optional.of(lines.log())
        : Optional.empty();
  }

  public List<Lookup> lookups() {
    return kind instanceof Kind.Fact fact ? fact.lookups() : List.of();
  }

  /** The names of the tables that must load first. */
  public List<String> needs() {
    return extraction instanceof Extraction.Query query
        ? query.needs()
        : lookups().stream().map(lookup -> lookup.dimension().name()).distinct().toList();
  }

  /** Whether a run reads only from the watermark on. Deletes show only in a full read. */
  public boolean incremental() {
    return cursor.isPresent() && kind.deletes() == Deletes.IGNORE;
  }

  /** Whether Sqoop merges the changes into a mirror of the source, from which the load reads. */
  public boolean mirrored() {
    return kind instanceof Kind.Scd1 scd1 && scd1.merge() == Kind.Scd1.Merge.SQOOP;
  }

  public boolean keepsRejects() {
    return maxRejects.allowsAny()
        || checks.stream().anyMatch(check -> check.onFail() == Check.OnFail.REJECT);
  }
}
