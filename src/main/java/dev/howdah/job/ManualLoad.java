package dev.howdah.job;

import dev.howdah.model.Environment;
import dev.howdah.model.Model;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.apache.oozie.client.OozieClientException;

/** A load that a user starts on a cluster, kept apart from the coordinator's. */
public final class ManualLoad {
  private ManualLoad() {}

  /**
   * Starts the load with the given job properties beyond the installed ones, and follows it to its
   * end.
   */
  public static List<TableResult> run(
      Engine engine,
      Model model,
      Environment environment,
      JobDriver.Launch launch,
      Consumer<TableResult> progress)
      throws IOException, OozieClientException, JobException, InterruptedException {
    ClusterJobs jobs = new ClusterJobs(engine.oozie(), model.settings(), environment);
    Scheduler scheduler = new Scheduler(engine, model.settings(), environment);
    JobDriver driver = new JobDriver(engine, model, environment);
    jobs.requireIdle("start another");
    // Held only when it is about to fire, so that an interrupted command seldom leaves it
    // suspended.
    try (Scheduler.Hold hold = new Scheduler.Hold(engine.oozie(), jobs.coordinator())) {
      return driver.follow(
          driver.start(launch),
          progress,
          () -> {
            if (scheduler.isDueSoon()) {
              hold.begin();
            }
            List<String> stalls = jobs.stalls();
            if (!stalls.isEmpty()) {
              throw new JobException(String.join("\n", stalls));
            }
          });
    }
  }
}
