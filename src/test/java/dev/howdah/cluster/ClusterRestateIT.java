package dev.howdah.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Project;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Both forms of restate, in an environment whose loads go through their retries. */
@Tag("full")
@Tag("cluster")
class ClusterRestateIT {
  @Test
  void aKeyIsCorrectedAndADayIsReadAgain() throws Exception {
    TestCluster.shared();
    Project local =
        ClusterProjects.named("restated")
            .sql(
                """
                CREATE TABLE t (code VARCHAR(9) PRIMARY KEY, n INT, changed TIMESTAMP);
                INSERT INTO t VALUES ('é''s', 1, '2022-03-01 12:00:00'), ('b', 1, '2022-03-02 12:00:00'), ('c', 1, '2022-03-09 12:00:00')""")
            .tables(
                """
                versions: {kind: scd2, from: db.t, changed_at: changed}
                facts: {kind: fact, from: db.t, changed_at: changed, event_time: changed}""");
    Project project =
        ClusterProjects.onCluster(local, "retries: 1\n" + ClusterProjects.h2Access(local));
    project.command("run").succeeded();
    project.sql("UPDATE t SET n = 2 WHERE code <> 'c'");

    project.command("restate", "versions", "--key", "é's", "--from", "1900-01-01").succeeded();
    project.command("restate", "facts", "--from", "2022-03-02", "--to", "2022-03-02").succeeded();

    assertThat(project.rows("SELECT code, n FROM versions WHERE versions_key > 0"))
        .containsExactlyInAnyOrder("é's|2", "b|1", "c|1");
    assertThat(project.rows("SELECT code, n FROM facts"))
        .containsExactlyInAnyOrder("é's|1", "b|2", "c|1");
  }
}
