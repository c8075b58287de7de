package dev.howdah.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.oozie.client.CoordinatorJob;
import org.apache.oozie.client.Job;
import org.apache.oozie.client.WorkflowJob;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;

/** The life of one small job, in order: its first load loses a source table. */
@Tag("full")
@Tag("cluster")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ClusterOperationsIT {
  private static final String SQOOPS_ERROR = "Table \"orders\" not found";

  private final LocalTime dailyAt =
      LocalTime.now(ZoneOffset.UTC).minusHours(2).truncatedTo(ChronoUnit.MINUTES);

  private TestCluster cluster;
  private Project project;
  private String coordinator;
  private String load;

  @BeforeAll
  void startALoadThatWillFail() throws Exception {
    cluster = TestCluster.shared();
    Project shop =
        ClusterProjects.named("shop")
            .sql(
                """
                CREATE TABLE orders (id INT PRIMARY KEY, note VARCHAR(20));
                INSERT INTO orders VALUES (1, 'é < & ${x}'), (2, 'left out');
                CREATE TABLE shops (id INT PRIMARY KEY);
                INSERT INTO shops VALUES (7);""")
            .tables(
                """
                orders: {kind: copy, from: db.orders, where: "note = 'é < & ${x}'"}
                shops: {kind: copy, from: db.shops}""");
    ClusterProjects.append(
        shop, "schedule: {daily_at: '%s', start: 2020-01-01, sla: 1h}\n".formatted(dailyAt));
    project =
        ClusterProjects.onCluster(
            shop,
            """
            notify: [team@example.com]
            queue: default
            properties: {mapreduce.task.timeout: 300000, hive.auto.convert.join: false}
            """
                + ClusterProjects.h2Access(shop));
    project.command("sync").succeeded();
    project.sql("ALTER TABLE orders RENAME TO away").command("deploy").succeeded();
    coordinator = project.command("submit").succeeded().out().strip();
    load = cluster.firstLoadOf(coordinator).getExternalId();
  }

  @Test
  @Order(1)
  void aRunningLoadKeepsOutADeployARunAndASecondCoordinator() throws Exception {
    Path app = new Path(ClusterProjects.root(project), "app");
    long deployed = cluster.files().getFileStatus(app).getModificationTime();

    for (String command : List.of("deploy", "run", "rerun")) {
      Outcome refused = project.command(command);
      assertThat(refused.status()).as(command).isEqualTo(1);
      assertThat(refused.err()).contains("Load " + load + " is RUNNING");
    }

    assertThat(project.command("submit").err()).contains("already scheduled by " + coordinator);
    assertThat(cluster.files().getFileStatus(app).getModificationTime()).isEqualTo(deployed);
  }

  @Test
  @Order(2)
  void suspendAndResumeReachTheCoordinatorItsLoadAndEachTable() throws Exception {
    String table =
        TestCluster.await(
            "the load of shops",
            () ->
                cluster
                    .oozie()
                    .getJobsInfo("status=RUNNING;name=" + project.name() + "-shops")
                    .stream()
                    .map(WorkflowJob::getId)
                    .findFirst());

    project.command("suspend").succeeded();

    assertThat(cluster.endOf(table)).isEqualTo(WorkflowJob.Status.SUSPENDED);
    assertThat(project.command("status").succeeded().out())
        .contains(coordinator + " is SUSPENDED", load + " is SUSPENDED");

    project.command("resume").succeeded();

    assertThat(cluster.endOf(table)).isEqualTo(WorkflowJob.Status.SUCCEEDED);
  }

  @Test
  @Order(3)
  void theOtherTableLoadsAndOneEmailStatusAndLogsSayWhatFailed() throws Exception {
    assertThat(cluster.endOf(load)).isEqualTo(WorkflowJob.Status.KILLED);

    assertThat(project.command("logs").succeeded().out())
        .contains("shops: loaded", "orders: failed: step import: " + SQOOPS_ERROR);
    assertThat(project.command("status").succeeded().out())
        .containsPattern("orders .* failed: step import: " + SQOOPS_ERROR)
        .containsPattern("shops .* ok");
    assertThat(project.rows("SELECT id FROM shops")).containsExactly("7");
    assertThat(cluster.emails(project.name()))
        .singleElement()
        .asString()
        .contains(
            "To: team@example.com",
            "did not load: orders\n",
            "orders: Sqoop could not import it from its source");
  }

  @Test
  @Order(4)
  void reportAndPlanReadTheCluster() throws Exception {
    var page = project.folder().resolve("report.html");
    project.command("report", "--out", page.toString()).succeeded();

    assertThat(page)
        .content()
        .contains(
            "1 of 2 failed",
            "copy, 1 row",
            "orders: step import: Table &quot;orders&quot; not found");
    assertThat(project.command("plan").succeeded().out())
        .contains("orders\n  + is created")
        .doesNotContain("shops");
  }

  @Test
  @Order(5)
  void rerunCompletesTheLoad() throws Exception {
    project.sql("ALTER TABLE away RENAME TO orders").command("rerun").succeeded();

    assertThat(project.rows("SELECT id, note FROM orders")).containsExactly("1|é < & ${x}");
    assertThat(project.command("status").succeeded().out())
        .contains("is SUCCEEDED")
        .doesNotContain("failed");
    assertThat(cluster.emails(project.name())).hasSize(1);
  }

  @Test
  @Order(6)
  void deployReplacesTheCoordinatorWithoutReplayAndRemovesDrafts() throws Exception {
    String draft = ClusterProjects.root(project) + "/app/workflows/workflow.xml.wfdraft";
    cluster.write(draft, "{}");
    LocalTime earlier = dailyAt.minusHours(1);

    project.edit("'" + dailyAt + "'", "'" + earlier + "'").command("deploy").succeeded();

    List<CoordinatorJob> newestFirst = coordinators();
    assertThat(newestFirst).hasSize(2);
    Instant start = newestFirst.get(0).getStartTime().toInstant();
    assertThat(start).isBetween(Instant.now(), Instant.now().plus(1, ChronoUnit.DAYS));
    assertThat(LocalTime.ofInstant(start, ZoneOffset.UTC)).isEqualTo(earlier);
    assertThat(newestFirst.get(1).getStatus()).isIn(Job.Status.KILLED, Job.Status.DONEWITHERROR);
    assertThat(cluster.files().exists(new Path(draft))).isFalse();
  }

  @Test
  @Order(7)
  void anUnchangedDeployKeepsTheCoordinatorAndKillEndsIt() throws Exception {
    project.command("deploy").succeeded();

    assertThat(coordinators()).hasSize(2);
    assertThat(project.command("status").out()).containsPattern("Coordinator .* is (PREP|RUNNING)");

    project.command("kill").succeeded();

    assertThat(project.command("status").out()).contains("No coordinator is scheduled.");
  }

  private List<CoordinatorJob> coordinators() throws Exception {
    return cluster.oozie().getCoordJobsInfo("name=" + project.name() + "-daily", 1, 10);
  }
}
