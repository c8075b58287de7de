package dev.howdah.render;

import static java.util.stream.Collectors.joining;

import dev.howdah.model.Column;
import dev.howdah.model.Conversion;
import dev.howdah.model.Cursor;
import dev.howdah.model.Deletes;
import dev.howdah.model.Extraction;
import dev.howdah.model.Kind;
import dev.howdah.model.Names;
import dev.howdah.model.RejectLimit;
import dev.howdah.model.Settings;
import dev.howdah.model.SourceColumn;
import dev.howdah.model.Table;
import dev.howdah.plan.Place;
import dev.howdah.plan.Recipe;
import dev.howdah.render.arithmetic.CheckedExpression;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table as the HiveQL and Pig templates see it. */
public record TableSql(Table table, Settings settings) {
  /** The version of the folders and state files that the scripts write. */
  public static final int LAKE_FORMAT = 1;

  /** Sorts before every real day, so that it does not pass for the latest one. */
  private static final String NO_DAY = "'0000-00-00'";

  /**
   * A derived column, with the WHEN clauses for an overflow and for a result that its type cannot
   * hold.
   */
  public record DerivedSql(ColumnSql column, String value, String rejection) {}

  public int lakeFormat() {
    return LAKE_FORMAT;
  }

  public String name() {
    return table.name();
  }

  public String recipe() {
    return Recipe.of(table).name();
  }

  public String database() {
    return HiveQl.name(settings.database());
  }

  /** The table or view that readers use. */
  public String qualified() {
    return database() + "." + HiveQl.name(name());
  }

  /** The table that holds the files. */
  public String stored() {
    return Recipe.of(table) == Recipe.MERGE_LOG
        ? database() + "." + HiveQl.name("howdah_log_" + name())
        : qualified();
  }

  public String rejectsTable() {
    return database() + "." + HiveQl.name(name() + "_rejects");
  }

  /** A column that the rejects table adds, under a name that no source column has. */
  public String rejectsColumn(String name) {
    return HiveQl.name(
        Names.unique(name, table.sourceColumns().stream().map(SourceColumn::name).toList()));
  }

  public String path(String place) {
    String path = Place.valueOf(place).of(name());
    return path.contains("{index}")
        ? path.replace("{index}", new DayIndexSql(this).digest())
        : path;
  }

  /** What decides how the stored rows are to be read; a lake refuses a model that changes it. */
  public String layout() {
    StringJoiner layout = new StringJoiner(", ");
    Recipe recipe = Recipe.of(table);
    layout.add(table.kind().storedName() + (recipe == Recipe.MERGE_LOG ? " (merge: append)" : ""));
    if (!table.key().isEmpty()) {
      layout.add("key " + table.key().stream().map(Column::name).sorted().collect(joining(" ")));
    }
    table.kind().surrogateKey().ifPresent(key -> layout.add("surrogate key " + key.name()));
    Optional.ofNullable(history()).ifPresent(history -> layout.add(history.layout()));
    return layout.add(table.format().name().toLowerCase(Locale.ROOT)).toString();
  }

  public List<Basis.Line> basis() {
    return Basis.of(table, settings);
  }

  public List<ColumnSql> columns() {
    return ColumnSql.of(table.columns());
  }

  public List<ColumnSql> storedColumns() {
    return ColumnSql.of(table.storedColumns());
  }

  public String columnOrder() {
    return table.storedColumns().stream().map(Column::name).collect(joining(" "));
  }

  public List<ColumnSql> sourceColumns() {
    return ColumnSql.of(table.sourceColumns().stream().map(SourceColumn::column).toList());
  }

  /** The source columns that the source still has, and so the only ones that can change. */
  public List<ColumnSql> readColumns() {
    return ColumnSql.of(table.readColumns().stream().map(SourceColumn::column).toList());
  }

  /** The source columns that only the lake still has. */
  public List<ColumnSql> droppedColumns() {
    return ColumnSql.of(
        table.sourceColumns().stream()
            .filter(SourceColumn::dropped)
            .map(SourceColumn::column)
            .toList());
  }

  public List<StagedSql> staged() {
    return table.sourceColumns().stream().map(StagedSql::new).toList();
  }

  public List<String> rejections() {
    return Stream.concat(
            table
                .log()
                .map(any -> "WHEN r.howdah_problem_ IS NOT NULL THEN r.howdah_problem_")
                .stream(),
            staged().stream().flatMap(column -> column.rejection().stream()))
        .toList();
  }

  /** What a batch is merged by. */
  public List<ColumnSql> key() {
    return ColumnSql.of(
        table.kind() instanceof Kind.History history ? List.of(history.versionKey()) : table.key());
  }

  public @Nullable HistorySql history() {
    return table.kind() instanceof Kind.History history
        ? new HistorySql(history, ColumnSql.of(table.key()))
        : null;
  }

  public @Nullable LogSql log() {
    return table.log().map(log -> new LogSql(table, log)).orElse(null);
  }

  /** Present for a fact that is read in part, and so need not look at all its days. */
  public @Nullable DayIndexSql dayIndex() {
    DayIndexSql index = new DayIndexSql(this);
    return index.isUseful() ? index : null;
  }

  public FillSql fill() {
    return new FillSql(table);
  }

  public boolean hasLandedFile() {
    return table.extraction() instanceof Extraction.Landing;
  }

  public List<ColumnSql> tieBreak() {
    return ColumnSql.of(table.tieBreak());
  }

  public @Nullable ColumnSql surrogateKey() {
    return table.kind().surrogateKey().map(ColumnSql::of).orElse(null);
  }

  public List<ColumnSql> tracked() {
    return ColumnSql.of(table.kind() instanceof Kind.Scd2 scd2 ? scd2.tracked() : List.of());
  }

  public boolean appliesDeletes() {
    return table.kind().deletes() == Deletes.APPLY;
  }

  /** A calendar's rows come from the model, so no failure of a source can delete them. */
  public boolean guardsDeletes() {
    return appliesDeletes() && !table.allowMassDelete() && !(table.kind() instanceof Kind.Calendar);
  }

  public boolean countsIds() {
    return table.cursor().filter(Cursor.ById.class::isInstance).isPresent();
  }

  public boolean hasCursor() {
    return table.cursor().isPresent();
  }

  public String cursorType() {
    return countsIds() ? "decimal(38,0)" : "timestamp";
  }

  /** When a row changed, in UTC, or its increasing id. */
  public String changedAt() {
    List<String> values =
        table.cursor().stream()
            .flatMap(cursor -> cursor.columns().stream())
            .map(column -> ColumnSql.of(column.column()))
            .map(
                column ->
                    countsIds()
                        ? "cast(" + column + " AS " + cursorType() + ")"
                        : column.startInUtc())
            .toList();
    if (values.size() < 2) {
      return values.isEmpty() ? "cast(NULL AS timestamp)" : values.get(0);
    }
    // From Hive 2 on, greatest() is NULL if any argument is.
    return values.stream()
        .map(value -> "coalesce(" + value + ", " + String.join(", ", values) + ")")
        .collect(joining(", ", "greatest(", ")"));
  }

  public @Nullable ImportSql reading() {
    return table.extraction() instanceof Extraction.Import extraction
        ? new ImportSql(table, extraction)
        : null;
  }

  public List<CheckSql> checks() {
    return IntStream.range(0, table.checks().size())
        .mapToObj(index -> CheckSql.of(table.checks().get(index), index + 1, table.columns()))
        .toList();
  }

  /** HiveQL for the number of rows that a load of the given size may reject. */
  public String rejectLimit(String rowsRead) {
    RejectLimit limit = table.maxRejects();
    String amount = limit.amount().toPlainString();
    return limit.unit() == RejectLimit.Unit.ROWS ? amount : rowsRead + " * " + amount + " / 100";
  }

  public List<LookupSql> lookups() {
    return LookupSql.of(table, settings);
  }

  public List<LookupSql.Field> questions() {
    return LookupSql.questions(table, settings.zone());
  }

  /** Identifies a fact's row on its way through Pig. */
  public String rowId(String alias) {
    return key().stream()
        .map(column -> column.of(alias).token())
        .collect(joining(", ", "concat_ws(',', " + alias + ".`_outcome`, ", ")"));
  }

  public List<DerivedSql> derived() {
    return fact().derived().stream()
        .map(
            derived -> {
              Conversion conversion = Conversion.computed(derived.column().type());
              String name = derived.column().name();
              CheckedExpression expression =
                  CheckedExpression.of(HiveQl.expression(derived.sql()), table.columns());
              String overflow =
                  expression
                      .overflow()
                      .map(
                          condition ->
                              "WHEN %s THEN 'Arithmetic overflow in the expression of column %s' "
                                  .formatted(condition, name))
                      .orElse("");
              return new DerivedSql(
                  ColumnSql.of(derived.column()),
                  conversion.cast(expression.sql()),
                  overflow + StagedSql.rejection(name, conversion, expression.sql()).orElseThrow());
            })
        .toList();
  }

  public String eventDate() {
    return "coalesce("
        + ColumnSql.of(fact().eventTime()).day(settings.zone())
        + ", "
        + NO_DAY
        + ")";
  }

  private Kind.Fact fact() {
    return (Kind.Fact) table.kind();
  }
}
