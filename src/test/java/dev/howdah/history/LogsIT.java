package dev.howdah.history;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

class LogsIT {
  private static final String AT = "2027-01-01T00:00Z";

  static void gzip(Path file) throws IOException {
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(Path.of(file + ".gz")))) {
      Files.copy(file, out);
    }
    Files.delete(file);
  }

  @Test
  void eachLineLoadsOnceWhateverHappensToItsFile() throws Exception {
    Project project =
        new Project("rotated")
            .tables(
                """
                t:
                  kind: log
                  path: logs
                  pattern: '^(?<at>\\S+ \\S+) (?P<took_ms>\\d+|-) (?<message>(\\w|\\W)*)$'
                  event_time: at
                  types: {took_ms: int}
                  max_rejects: 2
                """);
    assertThat(project.run(AT).err()).contains("does not exist", "landing/t");

    Path logs = Files.createDirectory(project.folder().resolve("logs"));
    Path live = logs.resolve("app.log");
    String twice = "2026-05-01 10:00:00 5 same\n";
    Files.writeString(live, twice + twice + "junk\n\n2026-05-01 23:59:59 - half a li");
    Files.writeString(logs.resolve(".in-use"), twice);
    project.run(AT).succeeded();
    assertThat(project.rows("SELECT took_ms, message FROM t"))
        .containsExactlyInAnyOrder("5|same", "5|same", "NULL|half a li");

    Files.writeString(live, "ne\n" + twice + "2026-02-30 00:00:00 1 no such day\n", APPEND);
    Files.copy(live, logs.resolve("copy, 10:00 *.log"));
    gzip(Files.move(live, logs.resolve("app.log.1")));
    Files.writeString(live, "\uFEFF2026-05-02 00:00:00 7 größer; ${x}\t'\\N\r\n" + twice);
    project.run(AT).succeeded();
    List<String> rows =
        List.of(
            "2026-05-01|same",
            "2026-05-01|same",
            "2026-05-01|same",
            "2026-05-01|same",
            "2026-05-01|half a line",
            "2026-05-02|größer; ${x}\t'\\N");
    assertThat(project.rows("SELECT event_date, message FROM t"))
        .containsExactlyInAnyOrderElementsOf(rows);
    assertThat(project.rows("SELECT reason FROM t_rejects ORDER BY reason"))
        .containsExactly(
            "line 3 of app.log does not match the pattern: junk",
            "line 6 of app.log.1.gz has no time like yyyy-MM-dd HH:mm:ss: 2026-02-30 00:00:00 1 no such day");

    // A file that has left the folder and comes back is known by its lines.
    Path away = Files.move(live, project.folder().resolve("away"));
    assertThat(project.run(AT).succeeded().out()).containsPattern("t +0 +0 +0 +0 +0 +0 +6");
    gzip(Files.move(away, logs.resolve("back")));
    assertThat(project.run(AT).succeeded().out()).containsPattern("t +2 +0 +0 +0 +0 +0 +6");
  }

  @Test
  void anAccessLogIsTypedLookedUpAndPartitionedByTheBusinessDay() throws Exception {
    Project project =
        new Project("access")
            .tables(
                "America/New_York",
                "UTC",
                """
                days: {kind: calendar, first: 2026-01-01, last: 2026-12-31}
                hits:
                  kind: log
                  path: logs/
                  pattern: combined
                  exclude: ip
                  lookups: {day_key: {dimension: days, by: time}}
                  derive: {page: {type: string, sql: "split(url, '[?]')[0]"}}
                other:
                  kind: log
                  path: other/
                  pattern: '(?<time>.*)'
                  event_time: {column: time, format: "EEE, MMMM d yyyy 'at' h:mm:ss.SSS a XXX"}
                """);
    Files.writeString(
        Files.createDirectory(project.folder().resolve("other")).resolve("a"),
        "Fri, January 1 2027 at 12:05:09.123456789 AM +05:30\nThu, DEC 31 2026 at 11:59:59.5 pm Z\n");
    Path log = Files.createDirectory(project.folder().resolve("logs")).resolve("access.log");
    String lines =
        """
        10.0.0.1 - ann b [01/Mar/2026:01:30:00 +0200] "GET /a?q=\\"x\\" HTTP/1.1" 200 3000000000 "-" "A \\"B\\""
        10.0.0.2 - - [08/Mar/2026:23:30:00 -0400] "-" 408 - "" "-"
        """;
    Files.writeString(log, lines + "junk\n");
    Outcome refused = project.run(AT);
    assertThat(refused.err())
        .contains("line 3 of access.log does not match the pattern: junk", "max_rejects is 1%");

    Files.writeString(log, lines);
    project.run(AT).succeeded();
    assertThat(
            project.rows(
                "SELECT `time`, event_date, day_key, remote_user, method, page, protocol, status, bytes, user_agent FROM hits"))
        .containsExactlyInAnyOrder(
            "2026-02-28 23:30:00|2026-02-28|20260228|ann b|GET|/a|HTTP/1.1|200|3000000000|A \\\"B\\\"",
            "2026-03-09 03:30:00|2026-03-08|20260308|-|NULL|-|NULL|408|NULL|-");
    assertThat(project.rows("SELECT `time` FROM other"))
        .containsExactlyInAnyOrder("2026-12-31 18:35:09.123456", "2026-12-31 23:59:59.5");
  }
}
