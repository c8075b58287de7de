package dev.howdah.model.spec;

import dev.howdah.model.Problems;
import dev.howdah.model.RelationName;
import dev.howdah.model.Source;
import dev.howdah.model.yaml.Fields;
import dev.howdah.model.yaml.Text;
import dev.howdah.model.yaml.Value;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the entries of a model's 'exports'. */
final class ExportParser {
  private static final Pattern TARGET =
      Pattern.compile("(?<source>%1$s)(?:\\.(?<schema>%1$s))?\\.(?<table>%1$s)".formatted(part()));

  private final Map<String, Optional<Source>> sources;
  private final Set<String> tableNames;
  private final ExportTargetChecker targetChecker;
  private final Problems problems;

  /** The names include those of tables that could not be read. */
  ExportParser(
      Map<String, Optional<Source>> sources,
      Set<String> tableNames,
      ExportTargetChecker targetChecker,
      Problems problems) {
    this.sources = sources;
    this.tableNames = tableNames;
    this.targetChecker = targetChecker;
    this.problems = problems;
  }

  /** A name must fit on a line of Sqoop's options file. */
  private static String part() {
    return "[^.\\p{Cc}\\p{Zl}\\p{Zp}]+";
  }

  Optional<ExportSpec> parse(Value export) {
    String table = export.key().value().toLowerCase(Locale.ROOT);
    if (!tableNames.contains(table)) {
      problems.add(
          export.key().at(),
          "the model has no table '" + export.key().value() + "' to export",
          Problems.didYouMean(table, tableNames));
    }
    Fields fields = export.fields(ModelKeys.EXPORT);
    List<Text> columns = names(fields, "columns", "Remove it to export every column.");
    List<Text> key = names(fields, "key", "Remove it to replace all rows of the target.");
    if (!key.isEmpty()) {
      fields.refuse(List.of("allow_mass_delete"), "cannot stand beside 'key'");
    }
    boolean allowMassDelete = fields.readBoolean("allow_mass_delete").orElse(false);
    return fields
        .require("to", "shop." + table)
        .flatMap(Value::text)
        .flatMap(to -> export(table, to, columns, key, allowMassDelete));
  }

  /** A key that was left blank must not turn an upsert into a replace. */
  private List<Text> names(Fields fields, String key, String suggestion) {
    fields
        .get(key)
        .filter(value -> value.items().isEmpty())
        .ifPresent(
            value -> problems.add(value.key().at(), "'" + key + "' names no column", suggestion));
    return fields.texts(key);
  }

  private Optional<ExportSpec> export(
      String table, Text to, List<Text> columns, List<Text> key, boolean allowMassDelete) {
    Matcher parts = TARGET.matcher(to.value());
    if (!parts.matches()) {
      problems.add(
          to.at(),
          "'to' takes SOURCE.TABLE or SOURCE.SCHEMA.TABLE",
          "Write it as "
              + sources.keySet().stream().findFirst().orElse("shop")
              + "."
              + table
              + ".");
      return Optional.empty();
    }
    String source = parts.group("source").toLowerCase(Locale.ROOT);
    if (!sources.containsKey(source)) {
      problems.add(
          to.at(),
          "'to' names '" + parts.group("source") + "', which is not among the sources",
          Problems.didYouMean(source, sources.keySet()));
    }
    RelationName target =
        new RelationName(Optional.ofNullable(parts.group("schema")), parts.group("table"));
    Optional<ExportSpec> export =
        sources
            .getOrDefault(source, Optional.empty())
            .map(
                database ->
                    new ExportSpec(
                        table,
                        database,
                        target,
                        columns,
                        key,
                        allowMassDelete,
                        targetChecker.getInputs()));
    export.ifPresent(spec -> targetChecker.checkTarget(spec, to));
    return export;
  }
}
