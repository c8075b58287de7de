package dev.howdah.model.spec;

import dev.howdah.model.Dialect;
import dev.howdah.model.ModelException;
import dev.howdah.model.Names;
import dev.howdah.model.Problems;
import dev.howdah.model.Schedule;
import dev.howdah.model.Settings;
import dev.howdah.model.Source;
import dev.howdah.model.yaml.Fields;
import dev.howdah.model.yaml.Text;
import dev.howdah.model.yaml.Value;
import dev.howdah.model.yaml.YamlFile;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads a model's file and checks all that needs no source columns. */
public final class ModelParser {
  private static final int MOST_TABLES = 5_000;
  private static final String ZONE_HINT = "Name a region, such as Europe/Berlin, or UTC.";

  private final Path folder;
  private final Problems problems;

  private ModelParser(Path folder, Problems problems) {
    this.folder = folder;
    this.problems = problems;
  }

  /** Leaves problems in the collector, and throws only if the file is no YAML at all. */
  public static ModelSpec parse(Path file, Problems problems) throws ModelException {
    Path folder = file.toAbsolutePath().resolveSibling("").normalize();
    return new ModelParser(folder, problems).model(YamlFile.read(file, "the model", problems));
  }

  private ModelSpec model(Value root) {
    Fields fields = root.fields(ModelKeys.MODEL);
    String name =
        fields
            .require("name", "car_sales")
            .flatMap(Value::text)
            .map(text -> name(text, problems).value())
            .orElse("model");
    String database =
        fields.text("database").map(text -> name(text, problems).value()).orElse(name);
    ZoneId zone = zone(fields).orElse(ZoneOffset.UTC);
    Map<String, Optional<Source>> sources = new LinkedHashMap<>();
    for (Value source : fields.entries("sources")) {
      String sourceName = name(source.key(), problems).value();
      sources.put(sourceName, source(sourceName, source, zone));
    }
    Settings settings =
        new Settings(
            name,
            database,
            folder,
            zone,
            fields.get("schedule").map(this::schedule).orElse(Schedule.DEFAULT),
            sources.values().stream().flatMap(Optional::stream).toList(),
            fields.entries("environments").stream()
                .map(new EnvironmentParser(folder, sources, problems)::parse)
                .toList(),
            fields.get("local").map(new SystemsParser(problems)::local));
    List<TableSpec> tables =
        fields
            .require("tables", "{customer: {kind: copy, from: shop.customer}}")
            .map(entries -> tables(entries, settings, new TableParser(folder, sources, problems)))
            .orElse(List.of());
    ExportParser exports =
        new ExportParser(
            sources,
            names(fields.entries("tables")),
            new ExportTargetChecker(settings, tables, problems),
            problems);
    return new ModelSpec(
        settings,
        tables,
        fields.entries("exports").stream()
            .flatMap(export -> exports.parse(export).stream())
            .toList());
  }

  private static Set<String> names(List<Value> tables) {
    Set<String> names = new LinkedHashSet<>();
    tables.forEach(table -> names.add(table.key().value().toLowerCase(Locale.ROOT)));
    return names;
  }

  private List<TableSpec> tables(Value tables, Settings settings, TableParser parser) {
    List<Value> entries = tables.entries();
    if (entries.isEmpty() || entries.size() > MOST_TABLES) {
      problems.add(
          tables.key().at(),
          "the model has " + entries.size() + " tables",
          "Give it from 1 to " + MOST_TABLES + ".");
      return List.of();
    }
    Set<String> names = names(entries);
    for (Value table : entries) {
      String name = table.key().value().toLowerCase(Locale.ROOT);
      if (name.startsWith("howdah_")
          || (name.endsWith("_rejects") && names.contains(name.replaceFirst("_rejects$", "")))) {
        problems.add(
            table.key().at(),
            "the name '" + name + "' is kept for a table that howdah makes",
            "Choose another.");
      }
    }
    List<TableSpec> specs =
        entries.stream().flatMap(table -> parser.parse(table).stream()).toList();
    new TableReferences(names, specs, problems).check(settings);
    return LoadOrder.sort(specs, names, problems);
  }

  private Optional<Source> source(String name, Value source, ZoneId modelZone) {
    Fields fields = source.fields(ModelKeys.SOURCE);
    String user = fields.text("user").map(Text::value).orElse("");
    Optional<Path> passwordFile =
        fields
            .get("password_file")
            .flatMap(path -> path.parsed(Scalars::path, "Give a file's path."))
            .map(folder::resolve);
    ZoneId zone = zone(fields).orElse(modelZone);
    return fields
        .require("url", "jdbc:mysql://db.example.com/sales")
        .flatMap(Value::text)
        .flatMap(
            url ->
                dialect(url, problems)
                    .map(
                        dialect ->
                            new Source(name, dialect, url.value(), user, passwordFile, zone)));
  }

  /** Messages never repeat a URL, since it may hold a password. */
  static Optional<Dialect> dialect(Text url, Problems problems) {
    if (Source.holdsPassword(url.value())) {
      problems.add(
          url.at(),
          "the URL holds a password",
          "Put it in a file of its own, and name that with 'password_file'.");
    }
    Optional<Dialect> dialect = Dialect.of(url.value());
    if (dialect.isEmpty()) {
      problems.add(
          url.at(),
          "the URL is for no database that howdah reads",
          "Start it with " + Dialect.URL_STARTS + ".");
    }
    return dialect;
  }

  private Schedule schedule(Value schedule) {
    Fields fields = schedule.fields(ModelKeys.SCHEDULE);
    Optional<LocalDate> end = date(fields, "end");
    LocalDate start = date(fields, "start").orElse(Schedule.DEFAULT.start());
    if (end.isPresent() && end.get().isBefore(start)) {
      problems.add(
          schedule.at(),
          "the schedule ends before it starts",
          "Set 'start' to a day no later than " + end.get() + ".");
    }
    return new Schedule(
        fields
            .get("daily_at")
            .flatMap(
                time ->
                    time.parsed(Scalars::timeOfDay, "Write hours and minutes, such as \"02:00\"."))
            .orElse(Schedule.DEFAULT.dailyAt()),
        start,
        end.orElse(Schedule.DEFAULT.end()),
        fields.get("sla").flatMap(sla -> sla.parsed(Scalars::duration, Scalars.DURATION_HINT)));
  }

  private static Optional<LocalDate> date(Fields fields, String key) {
    return fields.get(key).flatMap(day -> day.parsed(Scalars::date, "Write a day as 2027-03-31."));
  }

  private static Optional<ZoneId> zone(Fields fields) {
    return fields.get("timezone").flatMap(zone -> zone.parsed(Scalars::zone, ZONE_HINT));
  }

  /** A name that the model gives to something new, in lower case as Hive keeps it. */
  static Text name(Text typed, Problems problems) {
    String name = typed.value().toLowerCase(Locale.ROOT);
    if (!Names.isValid(name)) {
      problems.add(
          typed.at(),
          "'" + typed.value() + "' cannot be a name in the lake",
          "Use letters, digits and inner underscores, such as '" + Names.clean(name) + "'.");
    }
    return new Text(name, typed.at());
  }
}
