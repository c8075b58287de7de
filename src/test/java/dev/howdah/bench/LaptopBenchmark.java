package dev.howdah.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.cluster.TestCluster;
import dev.howdah.sqoop.Database;
import dev.howdah.testing.Project;
import dev.howdah.testing.Sample;
import java.nio.file.Files;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** The sample's three days through howdah run: on the test cluster, and on the embedded engines. */
final class LaptopBenchmark {
  private static final String ROOT = "/sample";
  private static final List<String> DAYS = List.of("2026-03-03", "2026-03-04", "2026-03-05");

  void run() throws Exception {
    Database source = Database.empty("sample");
    Project project = SampleOnCluster.of(source, ROOT);
    String model = project.model().toString();
    PathUtils.cleanDirectory(project.folder().resolve("logs"));
    for (int day = 1; day <= DAYS.size(); day++) {
      source.execute(Files.readString(Sample.FOLDER.resolve("day" + day + ".sql")));
      String log = "logs/access-day" + day + ".log";
      Files.copy(Sample.FOLDER.resolve(log), project.folder().resolve(log));
      TestCluster.shared().write(ROOT + "/" + log, Files.readString(Sample.FOLDER.resolve(log)));
      String at = DAYS.get(day - 1) + "T07:00Z";
      double local = Howdah.run("run", model, "--at", at).seconds();
      double cluster = Howdah.run("run", model, "--at", at, "--env", "test").seconds();
      String sql =
          "SELECT * FROM fact_sales f JOIN mart_interest m ON m.product_id = f.product_id ORDER BY f.id";
      assertThat(Howdah.run("query", model, sql).out())
          .isEqualTo(Howdah.run("query", model, sql, "--env", "test").out());
      Ratio.atLeast(4).print("the sample's day " + day + ", cluster : local", cluster, local);
    }
  }
}
