package dev.howdah.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import org.apache.oozie.client.CoordinatorJob;
import org.apache.oozie.client.WorkflowJob;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("full")
@Tag("cluster")
class ClusterBundleIT {
  @Test
  void aBundleSchedulesEachModelAndCompletesALoadThatWasKilled() throws Exception {
    TestCluster cluster = TestCluster.shared();
    Project due = deployed("due", "2020-01-01");
    Project later = deployed("later", "2090-01-01");
    String alone = due.command("submit").succeeded().out().strip();
    String killed = cluster.firstLoadOf(alone).getExternalId();
    due.command("kill").succeeded();
    assertThat(cluster.endOf(killed)).isEqualTo(WorkflowJob.Status.KILLED);

    Outcome submitted = due.command("submit", later.model().toString(), "--bundle", "nightly");

    String bundle = submitted.succeeded().out().strip();
    List<CoordinatorJob> members =
        TestCluster.await(
            "the bundle's coordinators",
            () ->
                Optional.of(cluster.oozie().getBundleJobInfo(bundle).getCoordinators())
                    .filter(started -> started.size() == 2));
    String coordinator =
        members.stream()
            .filter(member -> member.getAppName().startsWith(due.name()))
            .findFirst()
            .orElseThrow()
            .getId();
    assertThat(cluster.endOf(cluster.firstLoadOf(coordinator).getExternalId()))
        .as(() -> due.command("logs").toString())
        .isEqualTo(WorkflowJob.Status.SUCCEEDED);
    assertThat(due.rows("SELECT code FROM rates")).containsExactly("EUR");
    assertThat(later.command("status").out()).contains("Coordinator ", "never loaded");
    due.command("kill").succeeded();
    later.command("kill").succeeded();
  }

  private static Project deployed(String name, String firstDay) throws Exception {
    Project project = ClusterProjects.named(name);
    Files.writeString(project.folder().resolve("rates.csv"), "code,rate\nEUR,1.1\n");
    Files.writeString(
        project.model(),
        """
        name: %s
        schedule: {daily_at: "02:00", start: %s}
        tables:
          rates: {kind: file, path: rates.csv}
        """
            .formatted(project.name(), firstDay));
    Project onCluster = ClusterProjects.onCluster(project.sync(), "");
    onCluster.command("deploy").succeeded();
    return onCluster;
  }
}
