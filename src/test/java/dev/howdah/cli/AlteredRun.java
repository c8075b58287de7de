package dev.howdah.cli;

import dev.howdah.job.Engine;
import dev.howdah.job.JobDriver;
import dev.howdah.job.RunRequest;
import dev.howdah.job.Shipment;
import dev.howdah.job.TableResult;
import dev.howdah.model.Environment;
import dev.howdah.model.Model;
import dev.howdah.model.bind.ModelFile;
import dev.howdah.render.Application;
import dev.howdah.testing.Project;
import dev.howdah.testing.SharedLake;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** A local run of an application whose files were changed first, to stop it part of the way. */
public final class AlteredRun {
  private AlteredRun() {}

  /** The alteration gets each file's path and text, and returns the text to install. */
  public static List<TableResult> of(
      Project project, String at, BiFunction<String, String, String> alteration) throws Exception {
    return of(project, at, UnaryOperator.identity(), alteration);
  }

  /** The same for one table or export. */
  public static List<TableResult> runOnly(
      Project project, String at, String only, BiFunction<String, String, String> alteration)
      throws Exception {
    return runAltered(project, at, Optional.of(only), UnaryOperator.identity(), alteration);
  }

  /** The same in an environment made from the local one, for what only a cluster's can set. */
  static List<TableResult> of(
      Project project,
      String at,
      UnaryOperator<Environment> setting,
      BiFunction<String, String, String> alteration)
      throws Exception {
    return runAltered(project, at, Optional.empty(), setting, alteration);
  }

  private static List<TableResult> runAltered(
      Project project,
      String at,
      Optional<String> only,
      UnaryOperator<Environment> setting,
      BiFunction<String, String, String> alteration)
      throws Exception {
    Model model = ModelFile.read(project.model()).bind();
    Site site = new Site.Local(SharedLake.folder());
    Environment environment = setting.apply(site.environment(model.settings()));
    Shipment whole = Shipments.of(model, environment);
    SortedMap<String, String> files = new TreeMap<>(whole.application().files());
    files.replaceAll(alteration);
    try (Engine engine = site.open()) {
      new Shipment(whole.plan(), new Application(files), whole.attachments())
          .install(engine.fileSystem());
      Loader.linkLandingFolders(model, environment);
      JobDriver driver = new JobDriver(engine, model, environment);
      RunRequest request =
          new RunRequest(
              Optional.of(RunOptions.instant("at", at)),
              only,
              Optional.empty(),
              Optional.empty(),
              false,
              false);
      return driver.follow(
          driver.start(JobDriver.Launch.of(request, environment)), result -> {}, () -> {});
    }
  }

  /** A workflow that dies as soon as one of the named actions has succeeded. */
  public static String stopAfter(String actions, String workflow) {
    return workflow.replaceAll(
        "(?s)(<action name=\"(?:" + actions + ")\">.*?<ok to=\")[^\"]*", "$1failed");
  }
}
