package dev.howdah.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.job.TableResult;
import dev.howdah.model.Environment;
import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import dev.howdah.testing.SharedLake;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** How a run reports on the systems that it tells of its loads: exports' databases, and Impala. */
class NeighboursIT {
  private static final String AT = "2026-03-01T00:00Z";

  @Test
  void aFailedExportIsReportedAndStopsNothingElse() throws Exception {
    Project project =
        new Project("reported_exports")
            .sql(
                """
                CREATE TABLE car (id INT PRIMARY KEY, make VARCHAR);
                INSERT INTO car VALUES (1, 'Saab');
                CREATE TABLE sale (id INT PRIMARY KEY, sold DATE);
                INSERT INTO sale VALUES (1, '2026-02-01'), (2, NULL);
                CREATE TABLE out_car (id INT PRIMARY KEY);
                INSERT INTO out_car VALUES (7);
                CREATE TABLE daily (event_date DATE, n INT);
                CREATE SCHEMA mart;
                CREATE TABLE mart.sale (id INT, sold DATE, event_date DATE)""")
            .tables(
                """
                car: {kind: scd1, from: db.car, surrogate_key: car_key, checks: [{sql: id > 1}]}
                sale: {kind: fact, from: db.sale, event_time: sold}
                daily: {kind: sql, needs: sale, query: "SELECT event_date, count(*) n FROM sale GROUP BY event_date"}""");
    project.addExports(
        """
        car: {to: db.out_car, columns: id}
        sale: {to: db.mart.sale, key: id}
        daily: {to: db.daily, key: event_date}""");

    Outcome first = project.run(AT, "--exports");

    assertThat(first.failureOf("export of car")).endsWith("failed: car did not load");
    assertThat(first.counts("export of car")).isEqualTo("failed");
    assertThat(first.err())
        .contains("export of sale: done in", "1 table did not load. 1 export failed.");
    assertThat(value(project, "SELECT LISTAGG(id) FROM out_car")).isEqualTo("7");
    assertThat(value(project, "SELECT ARRAY_AGG(event_date ORDER BY id) FROM mart.sale"))
        .isEqualTo("[2026-02-01, null]");

    project.edit("id > 1", "id > 0").sql("ALTER TABLE mart.sale DROP COLUMN sold");
    List<TableResult> second =
        AlteredRun.of(project, AT, watched(1, Optional.empty()), (path, text) -> text);

    assertThat(second)
        .filteredOn(TableResult.Failure.class::isInstance)
        .containsExactly(
            new TableResult.ExportFailed(
                "sale", "step move-rows: the table mart.sale has no column sold."));
    assertThat(value(project, "SELECT LISTAGG(id) FROM out_car")).isEqualTo("1");
    assertThat(value(project, "SELECT ARRAY_AGG(event_date ORDER BY event_date) FROM daily"))
        .isEqualTo("[null, 2026-02-01]");
    assertThat(emails())
        .contains(
            "reported_exports did not load: export-sale\n\n"
                + "export-sale: the database did not take its rows into the target. ");
    assertThat(project.command("status").succeeded().out())
        .containsPattern("export of car +replace +1 .* ok")
        .containsPattern("export of sale +upsert .* failed: .* has no column sold");

    project.sql("DELETE FROM car").edit("kind: scd1", "kind: scd1, deletes: apply");
    project.run(AT, "--only", "car").succeeded();
    assertThat(
            project
                .run(AT, "--exports", "--only", "export-car")
                .succeeded()
                .counts("export of car"))
        .isEqualTo("0");
    assertThat(value(project, "SELECT count(*) FROM out_car")).isEqualTo("0");
  }

  /** The embedded Hive gets every hive2 action, and refuses Impala's statements. */
  @Test
  void aFailedRefreshWarnsUntilOneSucceeds() throws Exception {
    Project project =
        new Project("stale_impala")
            .sql("CREATE TABLE car (id INT PRIMARY KEY); INSERT INTO car VALUES (1)")
            .tables("car: {kind: copy, from: db.car}")
            .sync();
    UnaryOperator<Environment> withImpala = watched(0, Optional.of("jdbc:hive2://"));

    TableResult refused = AlteredRun.of(project, AT, withImpala, (path, text) -> text).get(0);

    assertThat(RunPrinter.staleImpala(refused).orElseThrow())
        .startsWith("car: warning: Impala was not refreshed: ")
        .contains("INVALIDATE");
    assertThat(project.rows("SELECT id FROM car")).containsExactly("1");
    assertThat(emails()).contains("stale_impala did not refresh Impala: car");
    assertThat(project.command("status").out()).contains("loaded, but Impala was not refreshed");

    AlteredRun.of(
        project,
        AT,
        withImpala,
        (path, text) -> text.replaceAll("(?m)^(INVALIDATE METADATA|REFRESH)", "DESCRIBE"));

    assertThat(project.command("status").out()).endsWith(" ok\n");
  }

  private static UnaryOperator<Environment> watched(int retries, Optional<String> impala) {
    return local ->
        new Environment(
            local.name(),
            local.platform(),
            local.services(),
            local.root(),
            List.of("team@example.com"),
            local.queue(),
            local.properties(),
            retries,
            local.hivePrincipal(),
            impala,
            local.sources(),
            local.systems());
  }

  private static String emails() throws IOException {
    return Files.readString(SharedLake.folder().resolve("logs/emails.log"));
  }

  private static String value(Project project, String query) throws SQLException {
    try (Connection source = project.source();
        Statement statement = source.createStatement();
        ResultSet result = statement.executeQuery(query)) {
      result.next();
      return result.getString(1);
    }
  }
}
