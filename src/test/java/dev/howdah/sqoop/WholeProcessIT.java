package dev.howdah.sqoop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Launcher;
import dev.howdah.testing.MariaDb;
import dev.howdah.testing.MariaDbProjects;
import dev.howdah.testing.PublicData;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only bin/sqoop in a process of its own can show: kills, its own Avro, and its own lake. */
@Tag("full")
class WholeProcessIT {
  private static final String DATABASE = "whole_process";

  @TempDir Path folder;

  @BeforeEach
  void createSource() throws Exception {
    MariaDb.shared().createDatabase(DATABASE);
  }

  @Test
  void retailInHiveAnswersTheTopTenQuery() throws Exception {
    try (InputStream dump =
        new GZIPInputStream(Files.newInputStream(PublicData.file("retail_db.sql.gz")))) {
      MariaDb.shared().load(DATABASE, dump);
    }

    succeed(
        "import-all-tables -m 1 DB --compression-codec=snappy --as-parquetfile --warehouse-dir=/user/hive/warehouse --hive-import");

    String topTen =
        """
        SELECT order_item_product_id, CAST(sum(CAST(order_item_subtotal AS double)) AS decimal(12, 2)) AS revenue
        FROM order_items JOIN orders ON order_item_order_id = order_id JOIN products ON product_id = order_item_product_id
        WHERE order_status NOT IN ('CANCELED', 'SUSPECTED_FRAUD')
        GROUP BY order_item_product_id ORDER BY revenue DESC LIMIT 10""";
    assertThat(
            Launcher.run(folder, List.of(), "query", "--lake", ".howdah", topTen, "--format", "csv")
                .succeeded()
                .out()
                .lines()
                .skip(1))
        .containsExactly(
            "1004,6637668.28",
            "365,4233794.37",
            "957,3946837.00",
            "191,3507549.21",
            "502,3011600.00",
            "1073,2967851.68",
            "1014,2765543.31",
            "403,2763977.49",
            "627,1214896.22",
            "565,63490.00");
  }

  @Test
  void aJobThatIsKilledAtAnyInstantImportsEachRowOnce() throws Exception {
    MariaDbProjects.sql(DATABASE, "CREATE TABLE t (id INT PRIMARY KEY)");
    succeed("job --create j -- import DB --table t --incremental append --check-column id");
    Random random = new Random(8);
    int rows = 0;
    long millis = 0;
    for (int round = 0; round < 10; round++) {
      MariaDbProjects.sql(
          DATABASE,
          "INSERT INTO t SELECT seq FROM seq_%d_to_%d".formatted(rows + 1, rows + 50_000));
      rows += 50_000;
      long start = System.currentTimeMillis();
      Process job = start("job --exec j");
      if (round == 0) {
        job.waitFor();
        millis = System.currentTimeMillis() - start;
      } else if (!job.waitFor(
          (long) (millis * random.nextDouble(0.5, 1.1)), TimeUnit.MILLISECONDS)) {
        job.destroyForcibly().waitFor();
      }
    }

    succeed("job --exec j");

    List<String> lines = new dev.howdah.transfer.Session(folder).lines("t");
    assertThat(lines).hasSize(rows);
    assertThat(Set.copyOf(lines)).hasSize(rows);
  }

  @Test
  void aStoppedImportLeavesNothing() throws Exception {
    MariaDbProjects.sql(DATABASE, "CREATE VIEW endless AS SELECT seq FROM seq_1_to_9000000000");
    Process endless = start("import DB --table endless -m 1 --warehouse-dir out");
    while (endless.isAlive() && !Files.exists(folder.resolve("out"))) {
      Thread.sleep(20);
    }

    endless.destroy();

    assertThat(endless.waitFor()).isNotZero();
    assertThat(folder.resolve("out")).isEmptyDirectory();
  }

  @Test
  void readsAvroWithACurrentAvroAndNoticesAFileCutShort() throws Exception {
    MariaDbProjects.sql(
        DATABASE, "CREATE TABLE t AS SELECT seq FROM seq_1_to_50000; CREATE TABLE twin LIKE t");
    succeed("import DB --table t -m 1 --as-avrodatafile");
    Path file = folder.resolve("t/part-m-00000.avro");
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - 100));

    assertThat(start("export DB --table twin --export-dir t").waitFor()).isEqualTo(1);

    assertThat(folder.resolve("said"))
        .content()
        .contains("part-m-00000.avro", "The table twin is as it was.");
    assertThat(folder.resolve("classes"))
        .content()
        .containsPattern("org.apache.avro.file.DataFileReader source: .*current-avro");
  }

  private void succeed(String line) throws Exception {
    int status = start(line).waitFor();
    assertThat(status).as(Files.readString(folder.resolve("said"))).isZero();
  }

  private Process start(String line) throws Exception {
    MariaDb server = MariaDb.shared();
    List<String> login =
        List.of(
            "--connect",
            server.url(DATABASE),
            "--username",
            server.user(),
            "--password-file",
            server.passwordFile().toString());
    List<String> command =
        new ArrayList<>(
            new Sqoop.Ours("-Xlog:class+load:classes::filecount=0").command(folder, folder));
    Stream.of(line.split(" "))
        .forEach(word -> command.addAll(word.equals("DB") ? login : List.of(word)));
    return new ProcessBuilder(command)
        .directory(folder.toFile())
        .redirectErrorStream(true)
        .redirectOutput(folder.resolve("said").toFile())
        .start();
  }
}
