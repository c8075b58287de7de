package dev.howdah.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import dev.howdah.testing.SharedLake;
import org.junit.jupiter.api.Test;

/** Changes of the source's columns, of the model, and of the tables in Hive. */
class ChangedModelsIT {
  private static final String DAY_1 = "2023-01-01T00:00Z";
  private static final String DAY_2 = "2023-01-02T00:00Z";
  private static final String DAY_3 = "2023-01-03T00:00Z";

  @Test
  void columnsAreAddedWidenedAndDroppedInPlace() throws Exception {
    Project project =
        new Project("columns")
            .sql(
                """
                CREATE TABLE t (id INT PRIMARY KEY, n INT, price DECIMAL(5,2), gone VARCHAR(9), changed TIMESTAMP);
                INSERT INTO t VALUES (1, 1, 1.25, 'x', '2022-01-01 00:00:00'), (2, 2, 2.25, 'y', '2022-01-02 00:00:00'), (3, 3, 3.25, 'z', '2022-01-03 00:00:00')""")
            .tables(
                """
                dim: {kind: scd2, from: db.t, changed_at: changed}
                facts: {kind: fact, from: db.t, changed_at: changed, event_time: changed, format: orc, derive: {twice: {type: bigint, sql: n * 2}}}
                """);
    project.run(DAY_1).succeeded();
    project
        .sql(
            """
        ALTER TABLE t ALTER COLUMN n BIGINT;
        ALTER TABLE t ALTER COLUMN price DECIMAL(9,3);
        ALTER TABLE t DROP COLUMN gone;
        ALTER TABLE t ADD colour VARCHAR(9) BEFORE n;
        UPDATE t SET colour = 'red' WHERE id < 3;
        UPDATE t SET n = 5000000000, price = 2.125, changed = '2022-01-04 00:00:00' WHERE id = 2""")
        .sync();

    project.run(DAY_2).succeeded();

    assertThat(
            project.rows(
                "SELECT id, n, price, gone, colour, is_current FROM dim WHERE dim_key > 0"))
        .containsExactlyInAnyOrder(
            "1|1|1.250|x|NULL|true",
            "2|2|2.250|y|NULL|false",
            "2|5000000000|2.125|NULL|red|true",
            "3|3|3.250|z|NULL|true");
    assertThat(project.rows("SELECT id, price, gone, colour, twice FROM facts"))
        .containsExactlyInAnyOrder(
            "1|1.250|x|NULL|2", "2|2.125|y|red|10000000000", "3|3.250|z|NULL|6");

    // Key 3 has been read since the column came, so its NULL is a value, and key 1's is not.
    project.sql("UPDATE t SET colour = 'blue', changed = '2022-01-05 00:00:00' WHERE id = 3");
    project.command("restate", "dim", "--at", DAY_3).succeeded();

    assertThat(project.rows("SELECT id, gone, colour, is_current FROM dim WHERE id IN (1, 3)"))
        .containsExactlyInAnyOrder("1|x|red|true", "3|z|NULL|false", "3|NULL|blue|true");
  }

  @Test
  void whatWouldLoseHistoryIsRefusedUntilARebuild() throws Exception {
    Project project =
        new Project("refusals")
            .sql(
                "CREATE TABLE t (id INT PRIMARY KEY, n BIGINT, note VARCHAR(9)); INSERT INTO t VALUES (1, 1, 'a')")
            .tables(
                """
                narrowed: {kind: scd2, from: db.t}
                reduced: {from: db.t, kind: scd1}
                other: {kind: scd1, key: id, from: db.t}
                shifted: {kind: scd1, from: db.t, format: orc}
                """);
    project.run(DAY_1).succeeded();
    project
        .edit("{kind: scd2, from: db.t}", "{kind: scd2, from: db.t, types: {n: int}}")
        .edit("{from: db.t, kind: scd1}", "{from: db.t, kind: scd1, columns: [id, n]}")
        .edit("{kind: scd1, key: id,", "{kind: scd1, merge: append, key: id,")
        .edit("format: orc", "format: orc, exclude: n")
        .sql("UPDATE t SET n = 2");

    Outcome refused = project.run(DAY_2);

    assertThat(refused.failureOf("narrowed"))
        .contains(
            "column n would change from bigint to int",
            "types: {n: \"bigint\"}",
            "--rebuild narrowed");
    assertThat(refused.failureOf("reduced")).contains("column note", "exclude");
    assertThat(refused.failureOf("shifted")).contains("ORC is read by position");
    assertThat(refused.failureOf("other")).contains("merge: append", "--rebuild other");
    assertThat(project.rows("SELECT * FROM other")).containsExactly("1|1|a");

    project
        .edit(", types: {n: int}", "")
        .edit(", exclude: n}", "}")
        .edit("columns: [id, n]", "exclude: note")
        .run(DAY_2, "--rebuild", "other")
        .succeeded();

    assertThat(project.rows("SELECT n FROM narrowed WHERE id = 1"))
        .containsExactlyInAnyOrder("1", "2");
    assertThat(project.rows("SELECT * FROM reduced")).containsExactly("1|2");
    assertThat(project.rows("SELECT * FROM other")).containsExactly("1|2|a");
    assertThat(SharedLake.folder().resolve("files/refusals/retired"))
        .isDirectoryRecursivelyContaining(file -> file.getParent().endsWith("data"));
  }

  @Test
  void aDroppedTableComesBackAndAStrangersTableIsLeftAlone() throws Exception {
    Project project =
        new Project("catalog")
            .sql(
                "CREATE TABLE t (id INT PRIMARY KEY, sold DATE); INSERT INTO t VALUES (1, '2022-01-01')")
            .tables("facts: {kind: fact, from: db.t, event_time: sold}");
    project.run(DAY_1).succeeded();
    project.command("query", "DROP TABLE facts").succeeded();
    project.command("query", "CREATE TABLE theirs AS SELECT 'precious' AS word").succeeded();
    project
        .sql("DELETE FROM t; INSERT INTO t VALUES (2, '2022-01-01')")
        .edit("tables:\n", "tables:\n  theirs: {kind: copy, from: db.t}\n");

    assertThat(project.run(DAY_2).failureOf("theirs"))
        .contains("Hive has another table of this name");

    assertThat(project.rows("SELECT * FROM theirs")).containsExactly("precious");
    assertThat(project.rows("SELECT id FROM facts")).containsExactlyInAnyOrder("1", "2");
  }
}
