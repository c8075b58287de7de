package dev.howdah.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import dev.howdah.testing.Scratch;
import dev.howdah.testing.SharedLake;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A workflow in schema 0.2, written for a cluster that is not there. */
class HandWrittenIT {
  private final Path folder = Scratch.newFolder("old workflow-");
  private final Path lake = SharedLake.folder();
  private final String url =
      "jdbc:h2:mem:" + folder.getFileName().toString().replace(' ', '_') + ";DB_CLOSE_DELAY=-1";

  @BeforeEach
  void copyTheWorkflowAndFillItsSource() throws Exception {
    PathUtils.copyDirectory(Path.of("src/test/resources/dev/howdah/cli/old-workflow"), folder);
    try (Connection source = DriverManager.getConnection(url, "etl", "opensesame");
        Statement statement = source.createStatement()) {
      statement.execute(
          """
          CREATE TABLE orders (id INT PRIMARY KEY, customer INT, amount INT);
          CREATE TABLE customers (id INT PRIMARY KEY, name VARCHAR(9));
          INSERT INTO orders VALUES (1, 1, 10), (2, 2, 7), (3, 1, 4), (4, 2, 30);
          INSERT INTO customers VALUES (1, 'north'), (2, 'south')""");
    }
  }

  @Test
  void itRunsUnchangedWithTheRightRows() throws Exception {
    assertThat(run("-Dday=2026-03-02").succeeded().err())
        .contains("import-orders: done", "total: done", "publish/tell: done");
    run("-Dday=2026-03-03", "-Dleast=1").succeeded();

    assertThat(rows("SELECT day, name, total FROM old_mart.totals"))
        .containsExactlyInAnyOrder(
            "2026-03-02|north|10",
            "2026-03-02|south|37",
            "2026-03-03|north|14",
            "2026-03-03|south|37");
    assertThat(rows("SELECT * FROM old_mart.best")).containsExactly("south");
    assertThat(lake.resolve("files/tmp/howdah-old-done-2026-03-03")).exists();
    assertThat(lake.resolve("files/tmp/howdah-old-pig-ran")).exists();
    assertThat(lake.resolve("logs/emails.log")).content().contains("Subject: Totals of 2026-03-02");
    try (Stream<Path> files = Files.walk(lake)) {
      assertThat(
              files
                  .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                  .filter(file -> !file.toString().endsWith(".jar")))
          .allSatisfy(
              file ->
                  assertThat(Files.readString(file, ISO_8859_1).contains("opensesame"))
                      .as(file.toString())
                      .isFalse());
    }
  }

  @Test
  void aFailedStepGivesItsOwnErrorAndTheKillMessage() throws Exception {
    Files.writeString(folder.resolve("load.q"), "SELECT * FROM no_such_table");
    Outcome run = run("-Dday=2026-03-02");
    assertThat(run.failureOf("load")).contains("no_such_table");
    assertThat(run.err()).contains("The workflow orders failed at fail: load went wrong");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "--driver Acme"})
  void aDriverComesFromTheWorkflowsLibFolder(String option) throws Exception {
    Files.writeString(
        folder.resolve("workflow.xml"),
        """
        <workflow-app xmlns="uri:oozie:workflow:1.0" name="acme">
          <start to="import"/>
          <action name="import">
            <sqoop xmlns="uri:oozie:sqoop-action:1.0">
              <command>import --connect %s %s --username etl --password opensesame --table customers -m 1
                --target-dir /acme --delete-target-dir</command>
            </sqoop>
            <ok to="end"/><error to="fail"/>
          </action>
          <kill name="fail"><message>failed</message></kill><end name="end"/>
        </workflow-app>"""
            .formatted(url.replace(":h2:", ":acme:"), option));
    assertThat(run().failureOf("import")).contains("in the lib folder of a workflow");

    AcmeDriver.writeJar(Files.createDirectory(folder.resolve("lib")).resolve("acme.jar"));
    run().succeeded();
    assertThat(lake.resolve("files/acme/part-m-00000")).hasContent("1,north\n2,south");
  }

  @Test
  void anEarlierApplicationsFilesAreGoneAndTheUsersLinksStay() throws Exception {
    Path earlier = Scratch.newFolder("earlier-");
    PathUtils.copyDirectory(folder, earlier);
    Outcome.of("run", earlier.toString(), "--lake", lake.toString(), "-Ddb=" + url);
    Path home = lake.resolve("files/user/" + System.getProperty("user.name") + "/orders/app");
    assertThat(home.resolve("total.pig")).isSymbolicLink();
    Path own =
        Files.createSymbolicLink(home.resolve("own"), earlier.resolve("load.q").toAbsolutePath());

    Files.delete(folder.resolve("total.pig"));
    assertThat(run("-Dday=2026-03-02").failureOf("total")).contains("total.pig does not exist");
    assertThat(own).isSymbolicLink();
  }

  @Test
  void aMissingInputIsNamedByItsPlaceOnDisk() throws Exception {
    Files.writeString(
        folder.resolve("total.pig"), "rows = LOAD '/absent'; STORE rows INTO '/never';");
    assertThat(run("-Dday=2026-03-02").failureOf("total"))
        .contains(lake.resolve("files/absent").toString());
  }

  @Test
  void propertiesAreUtf8AsForOozie() throws Exception {
    Path file = Files.writeString(folder.resolve("job.properties"), "\uFEFFcity=Zürich\r\n");
    Files.writeString(
        folder.resolve("workflow.xml"),
        """
        <workflow-app xmlns="uri:oozie:workflow:0.2" name="cities">
          <start to="fail"/><kill name="fail"><message>no sales in ${city}</message></kill><end name="end"/>
        </workflow-app>""");
    assertThat(run().err()).contains("no sales in Zürich");
    Files.writeString(file, "city=Zürich", ISO_8859_1);
    assertThat(run().err()).contains(file + " is not UTF-8");
  }

  @Test
  void aPropertyThatOnlyACoordinatorGivesIsNamed() {
    Outcome run = run();
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("variable [day] cannot be resolved");
  }

  @ParameterizedTest
  @ValueSource(strings = {"${wf:appPath()}", "${nameNode}/user/${wf:user()}/orders/app"})
  void otherActionsAreRefusedByNameBeforeAnythingStarts(String home) throws Exception {
    Path caller = folder.resolve("workflow.xml");
    Files.writeString(
        caller, Files.readString(caller).replace("${wf:appPath()}/publish", home + "/publish"));
    Path called = folder.resolve("publish/workflow.xml");
    Files.writeString(
        called,
        Files.readString(called)
            .replaceFirst(
                "<fs>.*</fs>",
                "<shell xmlns='uri:oozie:shell-action:0.1'><exec>true</exec></shell>"));
    Outcome run = Outcome.of("run", folder.toString());
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err())
        .contains(called + ":16: error: mark is a shell action", "Nothing was run");
    assertThat(folder.resolve(".howdah")).doesNotExist();
  }

  private Outcome run(String... properties) {
    return Outcome.of(
        Stream.concat(
                Stream.of("run", folder.toString(), "--lake", lake.toString(), "-Ddb=" + url),
                Stream.of(properties))
            .toArray(String[]::new));
  }

  private List<String> rows(String sql) throws IOException {
    return Project.parseRows(
        Outcome.of("query", "--lake", lake.toString(), "--format", "jsonl", sql).succeeded().out());
  }
}
