package dev.howdah.cli;

import dev.howdah.job.ClusterJobs;
import dev.howdah.job.Engine;
import dev.howdah.job.JobException;
import dev.howdah.model.Environment;
import dev.howdah.model.bind.ModelFile;
import java.util.List;
import java.util.stream.Stream;
import org.apache.oozie.client.CoordinatorJob;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.OozieClientException;
import org.apache.oozie.client.WorkflowJob;
import picocli.CommandLine.Command;

/** Sends one order to a model's coordinator, and to every workflow of a running load. */
abstract class ControlCommand extends ClusterCommand {
  private final String done;

  private ControlCommand(String done) {
    this.done = done;
  }

  abstract void order(OozieClient oozie, String jobId) throws OozieClientException;

  @Override
  final int run(ModelFile file, Environment environment, Engine engine) throws Exception {
    ClusterJobs jobs = jobs(file, environment, engine);
    // Oozie neither suspends nor resumes a sub-workflow with its parent.
    List<String> ids =
        Stream.concat(
                jobs.coordinator().map(CoordinatorJob::getId).stream(),
                jobs.activeWorkflows().stream().map(WorkflowJob::getId))
            .toList();
    if (ids.isEmpty()) {
      throw new JobException(
          file.spec().settings().name()
              + " has no coordinator and no running load in "
              + environment.name()
              + ".");
    }
    for (String id : ids) {
      order(engine.oozie(), id);
      out().println(done + " " + id);
    }
    return Exit.DONE;
  }

  @Command(
      name = "suspend",
      description = "Pauses the coordinator and any running load.",
      footer = "howdah suspend model.yaml --env prod")
  static final class Suspend extends ControlCommand {
    Suspend() {
      super("Suspended");
    }

    @Override
    void order(OozieClient oozie, String jobId) throws OozieClientException {
      oozie.suspend(jobId);
    }
  }

  @Command(
      name = "resume",
      description = "Lets a suspended coordinator and load go on.",
      footer = "howdah resume model.yaml --env prod")
  static final class Resume extends ControlCommand {
    Resume() {
      super("Resumed");
    }

    @Override
    void order(OozieClient oozie, String jobId) throws OozieClientException {
      oozie.resume(jobId);
    }
  }

  @Command(
      name = "kill",
      description =
          "Ends the coordinator and any running load. Nothing that was committed is lost.",
      footer = "howdah kill model.yaml --env prod")
  static final class Kill extends ControlCommand {
    Kill() {
      super("Killed");
    }

    @Override
    void order(OozieClient oozie, String jobId) throws OozieClientException {
      oozie.kill(jobId);
    }
  }
}
