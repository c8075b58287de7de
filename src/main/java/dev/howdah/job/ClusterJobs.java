package dev.howdah.job;

import static java.util.stream.Collectors.joining;

import dev.howdah.model.Environment;
import dev.howdah.model.Settings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.oozie.client.CoordinatorJob;
import org.apache.oozie.client.Job;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.OozieClientException;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.WorkflowJob;

/**
 * Finds a model's jobs in Oozie. They are known by their folder, since names need not be unique.
 */
public final class ClusterJobs {
  private static final int PAGE = 1_000;
  private static final String ACTIVE = "status=PREP;status=RUNNING;status=SUSPENDED";
  private static final Set<Job.Status> ENDED =
      EnumSet.of(
          Job.Status.SUCCEEDED,
          Job.Status.KILLED,
          Job.Status.FAILED,
          Job.Status.DONEWITHERROR,
          Job.Status.IGNORED);

  private static final Set<WorkflowAction.Status> STALLED =
      EnumSet.of(WorkflowAction.Status.START_MANUAL, WorkflowAction.Status.END_MANUAL);

  private final OozieClient oozie;
  private final Settings settings;
  private final String appRoot;

  public ClusterJobs(OozieClient oozie, Settings settings, Environment environment) {
    this.oozie = oozie;
    this.settings = settings;
    this.appRoot = environment.root() + "/app/";
  }

  /** The loads that have not ended, without their sub-workflows. */
  List<WorkflowJob> activeLoads() throws OozieClientException {
    List<WorkflowJob> active = workflows(ACTIVE);
    Set<String> ids = active.stream().map(WorkflowJob::getId).collect(Collectors.toSet());
    return active.stream().filter(job -> !ids.contains(job.getParentId())).toList();
  }

  /** Every workflow that has not ended, each before its sub-workflows. */
  public List<WorkflowJob> activeWorkflows() throws OozieClientException {
    return workflows(ACTIVE).stream()
        .sorted(Comparator.comparing(WorkflowJob::getCreatedTime).thenComparing(WorkflowJob::getId))
        .toList();
  }

  /** A sentence for each step that Oozie has suspended because a service stayed out of reach. */
  public List<String> stalls() throws OozieClientException {
    List<String> stalls = new ArrayList<>();
    for (WorkflowJob job : workflows("status=SUSPENDED")) {
      for (WorkflowAction step : job.getActions()) {
        if (STALLED.contains(step.getStatus())) {
          stalls.add(
              "%s is suspended at step %s: %s. When that is mended, run 'howdah resume'."
                  .formatted(job.getAppName(), step.getName(), step.getErrorMessage()));
        }
      }
    }
    return stalls;
  }

  /** The newest load, whether of all tables or of one. */
  public Optional<WorkflowJob> latestLoad(List<String> tables) throws OozieClientException {
    return latestLoads(tables, 1).stream().findFirst();
  }

  /** The same for several, newest first. */
  public List<WorkflowJob> latestLoads(List<String> tables, int most) throws OozieClientException {
    // A filter is part of a URL, so a large model's loads of one table are not looked for.
    String names =
        Stream.concat(
                Stream.of(""),
                tables.size() > 30 ? Stream.of() : tables.stream().map(table -> "-" + table))
            .map(suffix -> "name=" + settings.name() + suffix)
            .collect(joining(";"));
    List<WorkflowJob> loads = new ArrayList<>();
    for (WorkflowJob listed : oozie.getJobsInfo(names, 1, PAGE)) {
      if (loads.size() < most && !isSubWorkflow(listed)) {
        ours(listed).ifPresent(loads::add);
      }
    }
    return loads;
  }

  /** The coordinator that has not ended, with its latest actions first. */
  public Optional<CoordinatorJob> coordinator() throws OozieClientException {
    for (CoordinatorJob listed :
        oozie.getCoordJobsInfo("name=" + settings.name() + "-daily", 1, PAGE)) {
      if (!ENDED.contains(listed.getStatus()) && isOurs(listed.getAppPath())) {
        return Optional.of(oozie.getCoordJobInfo(listed.getId(), null, 1, 20, "desc"));
      }
    }
    return Optional.empty();
  }

  public static boolean isSuspended(CoordinatorJob coordinator) {
    return coordinator.getStatus().name().contains("SUSPENDED");
  }

  /** A second load on one lake could undo the first one's commit. */
  void requireIdle(String intent) throws OozieClientException, JobException {
    for (WorkflowJob load : activeLoads()) {
      throw new JobException(
          "Load "
              + load.getId()
              + " is "
              + load.getStatus()
              + ", so howdah does not "
              + intent
              + ". Wait for it, or end it with 'howdah kill'.");
    }
  }

  private List<WorkflowJob> workflows(String filter) throws OozieClientException {
    List<WorkflowJob> found = new ArrayList<>();
    for (WorkflowJob listed : oozie.getJobsInfo(filter, 1, PAGE)) {
      if (listed.getAppName().startsWith(settings.name())) {
        ours(listed).ifPresent(found::add);
      }
    }
    return found;
  }

  private static boolean isSubWorkflow(WorkflowJob job) {
    return job.getParentId() != null && job.getParentId().endsWith("-W");
  }

  private Optional<WorkflowJob> ours(WorkflowJob listed) throws OozieClientException {
    return Optional.of(oozie.getJobInfo(listed.getId())).filter(job -> isOurs(job.getAppPath()));
  }

  private boolean isOurs(String appPath) {
    return new org.apache.hadoop.fs.Path(appPath).toUri().getPath().startsWith(appRoot);
  }
}
