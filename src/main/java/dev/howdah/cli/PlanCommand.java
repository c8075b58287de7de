package dev.howdah.cli;

import dev.howdah.job.Change;
import dev.howdah.job.Engine;
import dev.howdah.job.Forecast;
import dev.howdah.model.Model;
import dev.howdah.model.bind.ModelFile;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "plan",
    description =
        "Shows what a run or a deploy would change and refuse, and which tables then need a restate.",
    footer = "howdah plan model.yaml --env prod")
final class PlanCommand extends ModelCommand {
  private static final int MOST_FILES_NAMED = 12;

  @Mixin private LakeOptions lake = new LakeOptions();

  @Override
  int run(ModelFile file) throws Exception {
    file.checkLocked();
    Site site = lake.site(file.spec().settings());
    try (Engine engine = site.open()) {
      Model model =
          (file.unlocked().isEmpty()
                  ? file
                  : file.with(LockReader.read(file, file.unlocked(), site, engine)))
              .bind();
      Forecast forecast =
          new Forecast(engine, Shipments.of(model, site.environment(model.settings())));
      Map<String, List<Change>> tables = forecast.tables();
      tables.forEach(
          (table, changes) -> {
            out().println(table);
            changes.forEach(change -> out().println("  " + TextTable.printable(describe(change))));
          });
      out().println(tables.isEmpty() ? "No table changes.\n" : "");
      print(forecast.files());
      printRestates(tables, file);
      List<String> refused = having(tables, Change.Refused.class::isInstance);
      if (!refused.isEmpty()) {
        err().println("A run would refuse " + String.join(", ", refused) + ".");
      }
      return refused.isEmpty() ? Exit.DONE : Exit.FAILED;
    }
  }

  private static String describe(Change change) {
    if (change instanceof Change.Created created) {
      return "+ is created, with " + count(created.columns(), "column");
    }
    if (change instanceof Change.ColumnAdded added) {
      return "+ column %s (%s) is added%s"
          .formatted(
              added.column(),
              added.type(),
              added.needsRestate() ? ": stored rows have NULL until a restate" : "");
    }
    if (change instanceof Change.ColumnRetyped retyped) {
      return "~ column %s widens from %s to %s"
          .formatted(retyped.column(), retyped.from(), retyped.to());
    }
    if (change instanceof Change.ColumnRemoved removed) {
      return "- column " + removed.column() + " is removed";
    }
    if (change instanceof Change.ColumnDropped dropped) {
      return "- column %s is dropped from the source: stored values stay, and new rows have NULL%s"
          .formatted(
              dropped.column(),
              dropped.readers().isEmpty()
                  ? ""
                  : ". Used by: " + String.join(", ", dropped.readers()));
    }
    if (change instanceof Change.BasisChanged changed) {
      return switch (changed.basis()) {
        case DERIVE -> "~ derive has changed: stored rows keep their values until a restate";
        case EVENT_TIME ->
            "~ event_time or a time zone has changed: stored rows keep their days until a restate";
        case LOOKUPS ->
            "~ lookups has changed: the next run looks every stored row up again, as a restate would";
        case WHERE ->
            "~ where has changed: the next run reads the whole source, as a restate would. Stored rows that it now leaves out stay, unless deletes is apply";
      };
    }
    if (change instanceof Change.Refused refused) {
      return "! refused: " + refused.reason();
    }
    return change instanceof Change.Abandoned
        ? "- is not in the model: it no longer loads, and its rows stay"
        : "~ no longer fits, and is loaded afresh: it is a copy, so no history is lost";
  }

  private void print(Forecast.FileChanges files) {
    out()
        .printf(
            "Files: %d added, %d changed, %d removed%n",
            files.added().size(), files.changed().size(), files.removed().size());
    print("+", files.added());
    print("~", files.changed());
    print("-", files.removed());
  }

  private void print(String mark, List<String> files) {
    files.stream()
        .limit(MOST_FILES_NAMED)
        .forEach(file -> out().println("  " + mark + " " + TextTable.printable(file)));
    if (files.size() > MOST_FILES_NAMED) {
      out().println("  " + mark + " and " + (files.size() - MOST_FILES_NAMED) + " more");
    }
  }

  private void printRestates(Map<String, List<Change>> tables, ModelFile file) {
    List<String> stale = having(tables, Change::needsRestate);
    if (!stale.isEmpty()) {
      out().println("\nTo bring the stored rows up to date:");
      stale.forEach(
          table ->
              out().println("  howdah restate " + file.path() + " " + table + lake.arguments()));
    }
  }

  private static List<String> having(Map<String, List<Change>> tables, Predicate<Change> wanted) {
    return tables.entrySet().stream()
        .filter(table -> table.getValue().stream().anyMatch(wanted))
        .map(Map.Entry::getKey)
        .toList();
  }
}
