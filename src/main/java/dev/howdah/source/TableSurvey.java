package dev.howdah.source;

import static java.util.stream.Collectors.joining;

import dev.howdah.model.Column;
import dev.howdah.model.ColumnMapping;
import dev.howdah.model.LakeType;
import dev.howdah.model.LakeType.Simple;
import dev.howdah.model.Origin;
import dev.howdah.model.RelationName;
import dev.howdah.model.Source;
import dev.howdah.model.lock.LockedTable;
import dev.howdah.model.spec.TableKind;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Looks at one table's columns and rows, and chooses a way to load it that will not fail. */
final class TableSurvey {
  /** A table's part in the database's foreign keys. */
  enum Links {
    ONLY_REFERS_TO_OTHERS,
    OTHER
  }

  private final Catalog catalog;
  private final Origin.DatabaseTable origin;
  private final RelationName name;
  private final String quotedTable;
  private final List<CatalogColumn> columns;
  private final LockedTable locked;

  TableSurvey(Catalog catalog, Source source, RelationName name) throws SQLException {
    this.catalog = catalog;
    this.origin = new Origin.DatabaseTable(source, name.label());
    this.name = name;
    this.quotedTable = name.quoted(catalog.dialect);
    this.columns = catalog.columns(name);
    this.locked =
        new LockedTable(
                origin.label(),
                Optional.of(name),
                catalog.primaryKey(name),
                columns.stream().map(CatalogColumn::locked).toList())
            .after(Optional.empty());
  }

  ProposedTable propose(Links links) throws SQLException, SourceException {
    if (columns.isEmpty()) {
      // MySQL shows no column to a user who may only, say, delete rows.
      return ProposedTable.LeftOut.denied(origin.table());
    }
    List<CatalogColumn> unreadable =
        columns.stream()
            .filter(column -> catalog.dialect.mapping(column.type()).isEmpty())
            .toList();
    List<CatalogColumn> secrets =
        columns.stream()
            .filter(column -> !unreadable.contains(column) && isSecret(column))
            .toList();
    List<CatalogColumn> kept =
        columns.stream()
            .filter(column -> !unreadable.contains(column) && !secrets.contains(column))
            .toList();
    if (kept.isEmpty()) {
      return new ProposedTable.LeftOut(
          origin.table(), "each column looks secret or has a type that howdah cannot read");
    }
    // Throws unless the user may read every one of them.
    catalog.returnsRows(
        "SELECT "
            + kept.stream().map(this::select).collect(joining(", "))
            + " FROM "
            + quotedTable
            + " WHERE 1 = 0");

    List<CatalogColumn> times = new ArrayList<>();
    List<CatalogColumn> unfit = new ArrayList<>();
    for (CatalogColumn column : kept) {
      if (holdsUnfitValue(column)) {
        unfit.add(column);
      } else if (mapping(column).type().isTime()) {
        times.add(column);
      }
    }
    List<CatalogColumn> key =
        locked.primaryKey().stream()
            .flatMap(part -> kept.stream().filter(column -> column.name().equals(part)))
            .toList();
    Origin.Database from = origin;
    LockedTable reading = locked;
    ProposedTable.Load load;
    if (locked.primaryKey().isEmpty()) {
      load = ProposedTable.Load.copy("it has no primary key", List.of());
    } else if (key.size() < locked.primaryKey().size()) {
      load = ProposedTable.Load.copy("a column of its primary key is left out", List.of());
    } else if (collidesInHive(key)) {
      from = new Origin.DatabaseQuery(origin.source(), "SELECT * FROM " + quotedTable);
      reading = catalog.read(from);
      load =
          ProposedTable.Load.copy(
              "a query has no key, and Hive would take some of this table's for equal", List.of());
    } else {
      load = keyedLoad(references(key), times, links);
    }
    return new ProposedTable.Loaded(
        from, reading, load, names(secrets), names(unreadable), names(unfit));
  }

  private ProposedTable.Load keyedLoad(List<String> key, List<CatalogColumn> times, Links links) {
    String table = name.name();
    Optional<CatalogColumn> changed =
        first(times, CatalogColumn::stampedOnUpdate)
            .or(() -> first(times, column -> ColumnRoles.datesChange(table, column.name())));
    if (changed.isEmpty()) {
      return ProposedTable.Load.copy("no column tells when a row changed", key);
    }
    List<CatalogColumn> others =
        times.stream().filter(column -> !column.equals(changed.get())).toList();
    List<CatalogColumn> changedAt = new ArrayList<>(List.of(changed.get()));
    if (changed.get().nullable()) {
      first(others, column -> ColumnRoles.datesCreation(table, column.name()))
          .ifPresent(changedAt::add);
    }
    Optional<String> eventTime =
        first(others, column -> ColumnRoles.datesEvent(table, column.name()))
            .filter(any -> links == Links.ONLY_REFERS_TO_OTHERS)
            .map(this::reference);
    return eventTime.isPresent()
        ? new ProposedTable.Load(
            TableKind.FACT,
            "dated rows that refer to other tables",
            key,
            references(changedAt),
            eventTime)
        : new ProposedTable.Load(
            TableKind.SCD1, "the newest row of each key", key, references(changedAt), eventTime);
  }

  private boolean isSecret(CatalogColumn column) {
    LakeType type = mapping(column).type();
    return !type.isTime() && type != Simple.BOOLEAN && ColumnRoles.isSecret(column.name());
  }

  private boolean holdsUnfitValue(CatalogColumn column) throws SQLException {
    LakeType type = mapping(column).type();
    Optional<String> unfit = Optional.empty();
    if (type instanceof LakeType.Decimal decimal) {
      unfit = catalog.unfitDecimal(select(column), decimal);
    } else if (type.isTime()) {
      unfit = Optional.of(catalog.unfitTime(select(column)));
    }
    return unfit.isPresent()
        && catalog.returnsRows("SELECT 1 FROM " + quotedTable + " WHERE " + unfit.get());
  }

  /** A collation may tell apart what lower case does not, as Turkish does with I and i. */
  private boolean collidesInHive(List<CatalogColumn> key) throws SQLException {
    if (key.stream().noneMatch(column -> column.match().ignoresCase())) {
      return false;
    }
    String compared = key.stream().map(this::asHiveCompares).collect(joining(", "));
    return catalog.returnsRows(
        "SELECT 1 FROM " + quotedTable + " GROUP BY " + compared + " HAVING COUNT(*) > 1");
  }

  private String asHiveCompares(CatalogColumn column) {
    String quoted = catalog.dialect.quote(column.name());
    String trimmed = column.match().ignoresTrailingSpaces() ? "RTRIM(" + quoted + ")" : quoted;
    return column.match().ignoresCase() ? catalog.lowerCase(trimmed) : trimmed;
  }

  private ColumnMapping mapping(CatalogColumn column) {
    return catalog.dialect.mapping(column.type()).orElseThrow();
  }

  private String select(CatalogColumn column) {
    return mapping(column).select(catalog.dialect.quote(column.name()));
  }

  /** The lake name, unless a fact's partition column may displace it. */
  private String reference(CatalogColumn column) {
    String lakeName = locked.columns().get(columns.indexOf(column)).lakeName();
    return lakeName.equals(Column.EVENT_DATE) ? column.name() : lakeName;
  }

  private List<String> references(List<CatalogColumn> chosen) {
    return chosen.stream().map(this::reference).toList();
  }

  private static List<String> names(List<CatalogColumn> chosen) {
    return chosen.stream().map(CatalogColumn::name).toList();
  }

  private static Optional<CatalogColumn> first(
      List<CatalogColumn> among, Predicate<CatalogColumn> test) {
    return among.stream().filter(test).findFirst();
  }
}
