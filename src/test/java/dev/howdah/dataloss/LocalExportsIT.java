package dev.howdah.dataloss;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import dev.howdah.testing.SharedLake;
import org.junit.jupiter.api.Test;

class LocalExportsIT {
  @Test
  void generatedApplicationExportsOnlyWithTheOption() throws Exception {
    Project project = createProject("generated_exports").sync();
    String application = project.folder().resolve("app").toString();
    String lake = SharedLake.folder().toString();
    Outcome.of("generate", project.model().toString(), "--out", application).succeeded();

    Outcome run = Outcome.of("run", application, "--lake", lake).succeeded();

    assertThat(project.rows("SELECT id FROM t")).containsExactly("1");
    assertThat(project.querySource("SELECT id FROM report")).containsExactly("99");
    assertThat(run.err()).contains("export-t: skipped: add --exports");

    String config = application + "/job.properties";
    Outcome.of("run", application + "/workflows/export-t", "--config", config, "--lake", lake)
        .succeeded();
    assertThat(project.querySource("SELECT id FROM report")).containsExactly("99");

    Outcome.of("run", application, "--lake", lake, "--exports").succeeded();
    assertThat(project.querySource("SELECT id FROM report")).containsExactly("1");
  }

  @Test
  void localRunExportsOnlyWithTheOption() throws Exception {
    Project project = createProject("local_exports");

    Outcome run = project.command("run").succeeded();
    project.command("restate", "t").succeeded();
    Outcome alone = project.command("run", "--only", "export-t");

    assertThat(project.querySource("SELECT id FROM report")).containsExactly("99");
    assertThat(run.err()).contains("export of t: skipped: add --exports to write to db.report");
    assertThat(run.out()).doesNotContain("export");
    assertThat(alone.status()).isEqualTo(2);
    assertThat(alone.err()).contains("--exports");
    assertThat(project.command("status").out()).contains("never exported");

    project.command("run", "--exports").succeeded();
    assertThat(project.querySource("SELECT id FROM report")).containsExactly("1");
  }

  private static Project createProject(String name) throws Exception {
    return new Project(name)
        .sql(
            """
                CREATE TABLE t (id INT); INSERT INTO t VALUES (1);
                CREATE TABLE report (id INT); INSERT INTO report VALUES (99)""")
        .tables("t: {kind: copy, from: db.t}")
        .addExports("t: {to: db.report}");
  }
}
