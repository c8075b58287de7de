package dev.howdah.cli;

import dev.howdah.job.AnyWorkflow;
import dev.howdah.job.Engine;
import dev.howdah.job.JobException;
import dev.howdah.local.LocalLake;
import dev.howdah.render.Parameter;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The run of a workflow that has no model. */
record HandWrittenRun(
    Path given,
    Optional<Path> config,
    Map<String, String> overrides,
    Optional<Path> lake,
    boolean writesExports) {
  int run(PrintWriter out, PrintWriter err) throws Exception {
    Path folder = HandWrittenApplication.folderOf(given);
    Map<String, String> properties = new HashMap<>(overrides);
    if (!writesExports) {
      for (String export : OutputFolder.findEnclosing(folder).listExports()) {
        properties.put(Parameter.SKIP_EXPORTS.property(), "true");
        err.println(export + ": skipped: add --exports to write to its target");
      }
    }
    HandWrittenJob job =
        new HandWrittenJob(
            folder.resolve("config-default.xml"),
            config.or(() -> Optional.of(folder.resolve("job.properties")).filter(Files::exists)),
            properties);
    HandWrittenApplication application = HandWrittenApplication.find(given, job);
    application.check(job);
    Path lakeFolder = lake.orElse(folder.resolve(Site.Local.FOLDER));
    Path files = LocalLake.filesOf(lakeFolder).normalize();
    Terminal terminal = new Terminal(err);
    try (Engine engine = LocalLake.open(lakeFolder)) {
      engine.warmUp();
      application.link(lakeFolder);
      new AnyWorkflow(engine, step -> say(step, files, terminal))
          .run(job.running(application.workflowUri()), () -> terminal.status("Running"));
    } catch (JobException e) {
      throw new JobException(onDisk(String.valueOf(e.getMessage()), files), e);
    }
    terminal.clear();
    out.println("The workflow succeeded. Its files are in " + files);
    return Exit.DONE;
  }

  /** A missing input is then named by the place where it belongs. */
  private static String onDisk(String error, Path files) {
    return error.replace(LocalLake.NAME_NODE, files.toString());
  }

  private static void say(AnyWorkflow.Step step, Path files, Terminal terminal) {
    step.failure()
        .ifPresentOrElse(
            cause ->
                terminal.say(
                    step.path(), Terminal.Colour.RED, "failed", ": " + onDisk(cause, files)),
            () ->
                terminal.say(
                    step.path(), Terminal.Colour.GREEN, "done", Terminal.took(step.took())));
  }
}
