package dev.howdah.cluster;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import org.h2.tools.Server;

/** Projects with an environment on the test cluster. */
final class ClusterProjects {
  private static Server h2;

  private ClusterProjects() {}

  /** A project whose name no earlier test has used on the cluster. */
  static Project named(String prefix) {
    return new Project(prefix + "_" + UUID.randomUUID().toString().substring(0, 6));
  }

  static String root(Project project) {
    return "/lakes/" + project.name();
  }

  /** Adds the environment to the model, and returns the project as seen through it. */
  static Project onCluster(Project project, String moreKeys) throws IOException {
    append(project, TestCluster.environment(root(project), moreKeys));
    return project.in("test");
  }

  static void append(Project project, String yaml) throws IOException {
    Files.writeString(project.model(), yaml, APPEND);
  }

  /** The key by which the cluster reaches a project's H2 database. No sharelib has its driver. */
  static synchronized String h2Access(Project project) throws Exception {
    Path driver = Path.of(Server.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    return """
        sources:
          db:
            url: 'jdbc:h2:tcp://127.0.0.1:%d/%s;DATABASE_TO_LOWER=TRUE'
            driver_jar: '%s'
        """
        .formatted(h2Port(), project.folder().resolve("source"), driver);
  }

  private static int h2Port() throws SQLException {
    if (h2 == null) {
      // Without -tcpAllowOthers it serves this machine alone, whose network is loopback.
      h2 = Server.createTcpServer("-tcpPort", "0", "-tcpDaemon").start();
    }
    return h2.getPort();
  }

  static void assertSameRows(Project cluster, Project local, String table) throws IOException {
    List<String> expected = jsonRows(local, table);
    assertThat(expected).as(table).isNotEmpty();
    assertThat(jsonRows(cluster, table)).as(table).containsExactlyInAnyOrderElementsOf(expected);
  }

  private static List<String> jsonRows(Project project, String table) {
    return project
        .command("query", "SELECT * FROM " + table, "--format", "jsonl")
        .succeeded()
        .out()
        .lines()
        .toList();
  }
}
