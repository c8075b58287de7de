package dev.howdah.dataloss;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.cli.AlteredRun;
import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

class CorruptLogFileIT {
  @Test
  void truncatedGzipFailsOnlyItsLogAndIsNamed() throws Exception {
    Project project =
        new Project("corrupt_log")
            .sql(
                """
                CREATE TABLE car (id INT PRIMARY KEY, price INT);
                INSERT INTO car VALUES (1, 10), (2, 20);
                CREATE TABLE report (id INT, price INT)""")
            .tables(
                """
                hits: {kind: log, path: logs/, pattern: '(?<time>\\S+ \\S+) (?<page>.*)', event_time: time}
                car: {kind: scd2, from: db.car}
                prices: {kind: sql, query: "SELECT id, price FROM car WHERE is_current AND id > 0"}""")
            .addExports("prices: {to: db.report}");
    Path log = Files.createDirectory(project.folder().resolve("logs")).resolve("access.log.1.gz");
    project.run("2026-01-02T00:00Z", "--exports").succeeded();
    project.sql("UPDATE car SET price = 11 WHERE id = 1");
    AlteredRun.of(project, "2026-01-03T00:00Z", (path, text) -> AlteredRun.stopAfter("seal", text));
    byte[] gzip = compressLines(5_000);
    Files.write(log, Arrays.copyOf(gzip, gzip.length / 2));

    Outcome run = project.run("2026-01-04T00:00Z", "--exports");

    assertThat(project.rows("SELECT id, price FROM car WHERE id > 0"))
        .containsExactlyInAnyOrder("1|10", "1|11", "2|20");
    assertThat(project.rows("SELECT * FROM prices")).containsExactlyInAnyOrder("1|11", "2|20");
    assertThat(project.querySource("SELECT * FROM report"))
        .containsExactlyInAnyOrder("1|11", "2|20");
    assertThat(run.failureOf("hits")).contains("access.log.1.gz");
    assertThat(run.err()).contains("1 table did not load. Log:");

    Files.write(log, gzip);
    project.run("2026-01-04T00:00Z", "--only", "hits").succeeded();
    assertThat(project.rows("SELECT count(*) FROM hits")).containsExactly("5000");
  }

  private static byte[] compressLines(int lineCount) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(bytes)) {
      for (int line = 0; line < lineCount; line++) {
        gzip.write(("2026-01-03 10:00:00 /page/" + line + "\n").getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }
}
