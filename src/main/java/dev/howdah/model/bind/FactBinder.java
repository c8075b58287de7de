package dev.howdah.model.bind;

import static java.util.stream.Collectors.joining;

import dev.howdah.model.Column;
import dev.howdah.model.Deletes;
import dev.howdah.model.Kind;
import dev.howdah.model.LakeType;
import dev.howdah.model.Location;
import dev.howdah.model.Lookup;
import dev.howdah.model.Problems;
import dev.howdah.model.Table;
import dev.howdah.model.spec.TableSpec;
import dev.howdah.model.spec.TableSpec.DerivedSpec;
import dev.howdah.model.spec.TableSpec.LookupSpec;
import dev.howdah.model.spec.TableSpec.TakeSpec;
import dev.howdah.model.yaml.Text;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Binds a fact's lookups, event time and derived columns. Each may use the columns before it. */
final class FactBinder {
  private final TableSpec.Fact spec;
  private final Columns scope;
  private final ZoneId zone;
  private final Map<String, Table> earlier;
  private final Problems problems;

  FactBinder(
      TableSpec.Fact spec,
      Columns scope,
      ZoneId zone,
      Map<String, Table> earlier,
      Problems problems) {
    this.spec = spec;
    this.scope = scope;
    this.zone = zone;
    this.earlier = earlier;
    this.problems = problems;
  }

  Optional<Kind> bind(Deletes deletes) {
    for (LookupSpec lookup : spec.lookups()) {
      lookup
          .takes()
          .forEach(
              take ->
                  scope.withhold(
                      take.into().value(),
                      "Lookup '" + lookup.name().value() + "' takes it: put that lookup first."));
    }
    spec.derived()
        .forEach(
            derived ->
                scope.withhold(
                    derived.name().value(),
                    "It is derived later: only derived columns below it and checks can use it."));
    List<Lookup> lookups = new ArrayList<>();
    spec.lookups().forEach(lookup -> lookup(lookup).ifPresent(lookups::add));
    Optional<Column> eventTime = spec.eventTime().flatMap(scope::findTime);
    List<Kind.Derived> derived = spec.derived().stream().map(this::derived).toList();
    return eventTime.map(time -> new Kind.Fact(time, List.copyOf(lookups), derived, deletes));
  }

  private Optional<Lookup> lookup(LookupSpec lookup) {
    List<Column> by = scope.findAll(lookup.by());
    Table dimension = earlier.get(lookup.dimension().value());
    if (dimension == null) {
      scope.excuse(lookup.name().value());
      lookup.takes().forEach(take -> scope.excuse(take.into().value()));
      return Optional.empty();
    }
    checkKey(lookup, by, dimension);
    Optional<Column> asOf = Optional.empty();
    if (dimension.kind().keepsVersions()) {
      asOf = lookup.asOf().or(spec::eventTime).flatMap(scope::findTime);
    } else {
      lookup
          .asOf()
          .ifPresent(
              name ->
                  problems.add(
                      name.at(),
                      dimension.name() + " keeps no versions",
                      "Remove 'as_of', or make it kind scd2."));
    }
    return Optional.of(
        new Lookup(lookup.name().value(), dimension, by, asOf, takes(lookup, dimension)));
  }

  private void checkKey(LookupSpec lookup, List<Column> by, Table dimension) {
    List<Column> key = dimension.key();
    Location at = lookup.dimension().at();
    if (key.isEmpty()) {
      problems.add(at, dimension.name() + " has no key to look up", "Give it a 'key'.");
    } else if (lookup.by().size() != key.size()) {
      problems.add(
          at,
          "'by' names "
              + lookup.by().size()
              + " column(s), but the key of "
              + dimension.name()
              + " has "
              + key.size(),
          "Name one for each of: " + key.stream().map(Column::name).collect(joining(", ")) + ".");
    } else if (by.size() == key.size()) {
      for (int index = 0; index < key.size(); index++) {
        LakeType given = by.get(index).type();
        LakeType wanted = key.get(index).type();
        boolean byDay = wanted == LakeType.Simple.DATE && given.isTime();
        if (!given.equals(wanted) && !byDay && !(given.isExactNumber() && wanted.isExactNumber())) {
          problems.add(
              lookup.by().get(index).at(),
              "'%s' is of type %s, but %s.%s is %s"
                  .formatted(
                      by.get(index).name(),
                      given.sql(),
                      dimension.name(),
                      key.get(index).name(),
                      wanted.sql()),
              "Give both one type with 'types'.");
        }
      }
    }
  }

  private List<Lookup.Take> takes(LookupSpec lookup, Table dimension) {
    List<Lookup.Take> takes = new ArrayList<>();
    dimension.kind().surrogateKey().ifPresent(key -> takes.add(take(key, lookup.name())));
    Columns offered = Columns.of(dimension, problems);
    for (TakeSpec take : lookup.takes()) {
      offered
          .find(take.from())
          .ifPresentOrElse(
              from -> takes.add(take(from, take.into())), () -> scope.excuse(take.into().value()));
    }
    if (takes.isEmpty() && lookup.takes().isEmpty()) {
      problems.add(
          lookup.name().at(),
          "lookup '"
              + lookup.name().value()
              + "' brings nothing, since "
              + dimension.name()
              + " has no surrogate key",
          "Add 'take', or give the dimension a 'surrogate_key'.");
    }
    return List.copyOf(takes);
  }

  private Lookup.Take take(Column from, Text name) {
    Column into = from.named(name.value());
    scope.declare(into, name.at());
    return new Lookup.Take(from, into);
  }

  private Kind.Derived derived(DerivedSpec derived) {
    ExpressionNames.check(derived.sql(), scope);
    Column column = Column.of(derived.name().value(), derived.type(), zone);
    scope.declare(column, derived.name().at());
    return new Kind.Derived(column, derived.sql().value());
  }
}
