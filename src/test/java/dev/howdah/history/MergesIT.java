package dev.howdah.history;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import java.io.IOException;
import java.sql.Connection;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The three merges of scd1, side by side over one source. They must never differ. */
class MergesIT {
  private static final List<String> MERGES = List.of("overwrite", "append", "sqoop");

  private static String tables(String keys) {
    return MERGES.stream()
        .map(
            merge ->
                "by_%1$s: {kind: scd1, from: db.orders, changed_at: changed, merge: %1$s%2$s}"
                    .formatted(merge, keys))
        .collect(joining("\n"));
  }

  private static void assertRows(Project project, String columns, List<String> expected)
      throws IOException {
    for (String merge : MERGES) {
      assertThat(project.rows("SELECT " + columns + " FROM by_" + merge))
          .as(merge)
          .containsExactlyInAnyOrderElementsOf(expected);
    }
  }

  @Test
  void randomDaysGiveTheReferenceRows() throws Exception {
    Project project =
        new Project("merges_random").tables("UTC", Reference.SOURCE_ZONE.getId(), tables(""));
    RandomSource source = new RandomSource(3);
    Reference.Newest expected = new Reference.Newest(SourceRow::number, false);
    Instant now = Instant.parse("2022-11-04T06:00:00Z");
    for (int day = 1; day <= 3; day++) {
      source.play(now, now, null, expected.reader.watermark(), null);
      now = now.plus(Duration.ofDays(1));
      try (Connection database = project.source()) {
        source.writeTo(database);
      }
      project.run(now.toString()).succeeded();
      expected.load(source.orders, now);
      assertRows(project, "*", expected.rows.values().stream().map(SourceRow::text).toList());
    }
  }

  @Test
  @Tag("full")
  void keysColumnsFailuresAndAChangeOfMergeLeaveThemEqual() throws Exception {
    String at = "2026-02-01T00:00Z";
    Project project =
        new Project("merges_cases")
            .sql(
                """
                CREATE TABLE orders (code VARCHAR_IGNORECASE(9), n INT, bytes VARBINARY(9), share DOUBLE, changed TIMESTAMP, PRIMARY KEY (code, n));
                INSERT INTO orders VALUES ('a-1', 1, X'', 0.1, '2026-01-01'), ('null', 1, X'002c0a', NULL, NULL), ('gone', 1, NULL, 1e300, '2025-01-01')""")
            .tables(tables(", surrogate_key: sk, checks: [{sql: share >= 0}]"));
    project.run(at).succeeded();

    project
        .sql(
            """
            UPDATE orders SET code = 'A-1' WHERE code = 'a-1'; UPDATE orders SET share = 2 WHERE code = 'null';
            DELETE FROM orders WHERE code = 'gone'""")
        .run(at)
        .succeeded();
    String columns = "sk, code, bytes, share";
    List<String> rows =
        List.of("-1|NULL|NULL|NULL", "1|A-1||0.1", "2|gone|NULL|1.0E300", "3|null|002c0a|2.0");
    assertRows(project, columns, rows);

    Outcome refused =
        project.sql("INSERT INTO orders VALUES ('bad', 1, NULL, -1, '2026-01-02')").run(at);
    assertThat(refused.status()).isEqualTo(1);
    assertRows(project, columns, rows);
    project.sql("DELETE FROM orders WHERE code = 'bad'").run(at).succeeded();
    assertRows(project, columns, rows);

    // A mirror that missed this load must not bring the old value back.
    project.sql(
        "UPDATE orders SET share = 3 WHERE code = 'A-1'; INSERT INTO orders VALUES ('later', 1, NULL, 0, '2026-01-20')");
    project.edit("merge: sqoop", "merge: OVERWRITE").run(at).succeeded();
    project.edit("merge: OVERWRITE", "merge: sqoop").run(at).succeeded();
    assertRows(project, "max(if(code = 'A-1', share, NULL)), count(*)", List.of("3.0|5"));

    project
        .sql(
            "ALTER TABLE orders ADD note VARCHAR(9); UPDATE orders SET note = 'new' WHERE code = 'later'")
        .sync()
        .run(at)
        .succeeded();
    assertRows(project, "max(note), count(note), count(*)", List.of("new|1|5"));
  }
}
