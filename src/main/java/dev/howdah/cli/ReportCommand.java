package dev.howdah.cli;

import dev.howdah.job.ClusterJobs;
import dev.howdah.job.Engine;
import dev.howdah.job.JobDriver;
import dev.howdah.job.Run;
import dev.howdah.job.RunLog;
import dev.howdah.model.Environment;
import dev.howdah.model.Model;
import dev.howdah.model.bind.ModelFile;
import dev.howdah.report.LakeReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.apache.oozie.client.OozieClientException;
import org.apache.oozie.client.WorkflowJob;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "report",
    description =
        "Writes one HTML page with the pipeline, each table's state and columns, and the latest runs.",
    footer = "howdah report model.yaml --out report.html")
final class ReportCommand extends ModelCommand {
  private static final int RUNS = 10;

  @Mixin private LakeOptions lake = new LakeOptions();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "The page to write, ending in .html.")
  private Path page = Path.of("");

  @Override
  int run(ModelFile file) throws Exception {
    // So that a slip of the hand replaces no model.
    if (!page.toString().matches("(?i).*\\.html?")) {
      throw new UsageException("--out takes a file that ends in .html, not '" + page + "'.");
    }
    Model model = file.bind();
    Site site = lake.site(model.settings());
    Environment environment = site.environment(model.settings());
    try (Engine engine = site.open()) {
      List<Run> runs =
          site instanceof Site.Cluster
              ? clusterRuns(model, environment, engine)
              : new RunLog(engine.fileSystem(), model.settings(), environment).latest(RUNS);
      String html = LakeReport.of(model, file.spec().tables(), environment, engine, runs).html();
      PathUtils.createParentDirectories(page);
      Files.writeString(page, html);
    }
    out().println("Wrote " + page);
    return Exit.DONE;
  }

  private static List<Run> clusterRuns(Model model, Environment environment, Engine engine)
      throws IOException, OozieClientException {
    JobDriver driver = new JobDriver(engine, model, environment);
    List<Run> runs = new ArrayList<>();
    for (WorkflowJob job :
        new ClusterJobs(engine.oozie(), model.settings(), environment)
            .latestLoads(model.jobNames(), RUNS)) {
      // The lake keeps the reasons for refusals of the latest load only.
      runs.add(driver.timeline(job, runs.isEmpty() ? driver.results(job) : List.of()));
    }
    return runs;
  }
}
