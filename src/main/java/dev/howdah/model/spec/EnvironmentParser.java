package dev.howdah.model.spec;

import dev.howdah.model.Environment;
import dev.howdah.model.Environment.Platform;
import dev.howdah.model.Environment.Property;
import dev.howdah.model.Environment.SourceAccess;
import dev.howdah.model.Problems;
import dev.howdah.model.Source;
import dev.howdah.model.yaml.Fields;
import dev.howdah.model.yaml.Text;
import dev.howdah.model.yaml.Value;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Reads one entry of the model's environments. */
final class EnvironmentParser {
  static final String PRINCIPAL = "[\\w./-]+@[\\w.-]+";

  private static final int MOST_RETRIES = 5;
  private static final String ADDRESS = "[\\w.\\[\\]:-]+";

  /** Oozie, Pig and Hive each give some other character in a path a meaning of its own. */
  private static final String PATH = "(/(?!\\.\\.?(/|$))[\\w.-]+)+/?";

  private final Path folder;
  private final Map<String, Optional<Source>> sources;
  private final Problems problems;

  EnvironmentParser(Path folder, Map<String, Optional<Source>> sources, Problems problems) {
    this.folder = folder;
    this.sources = sources;
    this.problems = problems;
  }

  Environment parse(Value environment) {
    Fields fields = environment.fields(EnvironmentKeys.ENVIRONMENT);
    Environment.Services services =
        new Environment.Services(
            required(
                fields,
                "oozie",
                "https?://" + ADDRESS + "(/[\\w.-]+)*/?",
                "http://oozie.example.com:11000/oozie"),
            required(
                fields, "name_node", "\\w+://[\\w.@\\[\\]:-]+/?", "hdfs://nn.example.com:8020"),
            required(fields, "resource_manager", ADDRESS, "rm.example.com:8050"),
            hiveUrl(fields, "hive", "jdbc:hive2://hive.example.com:10000"));
    return new Environment(
        environment.key().value(),
        fields
            .get("platform")
            .flatMap(value -> value.choice(Platform.class))
            .orElse(Platform.APACHE),
        services,
        required(fields, "root", PATH, "/user/etl/car_sales"),
        fields.get("notify").stream()
            .flatMap(list -> list.items().stream())
            .flatMap(
                address ->
                    shaped(address, "[\\w.+'%-]+@[\\w.-]+", "data-team@example.com").stream())
            .toList(),
        fields.get("queue").flatMap(queue -> shaped(queue, "[\\w.-]+", "etl")),
        fields.entries("properties").stream().flatMap(entry -> property(entry).stream()).toList(),
        fields
            .get("retries")
            .flatMap(
                value ->
                    value.parsed(
                        text -> Scalars.number(text, 0, MOST_RETRIES),
                        "Give a number from 0 to " + MOST_RETRIES + "."))
            .orElse(0),
        fields
            .get("kerberos")
            .map(
                kerberos ->
                    required(
                        kerberos.fields(EnvironmentKeys.KERBEROS),
                        "hive_principal",
                        PRINCIPAL,
                        "hive/_HOST@EXAMPLE.COM")),
        fields
            .get("impala")
            .map(
                any ->
                    hiveUrl(
                        fields, "impala", "jdbc:hive2://impala.example.com:21050/;auth=noSasl")),
        accesses(environment.key(), fields.entries("sources")),
        new SystemsParser(problems).environment(fields));
  }

  private String hiveUrl(Fields fields, String key, String example) {
    Optional<Text> url =
        fields.get(key).flatMap(Value::text).filter(text -> Source.holdsPassword(text.value()));
    url.ifPresent(
        text ->
            problems.add(
                text.at(),
                "the URL holds a password",
                "Remove it: the application connects as its own user."));
    return url.isPresent() ? "" : required(fields, key, "jdbc:hive2://[^\\s#$/][^\\s#$]*", example);
  }

  private Optional<Property> property(Value entry) {
    String name = entry.key().value();
    if (!name.matches("[\\w.-]+")
        || name.toLowerCase(Locale.ROOT).matches(".*(password|secret\\.key)")) {
      problems.add(
          entry.key().at(),
          "'" + name + "' cannot be set here",
          "Name a Hadoop or Hive setting that holds no password.");
      return Optional.empty();
    }
    return entry
        .parsed(
            text ->
                Optional.of(text)
                    .filter(value -> value.matches("[^;#\\p{Cntrl}]+") && !value.contains("${")),
            "Leave out ; and # and ${.")
        .map(value -> new Property(name, value));
  }

  private List<SourceAccess> accesses(Text environment, List<Value> entries) {
    Map<String, Value> overrides = new HashMap<>();
    for (Value entry : entries) {
      String name = entry.key().value().toLowerCase(Locale.ROOT);
      overrides.put(name, entry);
      if (!sources.containsKey(name)) {
        problems.add(
            entry.key().at(),
            "the model has no source '" + name + "'",
            Problems.didYouMean(name, sources.keySet()));
      }
    }
    return sources.values().stream()
        .flatMap(Optional::stream)
        .map(
            source ->
                access(environment, source, Optional.ofNullable(overrides.get(source.name()))))
        .toList();
  }

  private SourceAccess access(Text environment, Source source, Optional<Value> override) {
    Optional<Fields> fields = override.map(value -> value.fields(EnvironmentKeys.SOURCE));
    Optional<Text> url = fields.flatMap(known -> known.text("url"));
    url.filter(
            text ->
                ModelParser.dialect(text, problems)
                    .filter(dialect -> dialect != source.dialect())
                    .isPresent())
        .ifPresent(
            text ->
                problems.add(
                    text.at(),
                    "the URL is for another kind of database than source " + source.name(),
                    "Use the same kind."));
    Optional<Value> passwordFile = fields.flatMap(known -> known.get("password_file"));
    if (source.passwordFile().isPresent() && passwordFile.isEmpty()) {
      problems.add(
          environment.at(),
          environment.value() + " has no password file for source " + source.name(),
          "Add 'sources: {"
              + source.name()
              + ": {password_file: PATH}}' with a path on the cluster.");
    }
    return new SourceAccess(
        source.name(),
        url.map(Text::value).orElse(source.url()),
        fields.flatMap(known -> known.text("user")).map(Text::value).orElse(source.user()),
        passwordFile.flatMap(
            path -> shaped(path, "(\\w+://[\\w.@:-]*)?" + PATH, "/user/etl/oltp.password")),
        fields
            .flatMap(known -> known.get("driver_jar"))
            .flatMap(jar -> jar.parsed(Scalars::path, "Give a jar's path."))
            .map(folder::resolve));
  }

  static String required(Fields fields, String key, String shape, String example) {
    return fields.require(key, example).flatMap(value -> shaped(value, shape, example)).orElse("");
  }

  static Optional<String> shaped(Value value, String shape, String example) {
    return value.parsed(
        text ->
            Optional.of(text)
                .filter(candidate -> candidate.matches(shape))
                .map(valid -> valid.replaceFirst("/$", "")),
        "Write it like " + example + ".");
  }
}
