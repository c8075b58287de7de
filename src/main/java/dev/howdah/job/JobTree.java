package dev.howdah.job;

import dev.howdah.model.Export;
import dev.howdah.plan.ExportStep;
import dev.howdah.plan.Work;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Date;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.OozieClientException;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.WorkflowJob;
import org.jspecify.annotations.Nullable;

/** Finds the tables' loads among a job's sub-workflows, and the step at which one failed. */
final class JobTree {
  private static final String SUB_WORKFLOW = "sub-workflow";
  private static final Pattern TABLE_WORKFLOW =
      Pattern.compile(".*/workflows/(" + Export.PREFIX + ")?(\\w+)(/attempts)?/workflow\\.xml");

  private final OozieClient oozie;
  private final Set<String> seen = new HashSet<>();

  /** A table's load or export that has ended; with retries, its last attempt. */
  record EndedLoad(String table, boolean isExport, WorkflowJob job) {}

  JobTree(OozieClient oozie) {
    this.oozie = oozie;
  }

  static boolean hasEnded(WorkflowJob job) {
    return EnumSet.of(
            WorkflowJob.Status.SUCCEEDED, WorkflowJob.Status.KILLED, WorkflowJob.Status.FAILED)
        .contains(job.getStatus());
  }

  /** The loads in the job that have ended since the last call. */
  List<EndedLoad> newlyEnded(WorkflowJob job) throws OozieClientException {
    Matcher load = TABLE_WORKFLOW.matcher(job.getAppPath());
    if (load.matches()) {
      if (!hasEnded(job) || !seen.add(job.getId())) {
        return List.of();
      }
      EndedLoad last = new EndedLoad(load.group(2), load.group(1) != null, lastAttempt(job));
      return last.isExport() && isSkippedExport(last.job()) ? List.of() : List.of(last);
    }
    List<EndedLoad> ended = new ArrayList<>();
    for (WorkflowAction call : calls(job)) {
      boolean isPart = call.getName().startsWith("load-part-");
      if (!seen.contains(call.getExternalId())
          && (isPart || call.getEndTime() != null || hasEnded(job))) {
        WorkflowJob child = oozie.getJobInfo(call.getExternalId());
        ended.addAll(newlyEnded(child));
        if (hasEnded(child)) {
          seen.add(child.getId());
        }
      }
    }
    return ended;
  }

  /** The innermost action that failed; a kill node counts only if nothing else did. */
  Optional<WorkflowAction> failedAction(WorkflowJob job) throws OozieClientException {
    Optional<WorkflowAction> failed =
        job.getActions().stream()
            .filter(action -> action.getErrorMessage() != null || hasFailed(action))
            .filter(action -> action.getStatus() != WorkflowAction.Status.OK || isKillNode(action))
            .min(Comparator.comparing(JobTree::isKillNode));
    if (failed.isPresent() && calls(job).contains(failed.get())) {
      return failedAction(oozie.getJobInfo(failed.get().getExternalId())).or(() -> failed);
    }
    return failed;
  }

  /** The refresh of Impala that failed in a load, whose commit goes on regardless. */
  Optional<WorkflowAction> failedRefresh(WorkflowJob load) throws OozieClientException {
    for (WorkflowAction call : calls(load)) {
      if (call.getName().equals("commit")) {
        return failedAction(oozie.getJobInfo(call.getExternalId()))
            .filter(action -> action.getName().equals(Work.RefreshImpala.STEP));
      }
    }
    return Optional.empty();
  }

  /** A time that has not come yet counts as now. */
  static long millis(@Nullable Date time) {
    return (time == null ? Instant.now() : time.toInstant()).toEpochMilli();
  }

  static boolean hasFailed(WorkflowAction action) {
    return EnumSet.of(WorkflowAction.Status.ERROR, WorkflowAction.Status.FAILED)
        .contains(action.getStatus());
  }

  /** Whether the action has started a sub-workflow. */
  static boolean isCall(WorkflowAction action) {
    return action.getType().equals(SUB_WORKFLOW) && action.getExternalId() != null;
  }

  static boolean isKillNode(WorkflowAction action) {
    return action.getType().equals(":KILL:");
  }

  private static boolean isSkippedExport(WorkflowJob export) {
    return export.getStatus() == WorkflowJob.Status.SUCCEEDED
        && export.getActions().stream()
            .noneMatch(action -> action.getName().equals(ExportStep.CLEAR_WORK.label()));
  }

  private WorkflowJob lastAttempt(WorkflowJob job) throws OozieClientException {
    Optional<WorkflowAction> last =
        calls(job).stream()
            .filter(call -> call.getName().startsWith("attempt-"))
            .max(Comparator.comparing(WorkflowAction::getName));
    return last.isPresent() ? oozie.getJobInfo(last.get().getExternalId()) : job;
  }

  private static List<WorkflowAction> calls(WorkflowJob job) {
    return job.getActions().stream().filter(JobTree::isCall).toList();
  }
}
