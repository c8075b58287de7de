package dev.howdah.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.model.Environment;
import dev.howdah.model.Settings;
import dev.howdah.render.Application;
import dev.howdah.render.JobProperties;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Consumer;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.oozie.client.CoordinatorJob;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.OozieClientException;

/** Puts an application on a cluster: checked first, never under a running load, and in one step. */
public final class Deployer {
  private static final String INTENT = "replace the application under it";

  private final Engine engine;
  private final Shipment shipment;
  private final Environment environment;
  private final Consumer<String> notes;

  public Deployer(Engine engine, Shipment shipment, Consumer<String> notes) {
    this.engine = engine;
    this.shipment = shipment;
    this.environment = shipment.plan().environment();
    this.notes = notes;
  }

  public void deploy() throws IOException, OozieClientException, JobException {
    Settings settings = shipment.plan().model().settings();
    FileSystem files = engine.fileSystem();
    ClusterJobs jobs = new ClusterJobs(engine.oozie(), settings, environment);
    jobs.requireIdle(INTENT);
    new Preflight(engine, shipment.plan()).check(notes);
    boolean scheduleChanges =
        differs(files, Application.COORDINATOR) || differs(files, Application.JOB_PROPERTIES);
    Optional<CoordinatorJob> coordinator = jobs.coordinator();
    try (Shipment.Draft draft = shipment.draft(files)) {
      dryRun(draft.folder());
      jobs.requireIdle(INTENT);
      Scheduler scheduler = new Scheduler(engine, settings, environment);
      // Held, so that it cannot start a load between the last look and the swap.
      try (Scheduler.Hold hold = scheduler.hold(coordinator)) {
        jobs.requireIdle(INTENT);
        draft.install();
        if (scheduleChanges && coordinator.isPresent()) {
          notes.accept(scheduler.replace(coordinator.get(), hold));
        }
      }
    }
  }

  private boolean differs(FileSystem files, String file) throws IOException {
    Path installed = new Path(environment.appRoot(), file);
    if (!files.exists(installed)) {
      return true;
    }
    try (InputStream bytes = files.open(installed)) {
      return !new String(bytes.readAllBytes(), UTF_8)
          .equals(shipment.application().files().get(file));
    }
  }

  private void dryRun(Path draft) throws IOException, JobException {
    List<String> definitions =
        new ArrayList<>(
            shipment.plan().workflows().stream()
                .map(workflow -> Application.workflowFile(workflow.id()))
                .toList());
    definitions.add(Application.COORDINATOR);
    Properties jobProperties = shipment.application().properties();
    for (String file : definitions) {
      Properties properties = engine.oozie().createConfiguration();
      properties.putAll(jobProperties);
      properties.remove(OozieClient.APP_PATH);
      properties.setProperty(
          file.equals(Application.COORDINATOR)
              ? OozieClient.COORDINATOR_APP_PATH
              : OozieClient.APP_PATH,
          draft + "/" + file);
      // Oozie spells out every day between these two.
      properties.setProperty("start", JobProperties.time(Instant.now()));
      properties.setProperty("end", JobProperties.time(Instant.now().plus(Duration.ofDays(1))));
      try {
        engine.oozie().dryrun(properties);
      } catch (OozieClientException e) {
        throw new JobException(
            "Oozie ('oozie' of environment "
                + environment.name()
                + ") refuses "
                + file
                + ": "
                + e.getMessage()
                + "\nNothing was deployed.",
            e);
      }
    }
  }
}
