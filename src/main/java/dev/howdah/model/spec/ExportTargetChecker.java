package dev.howdah.model.spec;

import dev.howdah.model.Environment;
import dev.howdah.model.Origin;
import dev.howdah.model.Problems;
import dev.howdah.model.QueryTables;
import dev.howdah.model.RelationName;
import dev.howdah.model.SchemaAddress;
import dev.howdah.model.Settings;
import dev.howdah.model.Source;
import dev.howdah.model.SqlFragment;
import dev.howdah.model.TableInput;
import dev.howdah.model.yaml.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Rejects an export whose target the model reads, or another export writes, in any environment. */
final class ExportTargetChecker {
  private final Settings settings;
  private final List<TableInput> inputs = new ArrayList<>();
  private final Problems problems;
  private final List<ExportSpec> checkedExports = new ArrayList<>();

  ExportTargetChecker(Settings settings, List<TableSpec> tables, Problems problems) {
    this.settings = settings;
    this.problems = problems;
    for (TableSpec table : tables) {
      if (table.origin() instanceof Origin.Database origin) {
        listRelations(table, origin)
            .forEach(
                relation ->
                    inputs.add(new TableInput(table.name().value(), origin.source(), relation)));
      }
    }
  }

  List<TableInput> getInputs() {
    return Collections.unmodifiableList(inputs);
  }

  void checkTarget(ExportSpec export, Text to) {
    for (ExportSpec other : checkedExports) {
      if (isTarget(export, other.source(), other.target())) {
        problems.add(
            to.at(),
            other.table() + " is exported to " + to.value() + " too",
            "Give each its own target.");
      }
    }
    checkedExports.add(export);
    inputs.stream()
        .filter(input -> isTarget(export, input.source(), input.relation()))
        .findFirst()
        .ifPresent(
            input ->
                problems.add(
                    to.at(),
                    "%s is read from %s, which the export of %s would overwrite"
                        .formatted(input.table(), to.value(), export.table()),
                    "Name another table."));
  }

  /** The source's tables that a table's from, query and where name. */
  private static List<RelationName> listRelations(TableSpec table, Origin.Database origin) {
    SqlFragment.Syntax syntax = SqlFragment.Syntax.of(origin.source().dialect());
    List<RelationName> relations = new ArrayList<>();
    if (origin instanceof Origin.DatabaseTable from) {
      // A dot either follows a schema or is part of the table's name.
      relations.add(RelationName.of(from.table()));
      String[] parts = from.table().split("\\.", 2);
      if (parts.length == 2) {
        relations.add(new RelationName(Optional.of(parts[0]), parts[1]));
      }
    } else if (origin instanceof Origin.DatabaseQuery query) {
      relations.addAll(QueryTables.findRelations(query.query(), syntax));
    }
    table
        .reading()
        .where()
        .ifPresent(where -> relations.addAll(QueryTables.findRelations(where, syntax)));
    return relations;
  }

  private boolean isTarget(ExportSpec export, Source source, RelationName relation) {
    if (!relation.name().equalsIgnoreCase(export.target().name())) {
      return false;
    }
    List<Function<Source, String>> urlsByEnvironment = new ArrayList<>(List.of(Source::url));
    for (Environment environment : settings.environments()) {
      urlsByEnvironment.add(each -> environment.access(each).url());
    }
    return urlsByEnvironment.stream()
        .anyMatch(
            urls ->
                SchemaAddress.parse(urls.apply(source), relation.schema(), settings.folder())
                    .overlaps(
                        SchemaAddress.parse(
                            urls.apply(export.source()),
                            export.target().schema(),
                            settings.folder())));
  }
}
