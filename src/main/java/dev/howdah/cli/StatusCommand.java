package dev.howdah.cli;

import dev.howdah.job.ClusterJobs;
import dev.howdah.job.Engine;
import dev.howdah.job.JobDriver;
import dev.howdah.job.Lake;
import dev.howdah.job.TableState;
import dev.howdah.model.Environment;
import dev.howdah.model.Export;
import dev.howdah.model.Model;
import dev.howdah.model.Settings;
import dev.howdah.model.bind.ModelFile;
import dev.howdah.model.spec.ExportSpec;
import dev.howdah.model.spec.ModelSpec;
import dev.howdah.model.spec.TableSpec;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.oozie.client.WorkflowJob;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "status",
    description = "Shows each table's watermark, rows and last error, and on a cluster the jobs.",
    footer = "howdah status model.yaml")
final class StatusCommand extends ModelCommand {
  @Mixin private LakeOptions lake = new LakeOptions();

  @Override
  int run(ModelFile file) throws Exception {
    Settings settings = file.spec().settings();
    Site site = lake.site(settings);
    Environment environment = site.environment(settings);
    try (Engine engine = site.open()) {
      boolean running = site instanceof Site.Cluster && printJobs(file.bind(), environment, engine);
      print(file.spec(), new Lake(engine.fileSystem(), environment), running);
    }
    return Exit.DONE;
  }

  /** Returns whether a load is running. */
  private boolean printJobs(Model model, Environment environment, Engine engine) throws Exception {
    ClusterJobs jobs = new ClusterJobs(engine.oozie(), model.settings(), environment);
    out()
        .println(
            jobs.coordinator()
                .map(job -> "Coordinator " + job.getId() + " is " + job.getStatus() + ".")
                .orElse("No coordinator is scheduled."));
    Optional<WorkflowJob> latest = jobs.latestLoad(model.jobNames());
    if (latest.isPresent()) {
      out().println("Load " + latest.get().getId() + " is " + latest.get().getStatus() + ".");
      new JobDriver(engine, model, environment).results(latest.get());
    }
    jobs.stalls().forEach(out()::println);
    out().println();
    return latest.filter(job -> job.getEndTime() == null).isPresent();
  }

  private void print(ModelSpec model, Lake folders, boolean running) throws IOException {
    TextTable table =
        new TextTable(
            out(),
            List.of("table", "kind", "rows", "rejected", "last load (UTC)", "watermark", "status"),
            column -> column == 2 || column == 3);
    for (TableSpec spec : model.tables()) {
      String name = spec.name().value();
      Optional<TableState> state = folders.state(name);
      String loaded = folders.isImpalaStale(name) ? "loaded, but Impala was not refreshed" : "ok";
      table.add(
          List.of(
              name,
              spec.kind().toString(),
              state.map(known -> String.valueOf(known.rows())).orElse("-"),
              state.map(known -> String.valueOf(known.counts().rejected())).orElse("-"),
              state.map(TableState::runTime).orElse("-"),
              state.flatMap(TableState::watermark).orElse("-"),
              trouble(folders, name, running).orElse(state.isPresent() ? loaded : "never loaded")));
    }
    for (ExportSpec export : model.exports()) {
      Optional<Lake.Exported> latest = folders.exported(export.table());
      table.add(
          List.of(
              Export.labelFor(export.table()),
              export.key().isEmpty() ? "replace" : "upsert",
              latest.map(known -> String.valueOf(known.rows())).orElse("-"),
              "-",
              latest.map(Lake.Exported::time).orElse("-"),
              "-",
              trouble(folders, Export.nameFor(export.table()), running)
                  .orElse(latest.isPresent() ? "ok" : "never exported")));
    }
    table.finish();
  }

  private static Optional<String> trouble(Lake folders, String name, boolean running)
      throws IOException {
    return folders.trouble(name).map(cause -> (running ? "" : "failed: ") + cause);
  }
}
