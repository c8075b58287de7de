package dev.howdah.model.spec;

import dev.howdah.model.Check;
import dev.howdah.model.Deletes;
import dev.howdah.model.Kind;
import dev.howdah.model.LakeType;
import dev.howdah.model.Origin;
import dev.howdah.model.QueryTables;
import dev.howdah.model.RejectLimit;
import dev.howdah.model.StorageFormat;
import dev.howdah.model.yaml.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A table as the model states it. Its column names are not yet checked against the source. */
public record TableSpec(
    Text name,
    TableKind kind,
    Origin origin,
    Selection selection,
    Reading reading,
    List<Text> key,
    Dimension dimension,
    Fact fact,
    List<CheckSpec> checks,
    RejectLimit maxRejects,
    boolean allowMassDelete,
    StorageFormat format,
    List<Text> needs,
    Optional<String> doneFlag) {

  /** The tables that the model says must load first. */
  private List<Text> declaredNeeds() {
    return Stream.concat(
            fact.lookups().stream().map(LookupSpec::dimension),
            needs.stream().map(need -> new Text(need.value().toLowerCase(Locale.ROOT), need.at())))
        .toList();
  }

  /** The same, with those of these tables that its query reads. */
  public List<Text> needsAmong(Set<String> tables) {
    List<String> read = origin instanceof Origin.Sql sql ? QueryTables.of(sql.query()) : List.of();
    return Stream.concat(
            declaredNeeds().stream(),
            read.stream()
                .filter(table -> tables.contains(table) && !table.equals(name.value()))
                .map(table -> new Text(table, name.at())))
        .toList();
  }

  /** Which columns come, and in which types. */
  public record Selection(List<Text> columns, List<Text> exclude, List<Typed> types) {}

  public record Typed(Text column, LakeType type) {}

  /** Which rows a run reads, and how. */
  public record Reading(
      Optional<String> where,
      Optional<Text> splitBy,
      Optional<Integer> mappers,
      List<Text> changedAt,
      Optional<Text> increasing,
      List<Text> tieBreak,
      Optional<Text> lookback,
      Deletes deletes) {}

  public record Dimension(
      Kind.Scd1.Merge merge,
      Optional<Text> surrogateKey,
      Optional<List<Text>> track,
      Optional<History> history) {}

  public record History(Text surrogateKey, Text from, Text to, Kind.History.End end) {}

  public record Fact(
      Optional<Text> eventTime, List<LookupSpec> lookups, List<DerivedSpec> derived) {}

  public record LookupSpec(
      Text name, Text dimension, List<Text> by, Optional<Text> asOf, List<TakeSpec> takes) {}

  public record TakeSpec(Text into, Text from) {}

  public record DerivedSpec(Text name, LakeType type, Text sql) {}

  public record CheckSpec(RuleSpec rule, Check.OnFail onFail) {}

  public sealed interface RuleSpec {
    record NotNull(Text column) implements RuleSpec {}

    record Unique(List<Text> columns) implements RuleSpec {}

    record Sql(Text condition) implements RuleSpec {}
  }
}
