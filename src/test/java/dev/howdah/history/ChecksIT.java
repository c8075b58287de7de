package dev.howdah.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import org.junit.jupiter.api.Test;

/** Rejected rows and the model's checks. */
class ChecksIT {
  private static final String DAY_1 = "2023-01-01T00:00Z";
  private static final String DAY_2 = "2023-01-02T00:00Z";

  @Test
  void aValueThatDoesNotFitFailsTheLoadOrIsRejectedOnce() throws Exception {
    Project project =
        new Project("rejects")
            .sql(
                """
                CREATE TABLE t (id INT PRIMARY KEY, n VARCHAR(20), d VARCHAR(20), reason VARCHAR(9), changed TIMESTAMP);
                INSERT INTO t VALUES (1, '1', '1.005', 'r', '2022-01-01 00:00:00'), (2, '2', NULL, NULL, '2022-01-01 00:00:00')""")
            .tables(
                "t: {kind: scd2, from: db.t, changed_at: changed, deletes: apply, types: {n: int, d: 'decimal(4,2)'}}");
    project.run(DAY_1).succeeded();
    project.sql(
        """
        UPDATE t SET n = '3000000000', changed = '2022-06-01 00:00:00' WHERE id = 2;
        INSERT INTO t VALUES (3, '1.5', '1', NULL, NULL), (4, '4', '100', NULL, NULL), (5, '5', '5', NULL, NULL)""");

    assertThat(project.run(DAY_2).failureOf("t"))
        .contains(
            "column d (decimal(4,2)) cannot hold 100 in key id = 4",
            "3 such row",
            "raise max_rejects");
    assertThat(project.command("status").out()).contains("2022-01-01 00:00:00", "cannot hold");
    assertThat(project.rows("SELECT id FROM t WHERE t_key > 0"))
        .containsExactlyInAnyOrder("1", "2");

    project.edit("deletes: apply", "deletes: apply, max_rejects: 60%");
    assertThat(project.run(DAY_2).succeeded().counts("t")).isEqualTo("5 1 0 0 0 3 3");
    project.run("2023-01-03T00:00Z").succeeded();

    assertThat(project.rows("SELECT id, n, d, is_current FROM t WHERE t_key > 0"))
        .containsExactlyInAnyOrder("1|1|1.01|true", "2|2|NULL|true", "5|5|5.00|true");
    assertThat(project.rows("SELECT id, n, reason_2, rejected_at FROM t_rejects"))
        .containsExactlyInAnyOrder(
            "2|3000000000|column n (int) cannot hold 3000000000|2023-01-02 00:00:00",
            "3|1.5|column n (int) cannot hold 1.5|2023-01-02 00:00:00",
            "4|4|column d (decimal(4,2)) cannot hold 100|2023-01-02 00:00:00");
  }

  @Test
  void checksFailRejectOrWarn() throws Exception {
    Project project =
        new Project("checks")
            .sql(
                """
                CREATE TABLE t (id INT PRIMARY KEY, code VARCHAR(9), n INT, sold DATE);
                INSERT INTO t VALUES (1, 'a', 1, '2022-01-01'), (2, 'b', -2, '2022-01-02'), (3, NULL, NULL, NULL), (4, NULL, 4, NULL)""")
            .tables(
                """
                strict: {kind: scd1, from: db.t, checks: {unique: code}}
                picky: {kind: scd2, from: db.t, checks: [{unique: code, on_fail: reject}, {not_null: n, on_fail: reject}]}
                lenient:
                  kind: fact
                  from: db.t
                  event_time: sold
                  max_rejects: 1
                  derive: {big: {type: int, sql: n * 1000000L}, text: {type: string, sql: 'concat(code, ";${x}''s")'}}
                  checks: [{sql: big > 0, on_fail: warn}, {unique: code, on_fail: reject}]
                """);
    Outcome first = project.run(DAY_1).succeeded();
    assertThat(first.err())
        .contains("lenient: warning for 1 row: check 'sql: big > 0' does not hold for key id = 2");

    // Key 5 takes a code that key 1 still holds, and key 6 one that key 2 gives up.
    project.sql(
        "UPDATE t SET code = 'c' WHERE id = 2; INSERT INTO t VALUES (5, 'a', 5, NULL), (6, 'b', 6, NULL), (7, 'd', 7000, NULL)");
    Outcome second = project.run(DAY_2);

    assertThat(second.failureOf("strict"))
        .contains("check 'unique: code' does not hold for key id = 1", "on_fail");
    assertThat(project.rows("SELECT id, code FROM strict"))
        .containsExactlyInAnyOrder("1|a", "2|b", "3|NULL", "4|NULL");
    assertThat(project.rows("SELECT id, code FROM picky WHERE is_current AND picky_key > 0"))
        .containsExactlyInAnyOrder("1|a", "2|c", "4|NULL", "6|b", "7|d");
    assertThat(project.rows("SELECT id, reason FROM picky_rejects WHERE id <> '1'"))
        .containsExactlyInAnyOrder(
            "3|check 'not_null: n' does not hold", "5|check 'unique: code' does not hold");
    assertThat(project.rows("SELECT id, big, text FROM lenient"))
        .containsExactlyInAnyOrder(
            "1|1000000|a;${x}'s",
            "2|-2000000|c;${x}'s",
            "3|NULL|NULL",
            "4|4000000|NULL",
            "6|6000000|b;${x}'s");
    assertThat(project.rows("SELECT id, reason FROM lenient_rejects"))
        .containsExactlyInAnyOrder(
            "5|check 'unique: code' does not hold", "7|column big (int) cannot hold 7000000000");
  }

  @Test
  void tieBreakAndTheGreatestOfSeveralTimesOrderRows() throws Exception {
    Project project =
        new Project("ordering")
            .sql(
                """
                CREATE TABLE t (id INT, seq INT, v VARCHAR(20), made DATE, changed TIMESTAMP);
                INSERT INTO t VALUES (1, 2, 'second', '2022-01-01', NULL), (1, 1, 'first', '2022-01-01', NULL),
                  (2, 1, 'new', '2022-01-01', '2022-02-01 10:00:00'), (2, 2, 'old', '2022-01-15', NULL),
                  (3, 1, 'it''s <&${x};', NULL, NULL), (3, 1, 'it''s <&${x};', NULL, NULL), (4, 1, 'left out', NULL, NULL)""")
            .tables(
                """
                t:
                  kind: scd1
                  source: db
                  query: |
                    SELECT * -- every column
                    FROM t
                  where: id < 3 OR v = 'it''s <&${x};'
                  key: id
                  changed_at: [changed, made]
                  tie_break: seq
                """);
    project.run(DAY_1).succeeded();

    assertThat(
            project
                .sql("INSERT INTO t VALUES (0, 1, 'today', '2022-02-01', NULL)")
                .run(DAY_2)
                .succeeded()
                .counts("t"))
        .isEqualTo("4 1 0 0 0 0 4");
    assertThat(project.rows("SELECT id, v FROM t"))
        .containsExactlyInAnyOrder("0|today", "1|second", "2|new", "3|it's <&${x};");
  }
}
