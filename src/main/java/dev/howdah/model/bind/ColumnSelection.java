package dev.howdah.model.bind;

import dev.howdah.model.Column;
import dev.howdah.model.ColumnMapping;
import dev.howdah.model.LakeType;
import dev.howdah.model.Names;
import dev.howdah.model.Origin;
import dev.howdah.model.Problems;
import dev.howdah.model.SourceColumn;
import dev.howdah.model.StagedType;
import dev.howdah.model.TextMatch;
import dev.howdah.model.TimePattern;
import dev.howdah.model.lock.LockedColumn;
import dev.howdah.model.lock.LockedTable;
import dev.howdah.model.spec.TableKind;
import dev.howdah.model.spec.TableSpec;
import dev.howdah.model.yaml.Text;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Applies a table's columns, exclude and types to the locked columns of its origin. */
final class ColumnSelection {
  private final TableSpec spec;
  private final LockedTable locked;
  private final ZoneId zone;
  private final Problems problems;

  ColumnSelection(TableSpec spec, LockedTable locked, ZoneId modelZone, Problems problems) {
    this.spec = spec;
    this.locked = locked;
    this.zone =
        spec.origin() instanceof Origin.Database database ? database.source().zone() : modelZone;
    this.problems = problems;
  }

  /** The columns that the lake gets. The others are withheld in the scope. */
  List<SourceColumn> select(Columns scope) {
    List<LockedColumn> listed = findAll(spec.selection().columns());
    List<LockedColumn> excluded = findAll(spec.selection().exclude());
    Map<LockedColumn, TableSpec.Typed> types = new HashMap<>();
    spec.selection()
        .types()
        .forEach(typed -> find(typed.column()).ifPresent(column -> types.put(column, typed)));
    spec.dimension()
        .history()
        .map(TableSpec.History::surrogateKey)
        .ifPresent(
            key ->
                locked.columns().stream()
                    .filter(column -> isNamed(column, key))
                    .forEach(
                        column ->
                            types.put(column, new TableSpec.Typed(key, LakeType.Simple.BIGINT))));
    List<SourceColumn> selected = new ArrayList<>();
    for (LockedColumn column : locked.columns()) {
      boolean isLineId = spec.kind() == TableKind.LOG && column.name().equals(Origin.Log.LINE_ID);
      if (excluded.contains(column)
          || (!spec.selection().columns().isEmpty() && !listed.contains(column) && !isLineId)) {
        scope.withhold(column.name(), "The model leaves it out: change 'columns' or 'exclude'.");
        continue;
      }
      Optional<SourceColumn> bound =
          mapping(column)
              .map(
                  mapping ->
                      bind(column, override(mapping, Optional.ofNullable(types.get(column)))));
      bound.ifPresent(selected::add);
      if (bound.isEmpty()) {
        scope.excuse(column.name());
      } else if (column.dropped()) {
        scope.withhold(column.name(), "The source has dropped it: name another column.");
      } else {
        scope.add(bound.get());
      }
    }
    if (selected.stream().allMatch(SourceColumn::dropped)) {
      problems.add(
          spec.name().at(),
          spec.name().value() + " has no column left to read",
          "Change 'columns' or 'exclude'.");
    }
    return List.copyOf(selected);
  }

  List<String> excludedNames() {
    return findAll(spec.selection().exclude()).stream().map(this::lakeName).toList();
  }

  Optional<LockedColumn> find(Text name) {
    Optional<LockedColumn> found =
        Stream.concat(
                locked.columns().stream()
                    .filter(column -> column.name().equalsIgnoreCase(name.value())),
                locked.columns().stream()
                    .filter(column -> lakeName(column).equalsIgnoreCase(name.value())))
            .findFirst();
    if (found.isEmpty()) {
      problems.add(
          name.at(),
          spec.name().value() + " has no column '" + name.value() + "'",
          Problems.didYouMean(
              name.value(), locked.columns().stream().map(LockedColumn::name).toList()));
    }
    return found;
  }

  /** The column's mapping as its origin declares it. */
  Optional<ColumnMapping> mapping(LockedColumn column) {
    Optional<ColumnMapping> mapping =
        spec.origin() instanceof Origin.Database database
            ? database.source().dialect().mapping(column.type())
            : LakeType.parse(column.type()).map(type -> mapping(column, type));
    if (mapping.isEmpty()) {
      problems.add(
          spec.name().at(),
          "column '"
              + column.name()
              + "' has the type "
              + column.type()
              + ", which howdah cannot read",
          "Exclude it, cast it in a 'query', or run 'howdah sync' if the source has changed.");
    }
    return mapping;
  }

  private ColumnMapping mapping(LockedColumn column, LakeType type) {
    if (spec.origin() instanceof Origin.File) {
      return ColumnMapping.ofFile(type);
    }
    if (spec.origin() instanceof Origin.Log log) {
      boolean inUtc =
          column.name().equals(log.time()) && log.timePattern().has(TimePattern.Part.OFFSET);
      return inUtc ? ColumnMapping.ofFile(type).asInstant() : ColumnMapping.ofFile(type);
    }
    return ColumnMapping.ofHive(type);
  }

  private boolean isNamed(LockedColumn column, Text name) {
    return column.name().equalsIgnoreCase(name.value())
        || lakeName(column).equalsIgnoreCase(name.value());
  }

  private List<LockedColumn> findAll(List<Text> names) {
    return names.stream().flatMap(name -> find(name).stream()).toList();
  }

  private ColumnMapping override(ColumnMapping mapping, Optional<TableSpec.Typed> typed) {
    if (typed.isEmpty()) {
      return mapping;
    }
    LakeType type = typed.get().type();
    if ((mapping.staged() == StagedType.BYTES) != (type == LakeType.Simple.BINARY)) {
      problems.add(
          typed.get().column().at(),
          "a column of type " + mapping.type().sql() + " cannot be stored as " + type.sql(),
          "Remove this type, or convert the column in a 'query'.");
      return mapping;
    }
    return mapping.storedAs(type);
  }

  private SourceColumn bind(LockedColumn column, ColumnMapping mapping) {
    TextMatch match = mapping.type() == LakeType.Simple.STRING ? column.match() : TextMatch.EXACT;
    Column lakeColumn =
        new Column(
            lakeName(column), mapping.type(), match, mapping.instant() ? ZoneOffset.UTC : zone);
    int longestAlias =
        spec.origin() instanceof Origin.Database database
            ? database.source().dialect().longestAlias()
            : Names.MAX_LENGTH;
    return new SourceColumn(
        lakeColumn, column.name(), mapping, longestAlias, column.added(), column.dropped());
  }

  /** A source column gives way to one that the kind adds. */
  private String lakeName(LockedColumn column) {
    List<String> added =
        switch (spec.kind()) {
          case FACT, LOG -> List.of(Column.EVENT_DATE);
          case SCD2 ->
              List.of(Column.VALID_FROM.name(), Column.VALID_TO.name(), Column.IS_CURRENT.name());
          default -> List.of();
        };
    return added.contains(column.lakeName())
        ? Names.unique(
            "source_" + column.lakeName(),
            locked.columns().stream().map(LockedColumn::lakeName).toList())
        : column.lakeName();
  }
}
