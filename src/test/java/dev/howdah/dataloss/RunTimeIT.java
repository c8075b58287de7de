package dev.howdah.dataloss;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The table has no changed_at, so each version starts at the time of its run. */
class RunTimeIT {
  private static final String VERSIONS = "SELECT v, valid_from FROM t WHERE t_key > 0";
  private static final String FIRST_VERSION = "1|1900-01-01 00:00:00";

  private static Project loadFirstVersion(String name, String at) throws Exception {
    Project project =
        new Project(name)
            .sql("CREATE TABLE t (id INT PRIMARY KEY, v INT); INSERT INTO t VALUES (1, 1)")
            .tables("t: {kind: scd2, from: db.t}");
    project.run(at).succeeded();
    return project.sql("UPDATE t SET v = 2");
  }

  private static String formatTime(Instant time) {
    return time.toString().replace('T', ' ').replace("Z", "");
  }

  @Test
  void implausibleExplicitTimeChangesNothing() throws Exception {
    Project project = loadFirstVersion("explicit_time", "2026-01-02T00:00Z");

    Outcome future = project.run("2072-01-02T00:00Z");
    Outcome past = project.command("restate", "t", "--at", "2026-01-01T23:59:59Z");

    assertThat(project.rows(VERSIONS)).containsExactly(FIRST_VERSION);
    assertThat(List.of(future.status(), past.status())).containsOnly(2);
    assertThat(future.err()).contains("2072-01-02", "ahead of the clock");
    assertThat(past.err()).contains("before the last run of t at 2026-01-02T00:00:00Z");

    project.run("2026-01-02T01:00+01:00").succeeded();
    assertThat(project.rows(VERSIONS))
        .containsExactlyInAnyOrder(FIRST_VERSION, "2|2026-01-02 00:00:00");
  }

  @Test
  void defaultTimeIsRaisedToTheLastRun() throws Exception {
    Instant lastRun = Instant.now().plus(Duration.ofHours(12)).truncatedTo(ChronoUnit.SECONDS);
    Project project = loadFirstVersion("raised_time", lastRun.toString());

    project.command("run").succeeded();

    assertThat(project.rows(VERSIONS))
        .containsExactlyInAnyOrder(FIRST_VERSION, "2|" + formatTime(lastRun));
    assertThat(project.command("status").out()).contains(formatTime(lastRun));
  }

  @Test
  void storedTimeOverADayAheadIsIgnored() throws Exception {
    Project project = loadFirstVersion("future_state", "2026-01-02T00:00Z");
    try (Stream<Path> files = Files.list(project.resolveInLake("tables/t/state/summary"))) {
      Path summary = files.findFirst().orElseThrow();
      Files.writeString(
          summary, Files.readString(summary).replace("run_time=2026", "run_time=2072"));
    }
    assertThat(project.command("status").out()).contains("2072-01-02");

    project.run("2026-01-03T00:00Z").succeeded();

    assertThat(project.rows(VERSIONS))
        .containsExactlyInAnyOrder(FIRST_VERSION, "2|2026-01-03 00:00:00");
  }
}
