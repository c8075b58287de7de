package dev.howdah.dataloss;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Project;
import java.util.List;
import org.junit.jupiter.api.Test;

class DroppedColumnIT {
  @Test
  void renamedColumnKeepsItsStoredValuesAndPlanShowsItsReaders() throws Exception {
    Project project =
        new Project("dropped_column")
            .sql(
                """
                CREATE TABLE t (id INT PRIMARY KEY, amount INT, sold DATE, changed TIMESTAMP);
                INSERT INTO t VALUES (1, 10, '2026-01-01', '2026-01-01'), (2, 20, '2026-01-01', '2026-01-01')""")
            .tables(
                """
                newest: {kind: scd1, from: db.t, changed_at: changed}
                logged: {kind: scd1, from: db.t, changed_at: changed, merge: append, deletes: apply}
                keyless: {kind: copy, from: db.t, exclude: id}
                sales: {kind: fact, from: db.t, changed_at: changed, event_time: sold}
                revenue: {kind: sql, query: "SELECT sum(amount) AS total FROM sales"}
                volume: {kind: sql, query: "SELECT count(*) AS n FROM sales"}""");
    project.run("2026-01-02T00:00Z").succeeded();
    project
        .sql(
            """
            ALTER TABLE t ALTER COLUMN amount RENAME TO amount_eur;
            UPDATE t SET sold = '2026-01-02', changed = '2026-01-02' WHERE id = 2;
            INSERT INTO t VALUES (3, 30, '2026-01-02', '2026-01-02')""")
        .edit("exclude: id}", "exclude: [id, amount_eur]}")
        .sync();

    String plan = project.command("plan").succeeded().out();
    project.run("2026-01-03T00:00Z").succeeded();

    for (String table : List.of("newest", "logged", "sales")) {
      assertThat(project.rows("SELECT id, amount, amount_eur FROM " + table))
          .as(table)
          .containsExactlyInAnyOrder("1|10|10", "2|20|20", "3|NULL|30");
    }
    assertThat(project.rows("SELECT amount FROM keyless WHERE sold = '2026-01-01'"))
        .containsExactly("10");
    assertThat(project.rows("SELECT total FROM revenue")).containsExactly("30");
    assertThat(plan)
        .contains(
            "- column amount is dropped from the source: stored values stay, and new rows have NULL. Used by: revenue\n");
    assertThat(project.command("plan").succeeded().out()).contains("No table changes.");
  }
}
