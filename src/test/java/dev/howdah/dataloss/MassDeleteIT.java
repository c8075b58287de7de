package dev.howdah.dataloss;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class MassDeleteIT {
  private static final String DAY_1 = "2026-01-02T00:00Z";
  private static final String DAY_2 = "2026-01-03T00:00Z";

  @Test
  void truncatedSourceEmptiesNoTableFactOrTarget() throws Exception {
    Project project =
        new Project("truncated")
            .sql(
                """
                CREATE TABLE car (id INT PRIMARY KEY, price INT); INSERT INTO car VALUES (1, 10), (2, 20);
                CREATE TABLE sale (id INT PRIMARY KEY, car INT, sold DATE); INSERT INTO sale VALUES (1, 2, '2026-01-01');
                CREATE TABLE report (id INT, price INT)""")
            .tables(
                """
                car: {kind: copy, from: db.car}
                rate: {kind: file, path: rates.csv}
                sale: {kind: fact, from: db.sale, event_time: sold, lookups: {c: {dimension: car, by: car, take: {price: price}}}}""")
            .addExports("car: {to: db.report}");
    Path rates =
        Files.writeString(project.folder().resolve("rates.csv"), "code,rate\nEUR,1\nGBP,2\n");
    project.run(DAY_1, "--exports").succeeded();
    project.sql("TRUNCATE TABLE car");
    Files.writeString(rates, "code,rate\n");

    Outcome run = project.run(DAY_2, "--exports");

    assertThat(project.rows("SELECT id FROM car")).hasSize(2);
    assertThat(project.rows("SELECT code FROM rate")).hasSize(2);
    assertThat(project.rows("SELECT price FROM sale")).containsExactly("20");
    assertThat(project.querySource("SELECT id FROM report")).hasSize(2);
    assertThat(run.failureOf("car"))
        .contains("2 of 2 keys", "--allow-mass-delete", "allow_mass_delete: true");
    assertThat(run.failureOf("rate")).contains("2 of 2 rows");

    project.run(DAY_2, "--exports", "--allow-mass-delete").succeeded();
    assertThat(project.rows("SELECT id FROM car")).isEmpty();
    assertThat(project.querySource("SELECT id FROM report")).isEmpty();
  }

  @Test
  void martMayChangeEveryRowButLosesMostOnlyIfExempt() throws Exception {
    Project project =
        new Project("shrinking")
            .sql(
                """
                CREATE TABLE t AS SELECT x id, 1 v FROM system_range(1, 300) r(x);
                CREATE TABLE report (id INT, v INT)""")
            .tables(
                """
                queue: {kind: copy, from: db.t, allow_mass_delete: true}
                mart: {kind: sql, query: "SELECT id, v FROM queue"}""")
            .addExports("queue: {to: db.report}");
    project.run(DAY_1, "--exports").succeeded();
    project.sql("UPDATE t SET v = 2").run(DAY_1).succeeded();

    Outcome run = project.sql("DELETE FROM t WHERE id > 10").run(DAY_2, "--exports");

    assertThat(run.failureOf("mart")).contains("290 of 300 rows");
    assertThat(run.failureOf("export of queue")).contains("from 300 to 10 rows");
    assertThat(project.rows("SELECT count(*) FROM queue")).containsExactly("10");
    assertThat(project.rows("SELECT count(*), min(v) FROM mart")).containsExactly("300|2");
    assertThat(project.querySource("SELECT id FROM report")).hasSize(300);

    project.edit("to: db.report", "to: db.report, allow_mass_delete: true");
    project.run(DAY_2, "--exports", "--only", "export-queue").succeeded();
    assertThat(project.querySource("SELECT id FROM report")).hasSize(10);
  }
}
