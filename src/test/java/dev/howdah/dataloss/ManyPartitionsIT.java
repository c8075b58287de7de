package dev.howdah.dataloss;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Launcher;
import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** In processes of their own, so that the shared lake's metastore stays small. */
@Tag("full")
class ManyPartitionsIT {
  private final Project project = new Project("many_partitions", List.of());

  @Test
  void factWithTenThousandDaysLoadsAndSoDoesItsNextDay() throws Exception {
    project
        .sql(
            """
            CREATE TABLE t (id INT PRIMARY KEY, sold DATE, changed TIMESTAMP);
            INSERT INTO t SELECT x, DATEADD(DAY, x, DATE '1995-01-01'), DATEADD(DAY, x, DATE '1995-01-01')
            FROM system_range(1, 10000) r(x)""")
        .tables("sales: {kind: fact, from: db.t, changed_at: changed, event_time: sold}");
    assertThat(runCommand("run", "model.yaml").counts("sales"))
        .isEqualTo("10000 10000 0 0 0 0 10000");

    project.sql(
        """
        INSERT INTO t VALUES (10001, '2026-01-01', '2026-01-01');
        UPDATE t SET sold = '2026-01-01', changed = '2026-01-01' WHERE id = 5""");
    runCommand("run", "model.yaml");

    String rows =
        runCommand("query", "model.yaml", "SELECT id, event_date FROM sales", "--format", "jsonl")
            .out();
    assertThat(Project.parseRows(rows).stream().sorted().toList())
        .isEqualTo(project.querySource("SELECT id, sold FROM t").stream().sorted().toList());
  }

  private Outcome runCommand(String... arguments) throws Exception {
    List<String> options = List.of("@" + Path.of("config/rows.options").toAbsolutePath());
    return Launcher.run(project.folder(), options, arguments).succeeded();
  }
}
