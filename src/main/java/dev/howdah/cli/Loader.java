package dev.howdah.cli;

import dev.howdah.job.Deployer;
import dev.howdah.job.Engine;
import dev.howdah.job.JobDriver;
import dev.howdah.job.JobException;
import dev.howdah.job.Lake;
import dev.howdah.job.ManualLoad;
import dev.howdah.job.RunLog;
import dev.howdah.job.RunRequest;
import dev.howdah.job.Shipment;
import dev.howdah.job.TableResult;
import dev.howdah.job.UnreadFiles;
import dev.howdah.local.LocalLake;
import dev.howdah.model.Environment;
import dev.howdah.model.Model;
import dev.howdah.model.Origin;
import dev.howdah.model.Table;
import dev.howdah.model.bind.ModelFile;
import dev.howdah.render.JobProperties;
import dev.howdah.source.SourceException;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.slf4j.LoggerFactory;

/** One run from start to end, for run, restate and demo. */
record Loader(Site site, PrintWriter out, PrintWriter err) {
  /** Builds the request once the model is known, so that it can check names against it. */
  interface Requester {
    RunRequest request(Model model) throws UsageException;
  }

  /** Returns the exit status. */
  int load(ModelFile file, Requester requester) throws Exception {
    file.checkLocked();
    try (Engine engine = site.open()) {
      try {
        Model model =
            (file.unlocked().isEmpty()
                    ? file
                    : file.save(LockReader.read(file, file.unlocked(), site, engine)))
                .bind();
        return load(engine, model, requester.request(model));
      } catch (SourceException e) {
        LoggerFactory.getLogger(Loader.class).error("Nothing was loaded", e);
        throw new JobException(
            e.getMessage()
                + "\nNothing was loaded."
                + (site instanceof Site.Local ? " Log: " + engine.logLocation() : ""),
            e);
      }
    }
  }

  private int load(Engine engine, Model model, RunRequest request) throws Exception {
    Environment environment = site.environment(model.settings());
    RunPreflight preflight = new RunPreflight(model, request);
    preflight.checkRunTime(new Lake(engine.fileSystem(), environment));
    preflight.listNotices().forEach(err::println);
    engine.warmUp();
    JobDriver.Launch launch = JobDriver.Launch.of(request, environment);
    RunPrinter printer = new RunPrinter(out, err);
    if (site instanceof Site.Cluster) {
      // An unreadable file stops this, since the coordinator would go on without it.
      new Deployer(engine, Shipments.of(model, environment), err::println).deploy();
      return printer.finish(
          ManualLoad.run(engine, model, environment, launch, printer::progress), engine);
    }
    UnreadFiles unread = install(engine, model, environment, request);
    JobDriver driver = new JobDriver(engine, model, environment);
    String job = driver.start(launch);
    List<TableResult> results =
        unread.explain(
            driver.follow(job, result -> printer.progress(unread.explain(result)), printer::tick),
            new Lake(engine.fileSystem(), environment));
    new RunLog(engine.fileSystem(), model.settings(), environment)
        .add(driver.timeline(engine.oozie().getJobInfo(job), results));
    return printer.finish(results, engine);
  }

  /** Puts the application into a local lake, without the files that cannot be read. */
  private static UnreadFiles install(
      Engine engine, Model model, Environment environment, RunRequest request)
      throws IOException, SourceException {
    List<TableResult.Failed> failures = new ArrayList<>();
    Shipment shipment =
        Shipments.of(
            model,
            environment,
            (table, cause) -> {
              // A rebuild sets the table aside before it looks for the rows.
              if (request.rebuild().equals(Optional.of(table.name()))) {
                throw cause;
              }
              failures.add(new TableResult.Failed(table.name(), Exit.message(cause)));
            });
    shipment.install(engine.fileSystem());
    linkLandingFolders(model, environment);
    return new UnreadFiles(failures);
  }

  static void linkLandingFolders(Model model, Environment environment) throws IOException {
    for (Table table : model.tables()) {
      Optional<Origin.Log> log = table.log().filter(folder -> !folder.isUri());
      if (log.isPresent()) {
        LocalLake.link(
            JobProperties.landingFolder(table.name(), log.get(), environment), log.get().path());
      }
    }
  }
}
