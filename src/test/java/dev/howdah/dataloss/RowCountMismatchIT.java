package dev.howdah.dataloss;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.cli.AlteredRun;
import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import dev.howdah.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;

/** No commit and no export publishes a row count other than the one that its load validated. */
class RowCountMismatchIT {
  private static final String DAY_1 = "2026-01-02T00:00Z";
  private static final String DAY_2 = "2026-01-03T00:00Z";
  private static final List<String> TABLES = List.of("versions", "sales", "events");

  private static Project loadFirstDay(String name) throws Exception {
    Project project =
        new Project(name)
            .sql(
                "CREATE TABLE t (id INT PRIMARY KEY, sold DATE); INSERT INTO t VALUES (1, '2026-01-01')")
            .tables(
                """
                versions: {kind: scd2, from: db.t}
                sales: {kind: fact, from: db.t, event_time: sold}
                events: {kind: append, from: db.t, increasing: id}""");
    project.run(DAY_1).succeeded();
    return project.sql("INSERT INTO t VALUES (2, '2026-01-01')");
  }

  private static void assertIds(Project project, String... ids) throws IOException {
    for (String table : TABLES) {
      assertThat(project.rows("SELECT id FROM " + table + " WHERE id > 0"))
          .as(table)
          .containsExactlyInAnyOrder(ids);
    }
  }

  @Test
  void candidateThatLostItsFilesIsNotCommitted() throws Exception {
    Project project = loadFirstDay("lost_candidate");
    AlteredRun.of(project, DAY_2, (path, text) -> AlteredRun.stopAfter("seal", text));
    Path backup = Scratch.newFolder("candidates-");
    for (String table : TABLES) {
      Files.move(project.resolveInLake("tables/" + table + "/pending/rows"), backup.resolve(table));
    }

    Outcome run = project.run(DAY_2);

    assertIds(project, "1");
    assertThat(run.failureOf("versions")).contains("Row count mismatch", "validated=3, found=0");
    assertThat(run.failureOf("sales")).contains("Row count mismatch", "validated=2, found=0");
    assertThat(run.failureOf("events")).contains("Row count mismatch", "validated=2, found=1");
    for (String table : TABLES) {
      PathUtils.copyDirectory(
          backup.resolve(table), project.resolveInLake("tables/" + table + "/pending/rows"));
    }
    project.run(DAY_2).succeeded();
    assertIds(project, "1", "2");
  }

  @Test
  void writeThatLosesRowsFailsTheLoadAndTheNextRunCompletesIt() throws Exception {
    Project project = loadFirstDay("lost_write");

    List<?> results =
        AlteredRun.of(
            project,
            DAY_2,
            (path, text) ->
                text.replace(
                        "SELECT * FROM howdah_candidate;",
                        "SELECT * FROM howdah_candidate WHERE id = 1;")
                    .replace("WHERE `_outcome` = 'new';", "WHERE `_outcome` = 'lost';"));

    assertThat(results)
        .hasSize(3)
        .allMatch(result -> result.toString().contains("Row count mismatch"));
    assertThat(project.rows("SELECT id FROM versions WHERE id > 0"))
        .containsExactlyInAnyOrder("1", "2");
    project.run(DAY_2).succeeded();
    assertIds(project, "1", "2");
  }

  @Test
  void exportOfTableThatLostFilesLeavesItsTargetUntilRestate() throws Exception {
    Project project =
        new Project("lost_partition")
            .sql(
                """
                CREATE TABLE t (id INT PRIMARY KEY, sold DATE);
                INSERT INTO t VALUES (1, '2025-12-01'), (2, '2026-01-01');
                CREATE TABLE report (id INT)""")
            .tables("sales: {kind: fact, from: db.t, changed_at: sold, event_time: sold}")
            .addExports("sales: {to: db.report, columns: id}");
    project.run(DAY_1, "--exports").succeeded();
    PathUtils.cleanDirectory(project.resolveInLake("tables/sales/data/event_date=2025-12-01"));

    Outcome run = project.run(DAY_2, "--exports");

    assertThat(project.querySource("SELECT id FROM report")).containsExactlyInAnyOrder("1", "2");
    assertThat(run.failureOf("export of sales")).contains("validated=2 but staged=1", "restate");
    project.sql("DELETE FROM t WHERE id = 1").command("restate", "sales", "--exports").succeeded();
    assertThat(project.querySource("SELECT id FROM report")).containsExactly("2");
  }
}
