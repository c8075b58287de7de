package dev.howdah.model.bind;

import static java.util.stream.Collectors.toSet;

import dev.howdah.model.Check;
import dev.howdah.model.Column;
import dev.howdah.model.ColumnMapping;
import dev.howdah.model.Cursor;
import dev.howdah.model.Deletes;
import dev.howdah.model.Dialect;
import dev.howdah.model.Extraction;
import dev.howdah.model.Kind;
import dev.howdah.model.LakeType;
import dev.howdah.model.Origin;
import dev.howdah.model.Problems;
import dev.howdah.model.RelationName;
import dev.howdah.model.Source;
import dev.howdah.model.SourceColumn;
import dev.howdah.model.Table;
import dev.howdah.model.lock.LockedColumn;
import dev.howdah.model.lock.LockedTable;
import dev.howdah.model.spec.Scalars;
import dev.howdah.model.spec.TableKind;
import dev.howdah.model.spec.TableSpec;
import dev.howdah.model.spec.TableSpec.CheckSpec;
import dev.howdah.model.spec.TableSpec.RuleSpec;
import dev.howdah.model.yaml.Text;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Checks one table's column names and types against its locked origin. */
final class TableBinder {
  private static final Duration DEFAULT_LOOKBACK = Duration.ofHours(2);
  private static final int DEFAULT_LOOKBACK_IDS = 1_000;
  private static final int DEFAULT_MAPPERS = 4;

  private final TableSpec spec;
  private final LockedTable locked;
  private final Problems problems;
  private final Columns scope;
  private final ColumnSelection selection;
  private final List<SourceColumn> columns;
  private final FactBinder factBinder;
  private final Set<String> earlier;

  TableBinder(
      TableSpec spec,
      LockedTable locked,
      ZoneId zone,
      Map<String, Table> earlier,
      Problems problems) {
    this.spec = spec;
    this.locked = locked;
    this.problems = problems;
    this.scope = new Columns(spec.name().value(), problems);
    this.selection = new ColumnSelection(spec, locked, zone, problems);
    this.columns = selection.select(scope);
    this.earlier = earlier.keySet();
    TableSpec.Fact fact =
        spec.origin() instanceof Origin.Log log
            ? new TableSpec.Fact(
                Optional.of(new Text(log.time(), spec.name().at())),
                spec.fact().lookups(),
                spec.fact().derived())
            : spec.fact();
    this.factBinder = new FactBinder(fact, scope, zone, earlier, problems);
  }

  /** The table as far as it can be bound, so that those that need it can be checked too. */
  Optional<Table> bind() {
    List<Column> key = key();
    Optional<Cursor> cursor = cursor();
    List<Column> tieBreak = scope.findAll(spec.reading().tieBreak());
    Extraction extraction = extraction();
    Optional<Kind> kind = kind(key, cursor);
    List<Check> checks = spec.checks().stream().flatMap(check -> check(check).stream()).toList();
    kind.filter(bound -> !(bound instanceof Kind.History))
        .flatMap(Kind::surrogateKey)
        .ifPresent(
            column ->
                scope.declare(column, spec.dimension().surrogateKey().orElse(spec.name()).at()));
    return kind.map(
        bound ->
            new Table(
                spec.name().value(),
                bound,
                extraction,
                columns,
                selection.excludedNames(),
                key,
                cursor,
                tieBreak,
                checks,
                spec.maxRejects(),
                spec.allowMassDelete(),
                spec.format(),
                spec.doneFlag()));
  }

  private List<Column> key() {
    if (!spec.key().isEmpty()) {
      return scope.findAll(spec.key()).stream().distinct().toList();
    }
    if (spec.kind() == TableKind.LOG || spec.kind() == TableKind.CALENDAR) {
      return scope.findAll(
          locked.primaryKey().stream().map(name -> new Text(name, spec.name().at())).toList());
    }
    List<Column> primaryKey =
        locked.primaryKey().stream()
            .flatMap(name -> columns.stream().filter(column -> column.sourceName().equals(name)))
            .map(SourceColumn::column)
            .toList();
    if (!primaryKey.isEmpty() && primaryKey.size() == locked.primaryKey().size()) {
      return primaryKey;
    }
    if (spec.kind().needsKey()) {
      problems.add(
          spec.name().at(),
          spec.name().value()
              + (locked.primaryKey().isEmpty()
                  ? " has no primary key in its source"
                  : " leaves out a column of its primary key"),
          "Add 'key' with the column or columns that identify a row.");
    }
    return List.of();
  }

  private Optional<Cursor> cursor() {
    List<SourceColumn> times =
        spec.reading().changedAt().stream()
            .flatMap(name -> scope.findTime(name).stream())
            .map(this::fromSource)
            .toList();
    if (!times.isEmpty()) {
      return Optional.of(byTime(times));
    }
    return spec.reading()
        .increasing()
        .flatMap(
            name ->
                scope
                    .find(name)
                    .map(this::fromSource)
                    .flatMap(
                        column -> {
                          LakeType type = column.column().type();
                          if (type.isTime()) {
                            return Optional.of(byTime(List.of(column)));
                          }
                          if (!type.isWhole()) {
                            problems.add(
                                name.at(),
                                "'" + name.value() + "' is of type " + type.sql(),
                                "Name a whole number, date or timestamp.");
                            return Optional.empty();
                          }
                          int ids =
                              lookback(
                                      text -> Scalars.number(text, 0, Integer.MAX_VALUE),
                                      "Give a number of ids.")
                                  .orElse(DEFAULT_LOOKBACK_IDS);
                          return Optional.<Cursor>of(new Cursor.ById(column, ids));
                        }));
  }

  private Cursor byTime(List<SourceColumn> times) {
    return new Cursor.ByTime(
        times, lookback(Scalars::duration, Scalars.DURATION_HINT).orElse(DEFAULT_LOOKBACK));
  }

  private <T> Optional<T> lookback(Function<String, Optional<T>> parser, String suggestion) {
    return spec.reading()
        .lookback()
        .flatMap(
            text -> {
              Optional<T> lookback = parser.apply(text.value());
              if (lookback.isEmpty()) {
                problems.add(
                    text.at(), "'" + text.value() + "' is not a valid lookback here", suggestion);
              }
              return lookback;
            });
  }

  private SourceColumn fromSource(Column column) {
    return columns.stream()
        .filter(candidate -> candidate.column().equals(column))
        .findFirst()
        .orElseThrow();
  }

  private Extraction extraction() {
    if (spec.origin() instanceof Origin.File file) {
      return new Extraction.Landing(file);
    }
    if (spec.origin() instanceof Origin.Log log) {
      return new Extraction.Lines(log);
    }
    if (spec.origin() instanceof Origin.Calendar calendar) {
      return new Extraction.Days(calendar);
    }
    if (spec.origin() instanceof Origin.Sql sql) {
      return new Extraction.Query(
          sql.query(), spec.needsAmong(earlier).stream().map(Text::value).distinct().toList());
    }
    Source source = ((Origin.Database) spec.origin()).source();
    String relation =
        spec.origin() instanceof Origin.DatabaseQuery query
            ? "(" + query.query() + ") q"
            : locked.sourceName().orElse(RelationName.of("")).quoted(source.dialect());
    return new Extraction.Import(source, relation, spec.reading().where(), split(source.dialect()));
  }

  private Optional<Extraction.Split> split(Dialect dialect) {
    int mappers = spec.reading().mappers().orElse(DEFAULT_MAPPERS);
    Optional<Text> named = spec.reading().splitBy();
    Optional<LockedColumn> column =
        named.isPresent()
            ? selection.find(named.get())
            : locked.columns().stream()
                .filter(candidate -> locked.primaryKey().indexOf(candidate.name()) == 0)
                .findFirst();
    Optional<LockedColumn> usable = column.filter(this::fitsLong);
    if (named.isPresent() && column.isPresent() && usable.isEmpty()) {
      problems.add(
          named.get().at(),
          "an import cannot be split by '" + named.get().value() + "'",
          "Name an integer column, or remove 'split_by'.");
    }
    return usable
        .filter(any -> mappers > 1)
        .map(
            by -> {
              String quoted = dialect.quote(by.name());
              // Stock Sqoop loses the rows whose split column is NULL.
              return new Extraction.Split(
                  locked.primaryKey().contains(by.name()) ? quoted : "COALESCE(" + quoted + ", 0)",
                  mappers,
                  named.isPresent() || spec.reading().mappers().isPresent());
            });
  }

  private boolean fitsLong(LockedColumn column) {
    return !column.dropped()
        && selection
            .mapping(column)
            .map(ColumnMapping::type)
            .filter(type -> type == LakeType.Simple.INT || type == LakeType.Simple.BIGINT)
            .filter(any -> !column.type().matches("bit.*|year.*"))
            .isPresent();
  }

  private Optional<Kind> kind(List<Column> key, Optional<Cursor> cursor) {
    Deletes deletes = spec.reading().deletes();
    Optional<Column> surrogateKey =
        spec.dimension().surrogateKey().map(name -> Column.surrogateKey(name.value()));
    Column ownKey = surrogateKey.orElse(Column.surrogateKey(spec.name().value() + "_key"));
    return switch (spec.kind()) {
      case COPY, FILE, SQL -> Optional.of(new Kind.Copy());
      case APPEND -> Optional.of(new Kind.Append());
      case CALENDAR -> Optional.of(new Kind.Calendar(ownKey));
      case SCD1 -> Optional.of(new Kind.Scd1(merge(key), surrogateKey, deletes));
      case SCD2 ->
          spec.dimension().history().isPresent()
              ? history(spec.dimension().history().get(), key)
              : Optional.of(new Kind.Scd2(ownKey, tracked(key, cursor), deletes));
      case FACT, LOG -> factBinder.bind(deletes);
    };
  }

  /** Of two rows with one key, Sqoop keeps whichever comes last, and it fails on a NULL key. */
  private Kind.Scd1.Merge merge(List<Column> key) {
    Kind.Scd1.Merge merge = spec.dimension().merge();
    Set<String> names =
        key.stream().map(column -> fromSource(column).sourceName()).collect(toSet());
    if (merge == Kind.Scd1.Merge.SQOOP
        && !key.isEmpty()
        && !names.equals(Set.copyOf(locked.primaryKey()))) {
      problems.add(
          spec.name().at(),
          "'merge: sqoop' needs the source's primary key as the key of " + spec.name().value(),
          "Use 'merge: overwrite' or 'merge: append'.");
    }
    return merge;
  }

  private Optional<Kind> history(TableSpec.History history, List<Column> key) {
    Optional<Column> versionKey = scope.find(history.surrogateKey());
    Optional<Column> from = scope.findTime(history.from());
    Optional<Column> to = scope.findTime(history.to());
    if (versionKey.filter(key::contains).isPresent()) {
      problems.add(
          history.surrogateKey().at(),
          "'" + history.surrogateKey().value() + "' numbers the versions, so it cannot be in 'key'",
          "In 'key', name the column that all versions of one thing share.");
    }
    return versionKey.isPresent() && from.isPresent() && to.isPresent()
        ? Optional.of(
            new Kind.History(
                versionKey.get(), from.get(), to.get(), history.end(), spec.reading().deletes()))
        : Optional.empty();
  }

  private List<Column> tracked(List<Column> key, Optional<Cursor> cursor) {
    List<SourceColumn> dates = cursor.map(Cursor::columns).orElse(List.of());
    return spec.dimension()
        .track()
        .map(scope::findAll)
        .orElseGet(
            () ->
                columns.stream()
                    .filter(
                        column ->
                            !column.dropped()
                                && !dates.contains(column)
                                && !key.contains(column.column()))
                    .map(SourceColumn::column)
                    .toList());
  }

  private Optional<Check> check(CheckSpec check) {
    Optional<Check.Rule> rule;
    if (check.rule() instanceof RuleSpec.NotNull notNull) {
      rule = scope.find(notNull.column()).map(Check.NotNull::new);
    } else if (check.rule() instanceof RuleSpec.Unique unique) {
      rule = Optional.of(new Check.Unique(scope.findAll(unique.columns())));
    } else {
      Text condition = ((RuleSpec.Sql) check.rule()).condition();
      ExpressionNames.check(condition, scope);
      rule = Optional.of(new Check.Sql(condition.value()));
    }
    return rule.map(bound -> new Check(bound, check.onFail()));
  }
}
