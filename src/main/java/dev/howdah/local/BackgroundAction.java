package dev.howdah.local;

import dev.howdah.job.RootCause;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.apache.hadoop.util.Time;
import org.apache.oozie.action.ActionExecutor;
import org.apache.oozie.client.WorkflowAction;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * An action that works on a thread of ours, where a cluster would start a launcher. Oozie holds the
 * job's lock while it starts an action, so working there would block forks and kills.
 */
abstract class BackgroundAction extends ActionExecutor {
  /** One thread, because local Hive jobs share static state and read each other's input. */
  static final ExecutorService HIVE_AND_PIG = threads("hive-and-pig", 1);

  /** Held by whoever uses Hive or Pig, which an import can do from its own thread. */
  static final Semaphore ENGINES = new Semaphore(1);

  private static final Logger LOG = LoggerFactory.getLogger(BackgroundAction.class);
  private static final String SUCCEEDED = "SUCCEEDED";
  private static final String FAILED = "FAILED";

  // By action id. Static, because Oozie makes a new executor for every call.
  private static final Map<String, Future<?>> UNFINISHED = new ConcurrentHashMap<>();
  private static final Map<String, String> FAILURES = new ConcurrentHashMap<>();

  private final ExecutorService threads;

  BackgroundAction(String type, ExecutorService threads) {
    super(type);
    this.threads = threads;
  }

  static ExecutorService threads(String name, int count) {
    return Executors.newFixedThreadPool(
        count, BasicThreadFactory.builder().namingPattern(name + "-%d").daemon(true).build());
  }

  /** The whole cause, of which Oozie's database keeps only 500 characters. */
  static Optional<String> failureOf(String actionId) {
    return Optional.ofNullable(FAILURES.get(actionId));
  }

  static boolean wasKilled(ActionSpec running) {
    return !UNFINISHED.containsKey(running.id());
  }

  /** Does the action's work. */
  abstract void run(ActionSpec action) throws Exception;

  @Override
  public final void start(Context context, WorkflowAction action) {
    String id = action.getId();
    String xml = action.getConf();
    String application = context.getWorkflow().getAppPath();
    FutureTask<Void> work = new FutureTask<>(() -> runAndReport(id, xml, application), null);
    FAILURES.remove(id);
    UNFINISHED.put(id, work);
    context.setStartData(id, "local", "-");
    threads.execute(work);
  }

  private void runAndReport(String id, String xml, String application) {
    long start = Time.monotonicNow();
    try {
      ActionSpec action = ActionSpec.parse(id, xml, application);
      action.prepare();
      runInTurn(action);
      LOG.info("{} {} took {} ms", getType(), id, Time.monotonicNow() - start);
    } catch (Exception | Error e) {
      // Even a missing class must end the action, or the job would run for ever.
      FAILURES.put(id, RootCause.of(e));
      LOG.error("{} {} failed", getType(), id, e);
    } finally {
      UNFINISHED.remove(id);
      CallbackQueueService.check(id);
    }
  }

  private void runInTurn(ActionSpec action) throws Exception {
    int turns = threads.equals(HIVE_AND_PIG) ? 1 : 0;
    ENGINES.acquire(turns);
    try {
      run(action);
    } finally {
      ENGINES.release(turns);
    }
  }

  @Override
  public final void check(Context context, WorkflowAction action) {
    if (!UNFINISHED.containsKey(action.getId())) {
      Optional<String> failure = failureOf(action.getId());
      failure.ifPresent(cause -> context.setErrorInfo(FAILED, cause));
      context.setExecutionData(failure.isPresent() ? FAILED : SUCCEEDED, null);
    }
  }

  @Override
  public final void end(Context context, WorkflowAction action) {
    WorkflowAction.Status status =
        SUCCEEDED.equals(action.getExternalStatus())
            ? WorkflowAction.Status.OK
            : WorkflowAction.Status.ERROR;
    context.setEndData(status, getActionSignal(status));
  }

  @Override
  public final void kill(Context context, WorkflowAction action) {
    Future<?> work = UNFINISHED.remove(action.getId());
    if (work != null) {
      // Hive and Pig swallow interrupts, or are left half done by them.
      work.cancel(!threads.equals(HIVE_AND_PIG));
    }
    context.setEndData(WorkflowAction.Status.KILLED, getActionSignal(WorkflowAction.Status.KILLED));
  }

  @Override
  public final boolean isCompleted(String externalStatus) {
    return SUCCEEDED.equals(externalStatus) || FAILED.equals(externalStatus);
  }
}
