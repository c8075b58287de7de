package dev.howdah.model.spec;

import dev.howdah.model.Check;
import dev.howdah.model.Deletes;
import dev.howdah.model.Kind;
import dev.howdah.model.LakeType;
import dev.howdah.model.Location;
import dev.howdah.model.Origin;
import dev.howdah.model.Problems;
import dev.howdah.model.RejectLimit;
import dev.howdah.model.Source;
import dev.howdah.model.SqlFragment.Syntax;
import dev.howdah.model.StorageFormat;
import dev.howdah.model.spec.TableSpec.CheckSpec;
import dev.howdah.model.spec.TableSpec.DerivedSpec;
import dev.howdah.model.spec.TableSpec.LookupSpec;
import dev.howdah.model.spec.TableSpec.RuleSpec;
import dev.howdah.model.spec.TableSpec.TakeSpec;
import dev.howdah.model.spec.TableSpec.Typed;
import dev.howdah.model.yaml.Fields;
import dev.howdah.model.yaml.Text;
import dev.howdah.model.yaml.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads one entry of the model's tables. */
final class TableParser {
  private static final int MOST_MAPPERS = 256;
  private static final String TYPE_HINT =
      "Choose from: string, boolean, int, bigint, float, double, \"decimal(P,S)\" with P up to 38, date, timestamp.";

  private final OriginParser origins;
  private final SqlParser sql;
  private final Problems problems;

  /** A source that is declared but could not be read is empty. */
  TableParser(Path folder, Map<String, Optional<Source>> sources, Problems problems) {
    this.origins = new OriginParser(folder, sources, problems);
    this.sql = new SqlParser(problems);
    this.problems = problems;
  }

  /** Empty if the kind or the origin is unusable; other problems leave a default in place. */
  Optional<TableSpec> parse(Value table) {
    Text name = ModelParser.name(table.key(), problems);
    Fields fields = table.fields(TableKeys.TABLE);
    Optional<TableKind> kind =
        fields.require("kind", "scd1").flatMap(value -> value.choice(TableKind.class));
    kind.ifPresent(known -> refuseForeignKeys(fields, known));
    Optional<Origin> origin =
        kind.isPresent() ? origins.parse(kind.get(), fields) : origins.guess(fields);
    TableSpec.Selection selection = selection(fields);
    TableSpec.Reading reading = reading(fields, origin);
    List<Text> key = fields.texts("key");
    TableSpec.Dimension dimension = dimension(fields);
    TableSpec.Fact fact = fact(fields, kind.equals(Optional.of(TableKind.LOG)));
    List<CheckSpec> checks =
        fields.get("checks").stream()
            .flatMap(list -> list.items().stream())
            .flatMap(this::check)
            .toList();
    if (dimension.merge() == Kind.Scd1.Merge.SQOOP) {
      refuseWhatSqoopCannot(fields);
    }
    RejectLimit maxRejects = maxRejects(fields, kind.equals(Optional.of(TableKind.LOG)));
    Optional<String> doneFlag = fields.get("done_flag").flatMap(TableParser::doneFlag);
    boolean allowMassDelete = fields.readBoolean("allow_mass_delete").orElse(false);
    StorageFormat format =
        fields
            .get("format")
            .flatMap(value -> value.choice(StorageFormat.class))
            .orElse(StorageFormat.PARQUET);
    return kind.flatMap(
        known ->
            origin.map(
                from ->
                    new TableSpec(
                        name,
                        known,
                        from,
                        selection,
                        reading,
                        key,
                        dimension,
                        fact,
                        checks,
                        maxRejects,
                        allowMassDelete,
                        format,
                        fields.texts("needs"),
                        doneFlag)));
  }

  private static RejectLimit maxRejects(Fields fields, boolean isLog) {
    return fields
        .get("max_rejects")
        .flatMap(
            limit ->
                limit.parsed(
                    Scalars::rejectLimit, "Write a number of rows, or a share such as 1%."))
        .orElse(isLog ? RejectLimit.FOR_LOGS : RejectLimit.NONE);
  }

  private static Optional<String> doneFlag(Value flag) {
    return flag.parsed(
        text ->
            Optional.of(text.replace("{date}", "{year}-{month}-{day}"))
                .filter(
                    path ->
                        path.replaceAll("\\{(year|month|day)}", "0")
                            .matches(OriginParser.LAKE_PATH)),
        "Give a path of letters, digits and . / : @ = + - _, in quotes if it holds {date}, {year}, {month} or {day}.");
  }

  private void refuseWhatSqoopCannot(Fields fields) {
    String wayOut = "Use 'merge: overwrite' or 'merge: append'.";
    Location merge = fields.get("merge").orElseThrow().at();
    if (fields.get("changed_at").isEmpty()) {
      problems.add(merge, "'merge: sqoop' needs 'changed_at'", wayOut);
    }
    fields
        .text("deletes")
        .filter(deletes -> deletes.value().equalsIgnoreCase("apply"))
        .ifPresent(deletes -> problems.add(deletes.at(), "Sqoop's merge cannot delete", wayOut));
    fields
        .get("tie_break")
        .ifPresent(
            order ->
                problems.add(
                    order.at(), "Sqoop's merge cannot choose among the rows of a key", wayOut));
    fields
        .get("max_rejects")
        .ifPresent(
            limit ->
                problems.add(
                    limit.at(),
                    "Sqoop's merge would offer a rejected row again in every load",
                    wayOut));
  }

  private static void refuseForeignKeys(Fields fields, TableKind kind) {
    List<String> foreign = new ArrayList<>(TableKeys.TABLE.names());
    foreign.removeAll(kind.keys());
    fields.refuse(foreign, "does not apply to kind " + kind);
    if (kind == TableKind.APPEND) {
      fields.require("increasing", "id");
    } else if (kind == TableKind.FACT) {
      fields.require("event_time", "order_date");
    }
  }

  private TableSpec.Selection selection(Fields fields) {
    if (fields.get("columns").isPresent()) {
      fields.refuse(List.of("exclude"), "cannot stand beside 'columns'");
    }
    List<Typed> types =
        fields.entries("types").stream()
            .flatMap(entry -> type(entry).map(type -> new Typed(entry.key(), type)).stream())
            .toList();
    return new TableSpec.Selection(fields.texts("columns"), fields.texts("exclude"), types);
  }

  private Optional<LakeType> type(Value value) {
    return value
        .text()
        .flatMap(
            text -> {
              Optional<LakeType> type = LakeType.parse(text.value());
              if (type.isEmpty()) {
                problems.add(text.at(), "'" + text.value() + "' is not a type", TYPE_HINT);
              }
              return type;
            });
  }

  private TableSpec.Reading reading(Fields fields, Optional<Origin> origin) {
    if (fields.get("changed_at").isPresent()) {
      fields.refuse(List.of("increasing"), "cannot stand beside 'changed_at'");
    } else if (fields.get("increasing").isEmpty()) {
      fields.refuse(List.of("lookback"), "needs 'changed_at' or 'increasing'");
    }
    return new TableSpec.Reading(
        origin.flatMap(
            from ->
                from instanceof Origin.Database database
                    ? sql.ofSource(fields, "where", database.source())
                    : Optional.empty()),
        fields.text("split_by"),
        fields
            .get("mappers")
            .flatMap(
                value ->
                    value.parsed(
                        text -> Scalars.number(text, 1, MOST_MAPPERS),
                        "Give a number from 1 to " + MOST_MAPPERS + ".")),
        fields.texts("changed_at"),
        fields.text("increasing"),
        fields.texts("tie_break"),
        fields.text("lookback"),
        fields.get("deletes").flatMap(value -> value.choice(Deletes.class)).orElse(Deletes.IGNORE));
  }

  private TableSpec.Dimension dimension(Fields fields) {
    if (fields.get("history").isPresent()) {
      fields.refuse(List.of("surrogate_key", "track"), "cannot stand beside 'history'");
      fields.require("key", "product_id");
    }
    return new TableSpec.Dimension(
        fields
            .get("merge")
            .flatMap(value -> value.choice(Kind.Scd1.Merge.class))
            .orElse(Kind.Scd1.Merge.OVERWRITE),
        fields.text("surrogate_key").map(name -> ModelParser.name(name, problems)),
        fields.get("track").map(Value::texts),
        fields.get("history").flatMap(TableParser::history));
  }

  private static Optional<TableSpec.History> history(Value history) {
    Fields fields = history.fields(TableKeys.HISTORY);
    Optional<Text> key = fields.require("surrogate_key", "product_sk").flatMap(Value::text);
    Optional<Text> from = fields.require("valid_from", "start_date").flatMap(Value::text);
    Optional<Text> to = fields.require("valid_to", "end_date").flatMap(Value::text);
    Kind.History.End end =
        fields
            .get("end")
            .flatMap(value -> value.choice(Kind.History.End.class))
            .orElse(Kind.History.End.EXCLUSIVE);
    return key.isPresent() && from.isPresent() && to.isPresent()
        ? Optional.of(new TableSpec.History(key.get(), from.get(), to.get(), end))
        : Optional.empty();
  }

  /** A log's event time is part of its origin. */
  private TableSpec.Fact fact(Fields fields, boolean isLog) {
    return new TableSpec.Fact(
        isLog ? Optional.empty() : fields.text("event_time"),
        fields.entries("lookups").stream().flatMap(lookup -> lookup(lookup).stream()).toList(),
        fields.entries("derive").stream().flatMap(derived -> derived(derived).stream()).toList());
  }

  private Optional<LookupSpec> lookup(Value lookup) {
    Text name = ModelParser.name(lookup.key(), problems);
    Fields fields = lookup.fields(TableKeys.LOOKUP);
    List<Text> by = fields.require("by", "product_id").map(Value::texts).orElse(List.of());
    Optional<Text> asOf = fields.text("as_of");
    List<TakeSpec> takes =
        fields.entries("take").stream()
            .flatMap(
                take ->
                    take
                        .text()
                        .map(from -> new TakeSpec(ModelParser.name(take.key(), problems), from))
                        .stream())
            .toList();
    return fields
        .require("dimension", "dim_product")
        .flatMap(Value::text)
        .map(dimension -> new Text(dimension.value().toLowerCase(Locale.ROOT), dimension.at()))
        .map(dimension -> new LookupSpec(name, dimension, by, asOf, takes));
  }

  private Optional<DerivedSpec> derived(Value derived) {
    Text name = ModelParser.name(derived.key(), problems);
    Fields fields = derived.fields(TableKeys.DERIVED);
    Optional<LakeType> type = fields.require("type", "\"decimal(12,2)\"").flatMap(this::type);
    return fields
        .require("sql", "price * quantity")
        .flatMap(value -> sql.fragment(value, Syntax.HIVE))
        .map(text -> new DerivedSpec(name, type.orElse(LakeType.Simple.STRING), text));
  }

  private Stream<CheckSpec> check(Value check) {
    int before = problems.count();
    Fields fields = check.fields(TableKeys.CHECK);
    Check.OnFail onFail =
        fields
            .get("on_fail")
            .flatMap(value -> value.choice(Check.OnFail.class))
            .orElse(Check.OnFail.FAIL);
    List<RuleSpec> rules = new ArrayList<>();
    fields.texts("not_null").forEach(column -> rules.add(new RuleSpec.NotNull(column)));
    Optional.of(fields.texts("unique"))
        .filter(columns -> !columns.isEmpty())
        .ifPresent(columns -> rules.add(new RuleSpec.Unique(columns)));
    fields
        .get("sql")
        .flatMap(value -> sql.fragment(value, Syntax.HIVE))
        .ifPresent(text -> rules.add(new RuleSpec.Sql(text)));
    if (rules.isEmpty() && problems.count() == before) {
      problems.add(check.at(), "this check has no rule", "Add 'not_null', 'unique' or 'sql'.");
    }
    return rules.stream().map(rule -> new CheckSpec(rule, onFail));
  }
}
