package dev.howdah.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.MariaDb;
import dev.howdah.testing.MariaDbProjects;
import dev.howdah.testing.Project;
import dev.howdah.testing.Sample;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.time.Instant;
import java.util.List;
import java.util.Properties;
import org.apache.commons.io.file.PathUtils;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.oozie.client.CoordinatorAction;
import org.apache.oozie.client.WorkflowJob;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;

/** Two days of the sample from MariaDB, on the cluster and locally. */
@Tag("full")
@Tag("cluster")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ClusterCarSalesIT {
  private static final String APP = "/user/etl/car_sales/app";
  private static final List<String> TABLES =
      List.of(
          "dim_date",
          "dim_showroom",
          "dim_customer",
          "dim_product",
          "fact_sales",
          "fact_stocks",
          "web_requests",
          "mart_interest");

  private TestCluster cluster;
  private MariaDb source;
  private Project local;
  private Project prod;

  @BeforeAll
  void pointTheSampleAtTheCluster() throws Exception {
    cluster = TestCluster.shared();
    source = MariaDb.shared();
    source.createDatabase("sales");
    cluster.write("/user/etl/oltp.password", Files.readString(source.passwordFile()));
    local = Sample.copy(new Project("car_sales"));
    PathUtils.cleanDirectory(local.folder().resolve("logs"));
    Files.writeString(local.model(), withOurAddresses(Files.readString(local.model())));
    prod =
        local
            .edit("user: etl", "user: " + source.user())
            .edit("secrets/oltp", source.passwordFile().toString())
            .edit("daily_at: \"02:00\"", "daily_at: \"02:00\", start: 2020-01-01")
            .in("prod");
  }

  @Test
  @Order(1)
  void theCoordinatorCatchesUpByOneInitialLoadThatEqualsTheLocalOne() throws Exception {
    playDay(1);

    prod.command("deploy").succeeded();
    String coordinator = prod.command("submit").succeeded().out().strip();
    CoordinatorAction load = cluster.firstLoadOf(coordinator);
    local.run(load.getNominalTime().toInstant().toString()).succeeded();

    assertSucceedsLikeTheLocalRun(load.getExternalId());
    assertThat(cluster.oozie().getCoordJobInfo(coordinator).getActions())
        .filteredOn(action -> action.getExternalId() != null)
        .hasSize(1);
    prod.command("kill").succeeded();
    RemoteIterator<LocatedFileStatus> deployed = cluster.files().listFiles(new Path(APP), true);
    while (deployed.hasNext()) {
      assertThat(deployed.next().getPath().getName()).doesNotEndWith(".jar");
    }
  }

  @Test
  @Order(2)
  void theCheckedInApplicationLoadsTheNextDayWithItsJobPropertiesAlone() throws Exception {
    playDay(2);
    for (String folder : List.of("workflows", "coordinators", "hive-ddl", "pig-scripts")) {
      cluster.files().delete(new Path(APP, folder), true);
      cluster
          .files()
          .copyFromLocalFile(
              new Path(java.nio.file.Path.of(folder).toUri()), new Path(APP, folder));
    }

    String job = cluster.oozie().run(checkedInProperties());
    local.run(Instant.now().toString()).succeeded();

    assertSucceedsLikeTheLocalRun(job);
    assertThat(cluster.files().listStatus(new Path(APP, "../tables/dim_showroom/mirror")))
        .as("the files of Sqoop's merge")
        .anyMatch(file -> file.getPath().getName().startsWith("part-r-"));
    assertThat(prod.rows("SELECT id, unit_price FROM fact_sales WHERE id IN (21, 22)"))
        .containsExactlyInAnyOrder("21|20000.00", "22|21000.00");
  }

  private Properties checkedInProperties() throws IOException {
    String text = Files.readString(java.nio.file.Path.of("job.properties"));
    Properties properties = cluster.oozie().createConfiguration();
    properties.load(new StringReader(withOurAddresses(text)));
    properties.setProperty("source_oltp_user", source.user());
    return properties;
  }

  private String withOurAddresses(String text) {
    String replaced =
        text.replace("jdbc:mysql://db.example.com/sales", source.url("sales"))
            .replaceAll("(oozie|nn|rm|hive)\\.example\\.com", "127.0.0.1");
    assertThat(replaced).doesNotContain(".example.com");
    return replaced;
  }

  private void playDay(int day) throws Exception {
    MariaDbProjects.sql("sales", Files.readString(Sample.FOLDER.resolve("day" + day + ".sql")));
    String log = "logs/access-day" + day + ".log";
    Files.copy(Sample.FOLDER.resolve(log), local.folder().resolve(log));
    cluster.write("/user/etl/car_sales/" + log, Files.readString(Sample.FOLDER.resolve(log)));
  }

  private void assertSucceedsLikeTheLocalRun(String job) throws Exception {
    assertThat(cluster.endOf(job))
        .as(() -> prod.command("logs").toString())
        .isEqualTo(WorkflowJob.Status.SUCCEEDED);
    for (String table : TABLES) {
      ClusterProjects.assertSameRows(prod, local, table);
    }
  }
}
