package dev.howdah.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.model.Environment;
import dev.howdah.model.Export;
import dev.howdah.model.Model;
import dev.howdah.model.Origin;
import dev.howdah.model.Table;
import dev.howdah.plan.WorkflowId;
import dev.howdah.render.Application;
import dev.howdah.render.JobProperties;
import dev.howdah.render.Parameter;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.OozieClientException;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.WorkflowJob;

/** Starts an installed application and follows it to its end, locally and on a cluster alike. */
public final class JobDriver {
  private final Engine engine;
  private final Model model;
  private final Environment environment;

  public JobDriver(Engine engine, Model model, Environment environment) {
    this.engine = engine;
    this.model = model;
    this.environment = environment;
  }

  /** Which workflow to start, and the parameters that it gets beyond job.properties. */
  public record Launch(String workflowFile, Map<Parameter, String> parameters) {
    public static Launch of(RunRequest request, Environment environment) {
      WorkflowId id = request.only().map(WorkflowId::alone).orElse(new WorkflowId.Main());
      return new Launch(
          environment.appRoot() + "/" + Application.workflowFile(id), request.parameters());
    }

    /**
     * An earlier job's request at the present time. A rebuild has been done, and is not repeated.
     */
    public static Launch repeating(WorkflowJob job) {
      Configuration earlier = new Configuration(false);
      earlier.addResource(new ByteArrayInputStream(job.getConf().getBytes(UTF_8)));
      Map<Parameter, String> parameters = new EnumMap<>(Parameter.class);
      Stream.of(Parameter.values())
          .forEach(
              parameter ->
                  parameters.put(
                      parameter, earlier.get(parameter.property(), parameter.defaultValue())));
      parameters.remove(Parameter.REBUILD);
      parameters.put(Parameter.RUN_TIME, RunRequest.hiveTime(Instant.now()));
      return new Launch(job.getAppPath(), parameters);
    }
  }

  /** Something to do at each look at a running job. */
  public interface Chore {
    void run() throws OozieClientException, JobException;
  }

  /** Starts one load with the installed job.properties, and returns the job's id. */
  public String start(Launch launch) throws IOException, OozieClientException, JobException {
    Properties properties = installedProperties(engine, environment);
    launch
        .parameters()
        .forEach((parameter, value) -> properties.setProperty(parameter.property(), value));
    properties.setProperty(OozieClient.APP_PATH, launch.workflowFile());
    return engine.oozie().run(properties);
  }

  static Properties installedProperties(Engine engine, Environment environment)
      throws IOException, JobException {
    Properties properties = engine.oozie().createConfiguration();
    try (InputStream file =
        engine.fileSystem().open(new Path(environment.appRoot(), Application.JOB_PROPERTIES))) {
      properties.load(file);
    } catch (FileNotFoundException e) {
      throw new JobException(
          "There is no application in " + environment.appRoot() + ". Run 'howdah deploy' first.",
          e);
    }
    return properties;
  }

  /** Waits for the job, tells of each table as it ends, and returns all in the model's order. */
  public List<TableResult> follow(String jobId, Consumer<TableResult> progress, Chore meanwhile)
      throws IOException, OozieClientException, JobException, InterruptedException {
    JobTree tree = new JobTree(engine.oozie());
    List<TableResult> results = new ArrayList<>();
    WorkflowJob job;
    do {
      Thread.sleep(engine.pollInterval().toMillis());
      job = engine.oozie().getJobInfo(jobId);
      meanwhile.run();
      for (TableResult result : newResults(job, tree)) {
        results.add(result);
        progress.accept(result);
      }
    } while (!JobTree.hasEnded(job) && job.getStatus() != WorkflowJob.Status.SUSPENDED);
    if (job.getStatus() != WorkflowJob.Status.SUCCEEDED
        && results.stream().noneMatch(TableResult.Failure.class::isInstance)) {
      throw new JobException(
          "Job "
              + jobId
              + " is "
              + job.getStatus()
              + tree.failedAction(job).map(action -> ": " + cause(action)).orElse("")
              + "\nLog: "
              + engine.logLocation());
    }
    List<String> order = model.tables().stream().map(Table::name).toList();
    results.sort(
        Comparator.comparing(TableResult::isExport)
            .thenComparing(result -> order.indexOf(result.table())));
    return results;
  }

  /**
   * The tables that the latest job has finished with. The cause of each failure is noted in the
   * lake.
   */
  public List<TableResult> results(WorkflowJob job) throws IOException, OozieClientException {
    return newResults(job, new JobTree(engine.oozie()));
  }

  /** A job's timeline. The results, where known, have better causes than Oozie's. */
  public Run timeline(WorkflowJob job, List<TableResult> results)
      throws IOException, OozieClientException {
    JobTree tree = new JobTree(engine.oozie());
    List<Run.Step> steps = new ArrayList<>();
    for (JobTree.EndedLoad load : tree.newlyEnded(job)) {
      String label = load.isExport() ? Export.labelFor(load.table()) : load.table();
      Optional<String> error =
          results.stream()
              .filter(
                  result -> result.label().equals(label) && result instanceof TableResult.Failure)
              .map(result -> ((TableResult.Failure) result).cause())
              .findFirst();
      if (error.isEmpty() && load.job().getStatus() != WorkflowJob.Status.SUCCEEDED) {
        error = Optional.of(tree.failedAction(load.job()).map(this::cause).orElse("it was killed"));
      }
      steps.add(
          new Run.Step(
              label,
              JobTree.millis(load.job().getCreatedTime()),
              JobTree.millis(load.job().getEndTime()),
              error.orElse("")));
    }
    return new Run(
        job.getId(), JobTree.millis(job.getCreatedTime()), JobTree.millis(job.getEndTime()), steps);
  }

  private List<TableResult> newResults(WorkflowJob job, JobTree tree)
      throws IOException, OozieClientException {
    Lake lake = new Lake(engine.fileSystem(), environment);
    List<TableResult> results = new ArrayList<>();
    for (JobTree.EndedLoad load : tree.newlyEnded(job)) {
      TableResult result =
          load.isExport() ? exportResult(load, tree, lake) : result(load, tree, lake);
      if (result instanceof TableResult.Failure failed) {
        lake.noteCause(
            load.isExport() ? Export.nameFor(load.table()) : load.table(), failed.cause());
      }
      results.add(result);
    }
    return results;
  }

  private TableResult result(JobTree.EndedLoad load, JobTree tree, Lake lake)
      throws IOException, OozieClientException {
    String table = load.table();
    WorkflowJob job = load.job();
    if (job.getStatus() == WorkflowJob.Status.SUCCEEDED) {
      Optional<String> staleImpala =
          lake.isImpalaStale(table)
              ? tree.failedRefresh(job).map(engine::causeOf)
              : Optional.empty();
      return new TableResult.Loaded(table, lake.state(table).orElseThrow(), took(job), staleImpala);
    }
    Optional<WorkflowAction> failed = tree.failedAction(job);
    String cause = failed.map(this::cause).orElse("its load was killed");
    if (failed.filter(action -> action.getName().equals("skipped")).isPresent()) {
      cause =
          "it needs " + String.join(" and ", unloadedNeeds(table, lake)) + ", which did not load";
    }
    if (failed.filter(action -> action.getName().matches("stage|build")).isPresent()) {
      cause = findCorruptLogFile(table).orElse(cause);
    }
    return new TableResult.Failed(table, lake.refusal(table).orElse(cause));
  }

  private Optional<String> findCorruptLogFile(String table) throws IOException {
    Optional<Origin.Log> log = model.table(table).flatMap(Table::log);
    if (log.isEmpty()) {
      return Optional.empty();
    }
    String directory = JobProperties.landingFolder(table, log.get(), environment);
    // The engine reaches only its own file system.
    return directory.startsWith(environment.services().nameNode() + "/")
        ? new LogFileChecker(engine.fileSystem()).findCorruptFile(new Path(directory))
        : Optional.empty();
  }

  private TableResult exportResult(JobTree.EndedLoad export, JobTree tree, Lake lake)
      throws IOException, OozieClientException {
    String table = export.table();
    if (export.job().getStatus() == WorkflowJob.Status.SUCCEEDED) {
      long rows = lake.exported(table).map(Lake.Exported::rows).orElse(0L);
      return new TableResult.Exported(table, rows, took(export.job()));
    }
    return new TableResult.ExportFailed(
        table,
        tree.failedAction(export.job())
            .map(
                action ->
                    action.getName().equals("skipped")
                        ? table + " did not load"
                        : ExportError.plain(cause(action)))
            .orElse("it was killed"));
  }

  private static Duration took(WorkflowJob job) {
    return Duration.between(job.getStartTime().toInstant(), job.getEndTime().toInstant());
  }

  private String cause(WorkflowAction action) {
    return JobTree.isKillNode(action)
        ? action.getErrorMessage()
        : "step " + action.getName() + ": " + engine.causeOf(action);
  }

  private List<String> unloadedNeeds(String table, Lake lake) throws IOException {
    List<String> unloaded = new ArrayList<>();
    for (String need : model.table(table).map(Table::needs).orElse(List.of())) {
      if (!lake.isLoaded(need)) {
        unloaded.add(need);
      }
    }
    return unloaded;
  }
}
