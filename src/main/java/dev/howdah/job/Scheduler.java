package dev.howdah.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.model.Environment;
import dev.howdah.model.Schedule;
import dev.howdah.model.Settings;
import dev.howdah.render.Application;
import dev.howdah.render.Bundle;
import dev.howdah.render.JobProperties;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import org.apache.hadoop.fs.Path;
import org.apache.oozie.client.CoordinatorAction;
import org.apache.oozie.client.CoordinatorJob;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.OozieClientException;

/** Starts, holds and replaces a model's daily coordinator. */
public final class Scheduler {
  private static final Set<CoordinatorAction.Status> NOT_STARTED =
      EnumSet.of(CoordinatorAction.Status.WAITING, CoordinatorAction.Status.READY);

  private final Engine engine;
  private final Settings settings;
  private final Environment environment;

  public Scheduler(Engine engine, Settings settings, Environment environment) {
    this.engine = engine;
    this.settings = settings;
    this.environment = environment;
  }

  /**
   * Starts the coordinator, and returns its id. If today's time has passed, one load starts at
   * once.
   */
  public String submit() throws IOException, OozieClientException, JobException {
    return start(firstStart());
  }

  /** Starts the coordinators of several deployed models as one bundle, and returns its id. */
  public static String submitBundle(String name, List<Scheduler> members)
      throws IOException, OozieClientException, JobException {
    List<Bundle.Member> coordinators = new ArrayList<>();
    for (Scheduler member : members) {
      String end =
          JobDriver.installedProperties(member.engine, member.environment).getProperty("end");
      coordinators.add(
          new Bundle.Member(
              member.settings.name(),
              member.environment.appRoot(),
              JobProperties.time(member.firstStart()),
              end));
    }
    Scheduler first = members.get(0);
    Path file = new Path(first.environment.lakeRoot() + "/bundles/" + name + "/bundle.xml");
    try (OutputStream xml = first.engine.fileSystem().create(file)) {
      xml.write(new Bundle(name, coordinators).xml().getBytes(UTF_8));
    }
    Properties properties = first.engine.oozie().createConfiguration();
    properties.setProperty(OozieClient.BUNDLE_APP_PATH, file.toString());
    return first.engine.oozie().run(properties);
  }

  /**
   * One load covers any number of missed days, so the start is never before the latest daily time.
   */
  private Instant firstStart() throws IOException, OozieClientException, JobException {
    ClusterJobs jobs = new ClusterJobs(engine.oozie(), settings, environment);
    Optional<CoordinatorJob> live = jobs.coordinator();
    if (live.isPresent()) {
      throw new JobException(
          settings.name()
              + " is already scheduled by "
              + live.get().getId()
              + ". 'howdah deploy' updates it.");
    }
    jobs.requireIdle("start a coordinator beside it");
    return anchor(dayAfter(Instant.now()).minusDays(1));
  }

  /** The first day whose load is due after the given time. */
  private LocalDate dayAfter(Instant time) {
    LocalDate day = LocalDate.ofInstant(time, settings.zone());
    return settings.schedule().timeOn(day, settings.zone()).isAfter(time) ? day : day.plusDays(1);
  }

  private Instant anchor(LocalDate day) {
    Schedule schedule = settings.schedule();
    return schedule.anchor(
        day.isBefore(schedule.start()) ? schedule.start() : day, settings.zone());
  }

  private String start(Instant first) throws IOException, OozieClientException, JobException {
    Properties properties = JobDriver.installedProperties(engine, environment);
    properties.remove(OozieClient.APP_PATH);
    properties.setProperty(
        OozieClient.COORDINATOR_APP_PATH, environment.appRoot() + "/" + Application.COORDINATOR);
    properties.setProperty("start", JobProperties.time(first));
    return engine.oozie().run(properties);
  }

  /**
   * Replaces a held coordinator by one that starts after the last load that it started. Returns
   * what happened.
   */
  String replace(CoordinatorJob old, Hold hold)
      throws IOException, OozieClientException, JobException {
    if (old.getBundleId() != null) {
      return "Coordinator "
          + old.getId()
          + " of bundle "
          + old.getBundleId()
          + " loads with the new files. If the schedule has changed, kill it and submit the bundle again.";
    }
    Instant covered =
        old.getActions().stream()
            .filter(
                action ->
                    action.getExternalId() != null && !NOT_STARTED.contains(action.getStatus()))
            .map(action -> action.getNominalTime().toInstant())
            .max(Comparator.naturalOrder())
            .orElse(Instant.EPOCH);
    LocalDate due = dayAfter(Instant.now()).minusDays(1);
    Instant first = anchor(dayAfter(covered).isAfter(due) ? dayAfter(covered) : due);
    if (first.isAfter(settings.schedule().timeOn(settings.schedule().end(), settings.zone()))) {
      hold.kill();
      return "The schedule has ended, so coordinator " + old.getId() + " is stopped.";
    }
    // A suspended one must not fire between its start and its suspension.
    String id = start(ClusterJobs.isSuspended(old) ? anchor(dayAfter(Instant.now())) : first);
    hold.kill();
    if (ClusterJobs.isSuspended(old)) {
      engine.oozie().suspend(id);
    }
    return "Coordinator " + id + " replaces " + old.getId() + ".";
  }

  /** Whether the coordinator may start a load in the next minutes. */
  boolean isDueSoon() {
    Instant now = Instant.now();
    return settings
        .schedule()
        .timeOn(dayAfter(now), settings.zone())
        .isBefore(now.plus(Duration.ofMinutes(2)));
  }

  /** Keeps a coordinator from starting loads until the hold is closed. */
  Hold hold(Optional<CoordinatorJob> coordinator) throws IOException, OozieClientException {
    Hold hold = new Hold(engine.oozie(), coordinator);
    hold.begin();
    return hold;
  }

  /** A coordinator's pause. One that its user had suspended stays so. */
  static final class Hold implements AutoCloseable {
    private final OozieClient oozie;
    private final Optional<CoordinatorJob> coordinator;
    private boolean mustResume;

    Hold(OozieClient oozie, Optional<CoordinatorJob> coordinator) {
      this.oozie = oozie;
      this.coordinator = coordinator;
    }

    void begin() throws OozieClientException {
      if (!mustResume && coordinator.isPresent() && !ClusterJobs.isSuspended(coordinator.get())) {
        oozie.suspend(coordinator.get().getId());
        mustResume = true;
      }
    }

    private void kill() throws OozieClientException {
      oozie.kill(coordinator.orElseThrow().getId());
      mustResume = false;
    }

    @Override
    public void close() throws OozieClientException {
      if (mustResume) {
        oozie.resume(coordinator.orElseThrow().getId());
      }
    }
  }
}
