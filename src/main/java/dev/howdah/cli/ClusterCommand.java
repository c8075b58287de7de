package dev.howdah.cli;

import dev.howdah.job.ClusterEngine;
import dev.howdah.job.ClusterJobs;
import dev.howdah.job.Engine;
import dev.howdah.job.JobException;
import dev.howdah.model.Environment;
import dev.howdah.model.Model;
import dev.howdah.model.bind.ModelFile;
import java.io.IOException;
import org.apache.oozie.client.WorkflowJob;
import picocli.CommandLine.Option;

/** A command that works on one model's jobs on a cluster. */
abstract class ClusterCommand extends ModelCommand {
  @Option(
      names = "--env",
      required = true,
      paramLabel = "E",
      description = "The model's environment.")
  private String name = "";

  @Override
  final int run(ModelFile file) throws Exception {
    Environment environment = LakeOptions.environment(file.spec().settings(), name);
    try (Engine engine = new ClusterEngine(environment)) {
      return run(file, environment, engine);
    }
  }

  abstract int run(ModelFile file, Environment environment, Engine engine) throws Exception;

  static ClusterJobs jobs(ModelFile file, Environment environment, Engine engine)
      throws IOException {
    return new ClusterJobs(engine.oozie(), file.spec().settings(), environment);
  }

  static WorkflowJob latestLoad(Model model, Environment environment, Engine engine)
      throws Exception {
    return new ClusterJobs(engine.oozie(), model.settings(), environment)
        .latestLoad(model.jobNames())
        .orElseThrow(
            () ->
                new JobException(
                    "Oozie knows no load of "
                        + model.settings().name()
                        + " in "
                        + environment.appRoot()
                        + "."));
  }
}
