package dev.howdah.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.job.ClusterEngine;
import dev.howdah.job.Engine;
import dev.howdah.model.Environment;
import dev.howdah.testing.MariaDb;
import dev.howdah.testing.MariaDbProjects;
import java.nio.file.Files;
import java.util.List;
import java.util.Properties;
import java.util.UUID;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.WorkflowJob;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Oozie knows only a launcher's exit code. The tool's own error is in the container's log. */
@Tag("full")
@Tag("cluster")
class ClusterLauncherErrorsIT {
  private static final String LAUNCHER =
      "<job-tracker>%s</job-tracker><name-node>%s</name-node>"
          .formatted(TestCluster.RESOURCE_MANAGER, TestCluster.NAME_NODE);

  @Test
  void hiveSaysWhichTableIsMissing() throws Exception {
    String action =
        "<hive2 xmlns='uri:oozie:hive2-action:0.1'>%s<jdbc-url>%s</jdbc-url><script>script</script></hive2>"
            .formatted(LAUNCHER, TestCluster.HIVE);

    assertThat(causeOf(action, "SELECT 'Error: only text';\nSELECT * FROM absent;\n"))
        .endsWith("Table not found 'absent'");
  }

  @Test
  void pigSaysWhichInputIsMissing() throws Exception {
    String action = "<pig>" + LAUNCHER + "<script>script</script></pig>";

    assertThat(causeOf(action, "rows = LOAD '/absent';\nSTORE rows INTO '/never';\n"))
        .isEqualTo("Input path does not exist: " + TestCluster.NAME_NODE + "/absent");
  }

  @Test
  void sqoopSaysWhyItsTaskFailed() throws Exception {
    MariaDb source = MariaDb.shared();
    source.createDatabase("failing");
    MariaDbProjects.sql("failing", "CREATE TABLE t (id INT); INSERT INTO t VALUES (1), (2);");
    TestCluster.shared().write("/secrets/failing", Files.readString(source.passwordFile()));
    String action =
        "<sqoop xmlns='uri:oozie:sqoop-action:0.4'>%s<command>import --options-file script</command><file>script</file></sqoop>"
            .formatted(LAUNCHER);
    // Only reading a row fails, so the launcher's own look at the columns passes.
    String options =
        String.join(
            "\n",
            "--connect",
            source.url("failing"),
            "--username",
            source.user(),
            "--password-file",
            "/secrets/failing",
            "--query",
            "SELECT (SELECT u.id FROM t u WHERE u.id >= t.id) AS id FROM t WHERE $CONDITIONS",
            "--num-mappers",
            "1",
            "--target-dir",
            "/tmp/" + UUID.randomUUID(),
            "--bindir",
            ".");

    assertThat(causeOf(action, options)).isEqualTo("Subquery returns more than 1 row");
  }

  private static String causeOf(String action, String script) throws Exception {
    TestCluster cluster = TestCluster.shared();
    String folder = "/apps/" + UUID.randomUUID();
    cluster.write(folder + "/script", script);
    cluster.write(
        folder + "/workflow.xml",
        """
        <workflow-app xmlns="uri:oozie:workflow:0.5" name="failing">
          <start to="step"/>
          <action name="step">%s<ok to="end"/><error to="failed"/></action>
          <kill name="failed"><message>failed</message></kill>
          <end name="end"/>
        </workflow-app>"""
            .formatted(action));
    Properties properties = cluster.oozie().createConfiguration();
    properties.setProperty(OozieClient.APP_PATH, TestCluster.NAME_NODE + folder);
    properties.setProperty(OozieClient.USE_SYSTEM_LIBPATH, "true");
    String job = cluster.oozie().run(properties);
    assertThat(cluster.endOf(job)).isEqualTo(WorkflowJob.Status.KILLED);

    Environment.Services services =
        new Environment.Services(
            TestCluster.OOZIE,
            TestCluster.NAME_NODE,
            TestCluster.RESOURCE_MANAGER,
            TestCluster.HIVE);
    try (Engine engine =
        new ClusterEngine(Environment.plain("test", services, folder, List.of()))) {
      return engine.causeOf(cluster.oozie().getWorkflowActionInfo(job + "@step"));
    }
  }
}
