package dev.howdah.cluster;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Launcher;
import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What deploy accepts and refuses. No load runs. */
@Tag("full")
@Tag("cluster")
class ClusterDeployIT {
  private TestCluster cluster;
  private Project project;

  @BeforeEach
  void writeAModel() throws Exception {
    cluster = TestCluster.shared();
    Project small =
        ClusterProjects.named("small")
            .sql("CREATE TABLE t (id INT PRIMARY KEY, note VARCHAR(20), changed TIMESTAMP)")
            .tables("t: {kind: copy, from: db.t}")
            .sync();
    project = ClusterProjects.onCluster(small, ClusterProjects.h2Access(small));
  }

  @Test
  void threeHundredTablesWithLongNamesPassOoziesDryRun() throws Exception {
    String tables =
        IntStream.range(0, 300)
            .mapToObj(
                number ->
                    """
                    quarterly_regional_warehouse_inventory_adjustment_history_%03d:
                      kind: scd1
                      from: db.t
                      changed_at: changed
                      where: "id < 5 AND note <> '<a> & ${x} && ${wf:id()}'"
                    """
                        .formatted(number))
            .collect(joining());
    project
        .edit("  t: {kind: copy, from: db.t}\n", tables.indent(2))
        .edit("    root:", "    notify: [team@example.com]\n    root:")
        .sync();

    project.command("deploy").succeeded();

    assertThat(
            cluster.files().globStatus(new Path(root(), "app/workflows/quarterly*/workflow.xml")))
        .hasSize(300);
  }

  @ParameterizedTest
  @CsvSource({"Oozie, oozie, 11000", "HDFS, name_node, 8020", "HiveServer2, hive, 10000"})
  void aClosedPortPromptlyNamesTheServiceAndItsSetting(String service, String key, int port)
      throws Exception {
    String address = "127.0.0.1:" + closedPort();
    project.edit("127.0.0.1:" + port, address);
    Instant start = Instant.now();

    // In a process of its own, to see all that the clients print.
    Outcome refused =
        Launcher.run(project.folder(), List.of(), "deploy", "model.yaml", "--env", "test");

    assertThat(Duration.between(start, Instant.now())).isLessThan(Duration.ofSeconds(30));
    assertRefused(refused, "Cannot use " + service, address, "'" + key + "'", "refused");
    assertThat(refused.out()).isEmpty();
    assertThat(refused.err().lines()).hasSizeLessThan(3);
  }

  @Test
  void aPasswordFileMustExistAndNotEndInANewline() throws Exception {
    String file = "/secrets/" + project.name();
    project.edit("        driver_jar:", "        password_file: " + file + "\n        driver_jar:");

    assertRefused(project.command("deploy"), file, "does not exist");

    cluster.write(file, "open-sesame\n");
    Outcome refused = project.command("deploy");

    assertRefused(refused, file, "ends in a newline");
    assertThat(refused.err()).doesNotContain("open-sesame");
  }

  @Test
  void aDriverMustBeInTheShareLibOrOnThisMachine() throws Exception {
    String model = Files.readString(project.model());

    Files.writeString(project.model(), model.replaceFirst("driver_jar: .*", ""));
    assertRefused(project.command("deploy"), "no h2 driver", "'driver_jar'");

    Files.writeString(project.model(), model.replaceFirst("driver_jar: .*", "driver_jar: a.jar"));
    assertRefused(project.command("deploy"), "a.jar", "no such file");
  }

  @Test
  void aHiveServerThatRefusesThePlatformsSettingsSaysWhich() throws Exception {
    project.edit("    root:", "    platform: hdp-3.1\n    root:");

    assertRefused(
        project.command("deploy"),
        "Cannot use HiveServer2",
        "hive.optimize.sort.dynamic.partition");
  }

  @Test
  void submitAndLogsNeedADeployAndALoad() throws Exception {
    assertRefused(project.command("submit"), "Run 'howdah deploy' first");
    assertRefused(project.command("logs"), "knows no load");
  }

  private void assertRefused(Outcome outcome, String... reasons) throws Exception {
    assertThat(outcome.status()).as(outcome.err()).isEqualTo(1);
    assertThat(outcome.err()).contains(reasons);
    assertThat(cluster.files().exists(root())).isFalse();
  }

  private Path root() {
    return new Path(ClusterProjects.root(project));
  }

  private static int closedPort() throws Exception {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }
}
