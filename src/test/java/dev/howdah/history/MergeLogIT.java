package dev.howdah.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Project;
import dev.howdah.testing.SharedLake;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class MergeLogIT {
  @Test
  void changesAreAppendedUntilTheLogHasDoubled() throws Exception {
    Project project =
        new Project("merge_log")
            .sql(
                "CREATE TABLE t (id INT PRIMARY KEY, v INT); INSERT INTO t SELECT x, 0 FROM system_range(1, 10) r(x)")
            .tables("t: {kind: scd1, from: db.t, merge: append, deletes: apply}");
    project.run("2023-01-01T00:00Z").succeeded();
    Path base = SharedLake.folder().resolve("files/merge_log/tables/t/data/000000_0");
    Object written = Files.getLastModifiedTime(base);

    project
        .sql("UPDATE t SET v = 1 WHERE id = 1; DELETE FROM t WHERE id = 2")
        .run("2023-01-02T00:00Z")
        .succeeded();
    assertThat(project.rows("SELECT id FROM howdah_log_t")).hasSize(12);
    project.sql("UPDATE t SET v = v + 1").run("2023-01-03T00:00Z").succeeded();
    assertThat(project.rows("SELECT id FROM howdah_log_t")).hasSize(21);
    assertThat(Files.getLastModifiedTime(base)).isEqualTo(written);

    project.sql("DELETE FROM t WHERE id > 3").run("2023-01-04T00:00Z").succeeded();

    assertThat(project.rows("SELECT id, v FROM howdah_log_t"))
        .containsExactlyInAnyOrder("1|2", "3|1");
    assertThat(project.rows("SELECT * FROM t")).containsExactlyInAnyOrder("1|2", "3|1");
  }
}
