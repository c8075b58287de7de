package dev.howdah.render;

import static java.util.stream.Collectors.joining;

import dev.howdah.model.Dialect;
import dev.howdah.model.Export;
import dev.howdah.model.Source;
import dev.howdah.plan.ExportStep;
import dev.howdah.plan.Place;
import dev.howdah.plan.Plan;
import dev.howdah.plan.WorkflowId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** An export's actions, and the scripts that they run. */
record ExportFiles(Plan plan, Export export) {
  /** The job property with the URL at which MySQL takes several statements at once. */
  static String scriptUrl(Source source) {
    return "export_" + source.name() + "_url";
  }

  NodeXml action(ExportStep step) {
    List<String> none = List.of();
    return switch (step) {
      case CLEAR_WORK -> new NodeXml.Fs(List.of(uri(Place.WORK)), none, List.of(), none);
      case WRITE_ROWS ->
          new NodeXml.Hive(
              fileName(step),
              List.of(
                  "allow_mass_delete=" + Parameter.ALLOW_MASS_DELETE.reference(),
                  "lake=${lakeRoot}"));
      case CREATE_STAGING, MOVE_ROWS, DROP_STAGING -> eval(step);
      case FILL_STAGING -> fillStaging();
      case NOTE_EXPORTED ->
          new NodeXml.Fs(List.of(uri(Place.RAW)), none, List.of(), List.of(uri(Place.LOADED)));
      case NOTE_FAILURE -> new NodeXml.Fs(none, none, List.of(), List.of(uri(Place.FAILED_STEP)));
    };
  }

  /** The step's script, if it has one, by its path in the application. */
  Map<String, String> files(ExportStep step) {
    String path = new WorkflowId.Export(export.table().name()).folder() + "/" + fileName(step);
    String dialect = export.source().dialect().name().toLowerCase(Locale.ROOT);
    return switch (step) {
      case WRITE_ROWS -> Map.of(path, render("write-rows.hql"));
      case CREATE_STAGING, DROP_STAGING -> Map.of(path, asQuery(render(step.label() + ".sql")));
      case MOVE_ROWS -> Map.of(path, asQuery(render("move-rows-" + dialect + ".sql")));
      case CLEAR_WORK, FILL_STAGING, NOTE_EXPORTED, NOTE_FAILURE -> Map.of();
    };
  }

  private String render(String template) {
    return Templates.render("export/" + template, "e", sql());
  }

  private ExportSql sql() {
    return new ExportSql(export, plan.model().settings(), plan.environment());
  }

  private static String fileName(ExportStep step) {
    return step.label() + (step == ExportStep.WRITE_ROWS ? ".hql" : ".options");
  }

  /** A script as one argument of an options file, which may have comments among its lines. */
  private static String asQuery(String script) {
    return script
        .strip()
        .lines()
        .map(line -> line.isBlank() || line.strip().startsWith("#") ? line : line + " \\")
        .collect(joining("\n", "--query\n", "\n"))
        .replaceFirst(" \\\\\n$", "\n");
  }

  private NodeXml eval(ExportStep step) {
    Source source = export.source();
    List<String> args =
        sqoop()
            .command(
                "eval",
                source.dialect() == Dialect.MYSQL ? "${" + scriptUrl(source) + "}" : sqoop().url());
    args.addAll(List.of("--options-file", fileName(step)));
    List<String> shipped = new ArrayList<>(List.of(fileName(step)));
    shipped.addAll(sqoop().driver());
    return new NodeXml.Sqoop(args, shipped, "");
  }

  private NodeXml fillStaging() {
    List<String> args = sqoop().command("export", sqoop().url());
    args.addAll(
        List.of("--table", sql().staging(), "--export-dir", uri(Place.RAW), "--bindir", "."));
    return new NodeXml.Sqoop(args, sqoop().driver(), "");
  }

  private SqoopActions sqoop() {
    return new SqoopActions(plan.environment(), export.source());
  }

  private String uri(Place place) {
    return "${lakeRoot}/" + place.of(export.name()).replace("{step}", "${wf:lastErrorNode()}");
  }
}
