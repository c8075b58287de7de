package dev.howdah.local;

import dev.howdah.job.RootCause;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import org.apache.oozie.LocalOozieClient;
import org.apache.oozie.action.oozie.SubWorkflowActionExecutor;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.OozieClientException;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.service.DagEngineService;
import org.apache.oozie.service.ServiceException;
import org.apache.oozie.service.Services;
import org.apache.oozie.service.XLogService;

/** This JVM's Oozie. */
final class EmbeddedOozie {
  private static final Startup OOZIE = new Startup("Oozie", EmbeddedOozie::start);

  private EmbeddedOozie() {}

  static void warmUp() {
    OOZIE.begin();
  }

  static OozieClient client() throws IOException {
    OOZIE.await();
    DagEngineService engines = Services.get().get(DagEngineService.class);
    return new LocalOozieClient(engines.getDagEngine(System.getProperty("user.name")));
  }

  static String causeOf(WorkflowAction failed) {
    return BackgroundAction.failureOf(failed.getId())
        .or(() -> firstFailureInside(failed).map(EmbeddedOozie::causeOf))
        .or(() -> Optional.ofNullable(failed.getErrorMessage()).map(RootCause::of))
        .orElse("The step " + failed.getName() + " was stopped.");
  }

  /** A sub-workflow action has no error of its own. */
  private static Optional<WorkflowAction> firstFailureInside(WorkflowAction action) {
    if (!action.getType().equals(SubWorkflowActionExecutor.ACTION_TYPE)
        || action.getExternalId() == null) {
      return Optional.empty();
    }
    try {
      return client().getJobInfo(action.getExternalId()).getActions().stream()
          .filter(
              step ->
                  step.getErrorMessage() != null || step.getStatus() == WorkflowAction.Status.ERROR)
          .min(
              Comparator.comparing(
                  WorkflowAction::getEndTime, Comparator.nullsLast(Comparator.naturalOrder())));
    } catch (IOException | OozieClientException e) {
      throw new IllegalStateException("Oozie lost the job " + action.getExternalId(), e);
    }
  }

  private static void start() throws IOException, ServiceException {
    // Oozie reads its settings only from a home folder, which must have these parts.
    Path home = LakeFolder.current().tmp().resolve("oozie");
    Files.createDirectories(home.resolve("conf/hadoop-conf"));
    Files.createDirectories(home.resolve("conf/action-conf"));
    try (InputStream site = EmbeddedOozie.class.getResourceAsStream("oozie-site.xml")) {
      Files.copy(site, home.resolve("conf/oozie-site.xml"));
    }
    System.setProperty(Services.OOZIE_HOME_DIR, home.toString());
    System.setProperty(XLogService.LOG4J_FILE, EngineLog.SETTINGS);
    new Services().init();
  }
}
