package dev.howdah.report;

import dev.howdah.job.Engine;
import dev.howdah.job.JobException;
import dev.howdah.job.Lake;
import dev.howdah.job.Run;
import dev.howdah.job.TableState;
import dev.howdah.model.Environment;
import dev.howdah.model.Export;
import dev.howdah.model.Extraction;
import dev.howdah.model.Model;
import dev.howdah.model.Origin;
import dev.howdah.model.Settings;
import dev.howdah.model.Table;
import dev.howdah.model.spec.TableSpec;
import dev.howdah.render.Templates;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What the page shows of one model's lake. */
public record LakeReport(
    String name,
    String database,
    String environment,
    String written,
    Pipeline pipeline,
    List<TablePage> tables,
    List<Timeline> runs) {
  /** The runs come newest first. */
  public static LakeReport of(
      Model model, List<TableSpec> specs, Environment environment, Engine engine, List<Run> runs)
      throws IOException {
    Lake lake = new Lake(engine.fileSystem(), environment);
    List<TablePage> tables = new ArrayList<>();
    List<Pipeline.Box> boxes = new ArrayList<>();
    for (TableSpec spec : specs) {
      Table table = model.table(spec.name().value()).orElseThrow();
      TablePage page = page(spec, table, lake, engine, model.settings());
      tables.add(page);
      boxes.add(box(page, table));
    }
    for (Export export : model.exports()) {
      boxes.add(box(export, lake));
    }
    return new LakeReport(
        model.settings().name(),
        model.settings().database(),
        environment.name(),
        Timeline.time(Instant.now()),
        Pipeline.of(boxes),
        tables,
        runs.stream().map(Timeline::of).toList());
  }

  public String html() {
    return Templates.render("report/page.html", "report", this);
  }

  private static TablePage page(
      TableSpec spec, Table table, Lake lake, Engine engine, Settings settings) throws IOException {
    Optional<TableState> state = lake.state(table.name());
    Optional<String> trouble = lake.trouble(table.name());
    List<TablePage.Unknown> unknowns = List.of();
    try {
      unknowns = state.isPresent() ? UnknownMembers.count(engine, table, settings) : unknowns;
    } catch (JobException e) {
      // As when the model has a lookup that no run has loaded yet.
      trouble = trouble.or(() -> Optional.ofNullable(e.getMessage()));
    }
    String origin = spec.origin() instanceof Origin.Log log ? log.folder() : spec.origin().label();
    return new TablePage(
        table.name(),
        spec.kind().toString(),
        origin,
        Lineage.of(table),
        state.orElse(null),
        trouble.orElse(null),
        unknowns);
  }

  private static Pipeline.Box box(TablePage page, Table table) {
    TableState state = page.state();
    String origin =
        table.extraction() instanceof Extraction.Query ? "a query on the lake" : page.origin();
    String size = state == null ? "never loaded" : rows(state.rows());
    return new Pipeline.Box(
        table.name(),
        table.name(),
        page.health(),
        List.of(
            table.name(),
            page.kind() + ", " + (page.trouble() == null ? size : "failed"),
            "from " + origin),
        table.needs());
  }

  private static Pipeline.Box box(Export export, Lake lake) throws IOException {
    String table = export.table().name();
    boolean hasFailed = lake.trouble(export.name()).isPresent();
    String size =
        lake.exported(table)
            .map(latest -> rows(latest.rows()))
            .orElse(hasFailed ? "failed" : "never exported");
    return new Pipeline.Box(
        export.name(),
        table,
        hasFailed ? "failed" : "export",
        List.of(
            Export.labelFor(table),
            size,
            "to " + export.source().name() + "." + export.target().name()),
        List.of(table));
  }

  private static String rows(long count) {
    return String.format(Locale.ROOT, count == 1 ? "%,d row" : "%,d rows", count);
  }
}
