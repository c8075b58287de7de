package dev.howdah.render;

import static java.util.stream.Collectors.joining;

import dev.howdah.model.Column;
import dev.howdah.model.Lookup;
import dev.howdah.model.Settings;
import dev.howdah.model.SourceColumn;
import dev.howdah.model.Table;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One lookup, as Hive exports it and Pig joins it. Every value travels as text.
 *
 * @param keys the dimension's side of the join
 * @param by the fact's side, over the fact's stored columns, which the alias f names
 * @param time the field that picks the version, if the dimension has versions
 * @param gives the taken values, and the fields that later lookups need of them
 */
public record LookupSql(
    String name,
    String dimension,
    @Nullable ColumnSql surrogateKey,
    List<Field> keys,
    List<Field> by,
    @Nullable Field time,
    List<Taken> takes,
    List<Field> gives) {

  /** A text field of an Avro file, and the HiveQL that computes it. */
  public record Field(String name, String value) {}

  public record Taken(ColumnSql column, String field, boolean surrogateKey) {
    /** The stored value, given the text that the lookup found. */
    public String value(String text) {
      return surrogateKey ? "coalesce(" + column.fromText(text) + ", -1)" : column.fromText(text);
    }
  }

  /** Something that a lookup needs to know of one fact column. */
  private record Input(String field, Column column, Function<ColumnSql, String> form) {
    Field over(ColumnSql actual) {
      return new Field(field, form.apply(actual));
    }
  }

  /** Every expression that decides its answers. */
  String definition() {
    return Stream.of(keys, by, Stream.ofNullable(time).toList(), gives)
        .flatMap(List::stream)
        .map(field -> field.name() + " " + field.value())
        .collect(joining(", ", dimension + ": ", ""));
  }

  static List<LookupSql> of(Table fact, Settings settings) {
    List<Input> all = inputs(fact, settings.zone());
    return fact.lookups().stream().map(lookup -> of(lookup, all, settings)).toList();
  }

  /** The fields that come from the fact's own source columns. */
  static List<Field> questions(Table fact, ZoneId zone) {
    List<Column> own = fact.sourceColumns().stream().map(SourceColumn::column).toList();
    return inputs(fact, zone).stream()
        .filter(input -> own.contains(input.column()))
        .map(input -> input.over(ColumnSql.of(input.column())))
        .toList();
  }

  private static LookupSql of(Lookup lookup, List<Input> all, Settings settings) {
    Table dimension = lookup.dimension();
    List<Taken> takes = new ArrayList<>();
    List<Field> gives = new ArrayList<>();
    for (Lookup.Take take : lookup.takes()) {
      ColumnSql from = ColumnSql.of(take.from());
      String field = "take_" + take.into().name();
      takes.add(new Taken(ColumnSql.of(take.into()), field, lookup.isSurrogateKey(take)));
      gives.add(new Field(field, from.text()));
      all.stream()
          .filter(input -> input.column().equals(take.into()))
          .forEach(input -> gives.add(input.over(from)));
    }
    List<Field> keys = new ArrayList<>();
    dimension
        .key()
        .forEach(
            key ->
                keys.add(
                    new Field(
                        "key" + (keys.size() + 1),
                        ColumnSql.of(key).joinText(key, settings.zone()))));
    List<Field> own =
        inputs(lookup, settings.zone()).stream()
            .map(input -> input.over(ColumnSql.of(input.column()).of("f")))
            .toList();
    return new LookupSql(
        lookup.name(),
        HiveQl.name(settings.database()) + "." + HiveQl.name(dimension.name()),
        dimension.kind().surrogateKey().map(ColumnSql::of).orElse(null),
        keys,
        own.subList(0, keys.size()),
        lookup.asOf().isPresent() ? own.get(keys.size()) : null,
        takes,
        gives);
  }

  private static List<Input> inputs(Table fact, ZoneId zone) {
    return fact.lookups().stream().flatMap(lookup -> inputs(lookup, zone).stream()).toList();
  }

  private static List<Input> inputs(Lookup lookup, ZoneId zone) {
    List<Input> inputs = new ArrayList<>();
    for (Column by : lookup.by()) {
      Column key = lookup.dimension().key().get(inputs.size());
      inputs.add(
          new Input(
              "by" + (inputs.size() + 1) + "_" + lookup.name(),
              by,
              column -> column.joinText(key, zone)));
    }
    lookup
        .asOf()
        .ifPresent(
            time ->
                inputs.add(
                    new Input("at_" + lookup.name(), time, column -> column.lookupTime(zone))));
    return inputs;
  }
}
