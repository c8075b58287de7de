package dev.howdah.job;

import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.OozieClientException;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.WorkflowJob;

/** Runs a workflow that howdah did not write, and follows it step by step. */
public final class AnyWorkflow {
  /**
   * An action that has ended.
   *
   * @param path its name, after those of the sub-workflow actions that led to it
   */
  public record Step(String path, Duration took, Optional<String> failure) {}

  private final Engine engine;
  private final Consumer<Step> progress;
  private final Set<String> told = new HashSet<>();

  public AnyWorkflow(Engine engine, Consumer<Step> progress) {
    this.engine = engine;
    this.progress = progress;
  }

  /** Returns when the job has succeeded. */
  public void run(Properties properties, Runnable meanwhile)
      throws IOException, OozieClientException, JobException, InterruptedException {
    OozieClient oozie = engine.oozie();
    String id = oozie.run(properties);
    WorkflowJob job;
    do {
      Thread.sleep(engine.pollInterval().toMillis());
      job = oozie.getJobInfo(id);
      tell(job, "");
      meanwhile.run();
    } while (!JobTree.hasEnded(job) && job.getStatus() != WorkflowJob.Status.SUSPENDED);
    if (job.getStatus() != WorkflowJob.Status.SUCCEEDED) {
      String last =
          job.getActions().stream()
              .filter(action -> action.getErrorMessage() != null)
              .max(Comparator.comparing(JobTree::isKillNode))
              .map(action -> " at " + action.getName() + ": " + action.getErrorMessage())
              .orElse("");
      throw new JobException(
          "The workflow " + job.getAppName() + " failed" + last + "\nLog: " + engine.logLocation());
    }
  }

  private void tell(WorkflowJob job, String prefix) throws IOException, OozieClientException {
    for (WorkflowAction action : job.getActions()) {
      boolean isControl = action.getType().startsWith(":") || action.getType().equals("switch");
      if (isControl || told.contains(action.getId())) {
        continue;
      }
      if (JobTree.isCall(action)) {
        tell(engine.oozie().getJobInfo(action.getExternalId()), prefix + action.getName() + "/");
      }
      boolean isOk = action.getStatus() == WorkflowAction.Status.OK;
      if (isOk || JobTree.hasFailed(action)) {
        told.add(action.getId());
        Duration took =
            Duration.ofMillis(
                JobTree.millis(action.getEndTime()) - JobTree.millis(action.getStartTime()));
        progress.accept(
            new Step(
                prefix + action.getName(),
                took,
                isOk ? Optional.empty() : Optional.of(engine.causeOf(action))));
      }
    }
  }
}
