package dev.howdah.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Launcher;
import dev.howdah.testing.Outcome;
import dev.howdah.testing.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** The demo and the lake that it leaves, through real processes. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class DemoIT {
  private Path home;
  private List<String> confined;
  private Outcome demo;

  @BeforeAll
  void runTheDemo(@TempDir Path folder) throws Exception {
    home = folder;
    confined =
        List.of(
            "-Duser.home=" + Files.createDirectory(home.resolve("home")),
            "-Djava.io.tmpdir=" + Files.createDirectory(home.resolve("tmp")));
    demo = Launcher.run(home, confined, "demo", "my demo").succeeded();
  }

  @Test
  void aRepricedCarIsValuedAtThePriceOfEachSale() {
    List<String> prices =
        demo.out()
            .lines()
            .filter(line -> line.matches(" *\\d.*Acme City.*"))
            .map(line -> line.strip().split(" +"))
            .map(cells -> cells[0] + " at " + cells[6])
            .toList();

    assertThat(prices)
        .containsExactly(
            "1 at 20000.00",
            "10 at 20000.00",
            "11 at 20000.00",
            "21 at 20000.00",
            "36 at 20000.00",
            "22 at 21000.00",
            "34 at 21000.00",
            "35 at 19500.00");
  }

  @Test
  void theMartSetsViewsAgainstSales() throws IOException {
    long views = 0;
    for (int day = 1; day <= 3; day++) {
      views +=
          Files.readAllLines(Sample.FOLDER.resolve("logs/access-day" + day + ".log")).stream()
              .filter(line -> line.matches(".*GET /cars/1[ ?].*"))
              .count();
    }
    assertThat(demo.out()).containsPattern("\nAcme City +" + views + " +\\d+\n");
  }

  @Test
  void aMovedLakeRunsAgainQuietlyAndNoRowChanges() throws Exception {
    Files.move(home.resolve("my demo"), home.resolve("moved"));
    Map<Path, String> before = dataFiles();

    Outcome run = Launcher.run(home, confined, "run", "moved/model.yaml").succeeded();
    Outcome query =
        Launcher.run(
                home,
                confined,
                "query",
                "moved/model.yaml",
                "--format",
                "csv",
                "SELECT product_key, net_amount, '' AS nothing FROM fact_sales WHERE id = 23;")
            .succeeded();

    assertThat(dataFiles()).isNotEmpty().isEqualTo(before);
    assertThat(run.err().lines())
        .hasSize(8)
        .allMatch(line -> line.matches("\\w+: loaded in [\\d.]+ s"));
    assertThat(run.out().lines().skip(1))
        .hasSize(8)
        .allMatch(line -> line.matches("\\w+ +\\d+( +0){5} +\\d+"));
    assertThat(query)
        .isEqualTo(new Outcome(0, "product_key,net_amount,nothing\n12,48000.00,\"\"\n", ""));
    assertThat(home.toFile().list()).containsExactlyInAnyOrder("home", "tmp", "moved");
    assertThat(home.resolve("home")).isEmptyDirectory();
    assertThat(home.resolve("tmp")).isEmptyDirectory();
    assertThat(home.resolve("moved").toFile().list())
        .containsExactlyInAnyOrder(
            ".howdah",
            "README.txt",
            "model.yaml",
            "schema.lock.yaml",
            "dates.psv",
            "source.mv.db",
            "logs");
  }

  @Test
  void generateLoadsNoEngineClass(@TempDir Path out) throws Exception {
    Outcome outcome =
        Launcher.run(
                out,
                List.of("-verbose:class"),
                "generate",
                Sample.MODEL.toAbsolutePath().toString(),
                "--out",
                ".")
            .succeeded();

    assertThat(outcome.out())
        .contains("freemarker.template.Template")
        .doesNotContain(" org.apache.hadoop.", " org.apache.hive.", " org.apache.pig.");
  }

  private Map<Path, String> dataFiles() throws IOException {
    Map<Path, String> files = new TreeMap<>();
    try (Stream<Path> paths =
        Files.walk(home.resolve("moved/.howdah/files/sales_analytics/tables"))) {
      for (Path file :
          paths
              .filter(path -> Files.isRegularFile(path) && path.toString().contains("/data/"))
              .toList()) {
        files.put(file, Files.getLastModifiedTime(file) + " " + Files.size(file));
      }
    }
    return files;
  }
}
