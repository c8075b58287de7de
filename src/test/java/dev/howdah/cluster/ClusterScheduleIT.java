package dev.howdah.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Project;
import java.io.InputStream;
import java.nio.file.Files;
import java.time.ZoneId;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.fs.Path;
import org.apache.oozie.client.CoordinatorAction;
import org.apache.oozie.client.OozieClient;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The generated coordinator, started with a job.properties whose days lie in the past. */
@Tag("full")
@Tag("cluster")
class ClusterScheduleIT {
  private static final ZoneId ZONE = ZoneId.of("America/Los_Angeles");

  @Test
  void itKeepsItsLocalTimeAcrossAClockChangeSkipsMissedDaysAndAwaitsItsFlag() throws Exception {
    TestCluster cluster = TestCluster.shared();
    Project local = ClusterProjects.named("clocks");
    Files.writeString(local.folder().resolve("rates.csv"), "code,rate\nEUR,1.1\n");
    Files.writeString(
        local.model(),
        """
        name: %s
        timezone: %s
        schedule: {daily_at: "15:10", start: 2024-03-08, end: 2024-03-12}
        tables:
          rates: {kind: file, path: rates.csv, done_flag: "ready/{date}"}
        """
            .formatted(local.name(), ZONE));
    Project project = ClusterProjects.onCluster(local.sync(), "");
    project.command("deploy").succeeded();
    Properties properties = cluster.oozie().createConfiguration();
    try (InputStream file =
        cluster.files().open(new Path(ClusterProjects.root(project), "app/job.properties"))) {
      properties.load(file);
    }
    properties.remove(OozieClient.APP_PATH);
    properties.setProperty(
        OozieClient.COORDINATOR_APP_PATH, "${appRoot}/coordinators/coordinator.xml");

    String coordinator = cluster.oozie().run(properties);
    String flag = ClusterProjects.root(project) + "/ready/2024-03-11";
    TestCluster.await(
        "the last day to wait for the flag of the day before",
        () ->
            cluster.oozie().getCoordJobInfo(coordinator).getActions().stream()
                .filter(
                    day ->
                        day.getActionNumber() == 5
                            && day.getStatus() == CoordinatorAction.Status.WAITING)
                .filter(day -> String.valueOf(day.getMissingDependencies()).endsWith(flag))
                .findFirst());
    cluster.write(flag, "");
    CoordinatorAction load = cluster.firstLoadOf(coordinator);
    List<CoordinatorAction> days = cluster.oozie().getCoordJobInfo(coordinator).getActions();
    cluster.oozie().kill(coordinator);

    assertThat(
            days.stream()
                .map(
                    day ->
                        day.getNominalTime()
                            .toInstant()
                            .atZone(ZONE)
                            .toOffsetDateTime()
                            .toString()))
        .containsExactly(
            "2024-03-08T15:10-08:00",
            "2024-03-09T15:10-08:00",
            "2024-03-10T15:10-07:00",
            "2024-03-11T15:10-07:00",
            "2024-03-12T15:10-07:00");
    assertThat(load.getActionNumber()).isEqualTo(5);
  }
}
