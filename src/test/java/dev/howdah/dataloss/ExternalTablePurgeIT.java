package dev.howdah.dataloss;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Launcher;
import dev.howdah.testing.Project;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ExternalTablePurgeIT {
  private static final String SOURCE =
      "CREATE TABLE t (id INT PRIMARY KEY, v INT); INSERT INTO t VALUES (1, 1), (2, -1)";
  private static final String TABLES =
      """
      versions: {kind: scd2, from: db.t, checks: {sql: v > 0, on_fail: reject}}
      logged: {kind: scd1, from: db.t, merge: append}""";
  private static final String NEW_COLUMN = "DELETE FROM t; ALTER TABLE t ADD colour VARCHAR(9)";
  private static final String COUNTS =
      """
      SELECT * FROM (SELECT count(id) a FROM versions) v, (SELECT count(*) b FROM versions_rejects) r,
        (SELECT count(*) c FROM logged) l""";

  @Test
  @Tag("full")
  void serverThatPurgesByDefaultDeletesNoFile() throws Exception {
    Project project = new Project("purge_default", List.of()).sql(SOURCE).tables(TABLES);
    runPurging(project, "run", "model.yaml");
    project.sql(NEW_COLUMN).sync();
    runPurging(project, "run", "model.yaml");
    runPurging(project, "query", "model.yaml", "DROP TABLE versions");
    runPurging(project, "run", "model.yaml");

    assertThat(
            Project.parseRows(
                runPurging(project, "query", "model.yaml", COUNTS, "--format", "jsonl")))
        .containsExactly("1|1|2");
  }

  @Test
  void tablesThatWereCreatedWithPurgeAreRedefinedWithTheirFiles() throws Exception {
    Project project = new Project("purge_property").sql(SOURCE).tables(TABLES);
    project.command("run").succeeded();
    for (String table : List.of("versions", "versions_rejects", "howdah_log_logged")) {
      project
          .command(
              "query",
              "ALTER TABLE " + table + " SET TBLPROPERTIES ('external.table.purge'='true')")
          .succeeded();
    }

    project.sql(NEW_COLUMN).sync().command("run").succeeded();

    assertThat(project.rows(COUNTS)).containsExactly("1|1|2");
  }

  private static String runPurging(Project project, String... arguments) throws Exception {
    return Launcher.run(
            project.folder(), List.of("-Dhive.external.table.purge.default=true"), arguments)
        .succeeded()
        .out();
  }
}
