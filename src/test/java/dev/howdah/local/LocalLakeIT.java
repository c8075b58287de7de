package dev.howdah.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.howdah.testing.SharedLake;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.StringJoiner;
import java.util.UUID;
import org.apache.hadoop.fs.Path;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.WorkflowJob;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(180)
class LocalLakeIT {
  private static final String ONE_ACTION =
      """
      <workflow-app xmlns="uri:oozie:workflow:0.5" name="one-action">
        <start to="work"/>
        <action name="work">%s<ok to="end"/><error to="fail"/></action>
        <kill name="fail"><message>failed</message></kill>
        <end name="end"/>
      </workflow-app>
      """;
  private static final String CLUSTER =
      "<job-tracker>local</job-tracker><name-node>${nameNode}</name-node>";
  private static final String HIVE =
      "<hive2 xmlns='uri:oozie:hive2-action:0.1'>"
          + CLUSTER
          + "<jdbc-url>jdbc:hive2://</jdbc-url>"
          + "<script>script</script><param>data=${data}</param></hive2>";
  private static final String PIG =
      "<pig>" + CLUSTER + "<script>script</script><param>data=${data}</param></pig>";

  private final String data = LocalLake.NAME_NODE + "/engine-test/" + UUID.randomUUID();
  private LocalLake lake;

  @BeforeEach
  void open() throws IOException {
    lake = LocalLake.open(SharedLake.folder());
    lake.warmUp();
  }

  @AfterEach
  void close() throws IOException {
    lake.close();
  }

  @Test
  void runsEveryKindOfAction() throws Exception {
    String source = "jdbc:h2:mem:engine_shop";
    Path application = new Path(LocalLakeIT.class.getResource("app").toURI());
    lake.fileSystem().copyFromLocalFile(application, new Path(data, "app"));
    WorkflowJob job;
    try (Connection h2 = DriverManager.getConnection(source);
        Statement statement = h2.createStatement()) {
      statement.execute(
          """
          CREATE TABLE sales (id INT, product INT, sold_at VARCHAR);
          INSERT INTO sales VALUES (1, 1, '1582-10-10 00:00:00'),
            (2, 2, '2024-03-10 02:30:00.123456'), (3, 9, '9999-12-31 00:00:00')
          """);
      job = await(submit(data + "/app/main", Map.of("app", data + "/app", "source", source)));
    }

    assertThat(job.getStatus())
        .as(() -> lake.causeOf(action(job, "load")))
        .isEqualTo(WorkflowJob.Status.SUCCEEDED);
    assertThat(
            rows(
                "SELECT id, name, CAST(sold_at AS STRING), CAST(sold_on AS STRING), recency"
                    + " FROM engine_shop.sales ORDER BY id"))
        .containsExactly(
            "1|tea; green|1582-10-10 00:00:00|1582-10-10|3",
            "2|café|2024-03-10 02:30:00.123456|2024-03-10|2",
            "3|null|9999-12-31 00:00:00|9999-12-31|1");
    assertThat(onDisk("count/000000_0")).hasContent("3");
    assertThat(onDisk("archived/part-m-00001.avro")).exists();
    assertThat(onDisk("empty")).isEmptyDirectory();
    assertThat(lake.causeOf(action(job, "broken")))
        .isEqualTo("move, source path [" + data + "/absent] does not exist");
    assertThat(SharedLake.folder().resolve("logs/emails.log"))
        .content()
        .contains("To: team@example.com\nSubject: broken failed\n\nSee the log.");
    assertThat(lake.oozie().getJobInfo(action(job, "load").getExternalId()).getAppName())
        .isEqualTo("load");
  }

  @Test
  void everyHiveActionHasASessionOfItsOwn() throws Exception {
    String script =
        """
        SELECT assert_true('${hiveconf:hive.cbo.enable}' = 'true');
        SELECT assert_true(current_database() = 'default');
        CREATE TEMPORARY TABLE engine_session (n INT);
        SET hive.cbo.enable=false;
        SET hivevar:mine=1;
        SELECT assert_true(${mine} = 1);
        CREATE DATABASE IF NOT EXISTS engine_other;
        USE engine_other;
        """;
    succeed(HIVE, script);
    succeed(HIVE, script);

    assertThat(failureOf(HIVE, "SELECT '${mine}'"))
        .isEqualTo("The script uses ${mine}, which no <param> sets.");
  }

  @Test
  void writesAndFindsHundredsOfPartitions() throws Exception {
    succeed(
        HIVE,
        """
        SET hive.exec.max.dynamic.partitions.pernode=1000;
        CREATE EXTERNAL TABLE engine_written (n INT) PARTITIONED BY (part STRING)
        STORED AS PARQUET LOCATION '${data}/parts';
        INSERT OVERWRITE TABLE engine_written PARTITION (part)
        SELECT n, concat('p', n) FROM (SELECT posexplode(split(space(199), ' ')) AS (n, s)) t;
        CREATE EXTERNAL TABLE engine_found LIKE engine_written LOCATION '${data}/parts';
        MSCK REPAIR TABLE engine_found;
        """);

    assertThat(rows("SELECT count(DISTINCT part), sum(n) FROM engine_found"))
        .containsExactly("200|19900");
  }

  @Test
  void loadDataMovesTheFile() throws Exception {
    write("incoming/rows", "7\n");
    Object identity = identityOf("incoming/rows");

    succeed(
        HIVE,
        """
        CREATE EXTERNAL TABLE engine_loaded (n INT) LOCATION '${data}/loaded';
        LOAD DATA INPATH '${data}/incoming' INTO TABLE engine_loaded;
        """);

    assertThat(rows("SELECT n FROM engine_loaded")).containsExactly("7");
    assertThat(identityOf("loaded/rows")).isEqualTo(identity);
  }

  @Test
  void answersAdHocQueries() throws Exception {
    rows("CREATE EXTERNAL TABLE engine_orc (k INT, t TIMESTAMP, d DATE) STORED AS ORC");
    rows(
        "INSERT INTO engine_orc VALUES (1, '1582-10-10 00:00:00', '1582-10-10'),"
            + " (1, '2024-01-10 02:30:00', NULL), (2, NULL, NULL)");
    rows("CREATE VIEW engine_view AS SELECT k, count(*) AS n FROM engine_orc GROUP BY k");

    assertThat(
            rows(
                "SELECT o.k, v.n, CAST(min(t) AS STRING), CAST(min(d) AS STRING)"
                    + " FROM engine_orc o JOIN engine_view v ON o.k = v.k"
                    + " GROUP BY o.k, v.n ORDER BY v.n DESC LIMIT 1"))
        .containsExactly("1|2|1582-10-10 00:00:00|1582-10-10");
    assertThat(rows("SHOW TABLES")).contains("engine_orc", "engine_view");
    assertThat(rows("DESCRIBE engine_view")).containsExactly("k|int|", "n|bigint|");
    assertThat(rows("DESCRIBE FORMATTED engine_orc"))
        .anyMatch(row -> row.contains("|lake://local/warehouse/engine_orc|"));
  }

  @Test
  void tellsWhyHiveFailed() throws Exception {
    assertThat(failureOf(HIVE, "SELECT * FROM engine_absent"))
        .isEqualTo("Line 1:14 Table not found 'engine_absent'");
    assertThat(
            failureOf(
                HIVE, "SELECT assert_true(count(*) = 0) FROM (SELECT explode(array(1, 2)) AS n) t"))
        .isEqualTo("ASSERT_TRUE(): assertion failed.");
  }

  @Test
  void tellsWhyPigFailed() throws Exception {
    assertThat(failureOf(PIG, "a = LOAD '$data/absent'; STORE a INTO '$data/out';"))
        .isEqualTo("Input path does not exist: " + data + "/absent");
    assertThat(failureOf(PIG, "a = LOAD '$unset';")).isEqualTo("Undefined parameter : unset");
    write("numbers", "1\n");
    assertThat(
            failureOf(
                PIG,
                "a = LOAD '$data/numbers' AS (n: int); ASSERT a BY n > 1, 'too small';"
                    + " STORE a INTO '$data/checked';"))
        .contains("too small");
  }

  @Test
  void aSubWorkflowFailsWithTheCauseInsideIt() throws Exception {
    write("child/workflow.xml", ONE_ACTION.formatted(HIVE));
    write("child/script", "USE engine_nowhere");

    assertThat(
            failureOf(
                "<sub-workflow><app-path>${data}/child</app-path>"
                    + "<propagate-configuration/></sub-workflow>",
                ""))
        .isEqualTo("Database does not exist: engine_nowhere");
  }

  @Test
  void aKillStopsTheScriptAndLeavesHiveUsable() throws Exception {
    String id =
        start(
            HIVE,
            "CREATE EXTERNAL TABLE engine_begun (n INT) LOCATION '${data}/begun';"
                + "INSERT INTO engine_begun VALUES (1);".repeat(50)
                + "CREATE TABLE engine_never (n INT);");
    while (Files.notExists(onDisk("begun/000000_0"))) {
      Thread.sleep(20);
    }

    lake.oozie().kill(id);

    assertThat(await(id).getStatus()).isEqualTo(WorkflowJob.Status.KILLED);
    succeed(HIVE, "SELECT assert_true(count(*) BETWEEN 1 AND 49) FROM engine_begun");
    assertThat(rows("SHOW TABLES")).doesNotContain("engine_never");
  }

  @Test
  void aClosedSessionLeavesNoThreadBehind() throws Exception {
    int sessions = 10;
    rows("SHOW TABLES");
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    for (int session = 0; session < sessions; session++) {
      lake.hive().close();
    }
    assertThat(Thread.getAllStackTraces().keySet())
        .filteredOn(thread -> !before.contains(thread))
        .hasSizeLessThan(sessions);
  }

  @Test
  void refusesASecondUser() {
    assertThatIOException()
        .isThrownBy(() -> LocalLake.open(SharedLake.folder()))
        .withMessageStartingWith("Another howdah command is using the lake");
  }

  private void succeed(String action, String script) throws Exception {
    WorkflowJob job = await(start(action, script));
    assertThat(job.getStatus())
        .as(() -> lake.causeOf(action(job, "work")))
        .isEqualTo(WorkflowJob.Status.SUCCEEDED);
  }

  private String failureOf(String action, String script) throws Exception {
    WorkflowJob job = await(start(action, script));
    assertThat(action(job, "work").getTransition()).isEqualTo("fail");
    return lake.causeOf(action(job, "work"));
  }

  private String start(String action, String script) throws Exception {
    write("one/workflow.xml", ONE_ACTION.formatted(action));
    write("one/script", script);
    return submit(data + "/one", Map.of());
  }

  private String submit(String application, Map<String, String> more) throws Exception {
    Properties properties = new Properties();
    properties.setProperty(OozieClient.APP_PATH, application);
    properties.setProperty(OozieClient.USER_NAME, System.getProperty("user.name"));
    properties.setProperty(OozieClient.USE_SYSTEM_LIBPATH, "true");
    properties.setProperty("nameNode", LocalLake.NAME_NODE);
    properties.setProperty("resourceManager", "local");
    properties.setProperty("data", data);
    properties.putAll(more);
    return lake.oozie().run(properties);
  }

  private WorkflowJob await(String id) throws Exception {
    while (lake.oozie().getJobInfo(id).getStatus() == WorkflowJob.Status.RUNNING) {
      Thread.sleep(50);
    }
    return lake.oozie().getJobInfo(id);
  }

  private static WorkflowAction action(WorkflowJob job, String name) {
    return job.getActions().stream()
        .filter(action -> action.getName().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private List<String> rows(String sql) throws SQLException {
    List<String> rows = new ArrayList<>();
    try (Connection hive = lake.hive();
        Statement statement = hive.createStatement()) {
      if (statement.execute(sql)) {
        ResultSet result = statement.getResultSet();
        while (result.next()) {
          StringJoiner row = new StringJoiner("|");
          for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
            row.add(result.getString(column));
          }
          rows.add(row.toString());
        }
      }
    }
    return rows;
  }

  private void write(String name, String text) throws IOException {
    try (OutputStream out = lake.fileSystem().create(new Path(data, name))) {
      out.write(text.getBytes(UTF_8));
    }
  }

  private java.nio.file.Path onDisk(String name) {
    return SharedLake.folder().resolve("files" + new Path(data, name).toUri().getPath());
  }

  private Object identityOf(String name) throws IOException {
    return Files.readAttributes(onDisk(name), BasicFileAttributes.class).fileKey();
  }
}
