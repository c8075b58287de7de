package dev.howdah.dataloss;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;

class RebuildIT {
  private static final String DAY_2 = "2026-01-03T00:00Z";
  private static final String SOLD_CAR =
      "SELECT c.id FROM sale s JOIN car c ON c.car_key = s.car_key";

  @Test
  void surrogateKeysContinueEvenIfTheRebuildFailsAndTheFactsAreNamed() throws Exception {
    Project project =
        new Project("rebuilt_keys")
            .sql(
                """
                CREATE TABLE car (id INT PRIMARY KEY, price INT); INSERT INTO car VALUES (10, 1), (20, 1);
                CREATE TABLE sale (id INT PRIMARY KEY, car INT, sold DATE); INSERT INTO sale VALUES (1, 10, '2026-01-01')""")
            .tables(
                """
                car: {kind: scd2, from: db.car, checks: {sql: price > 0}}
                sale: {kind: fact, from: db.sale, changed_at: sold, event_time: sold, lookups: {car_key: {dimension: car, by: car}}}""");
    project.run("2026-01-02T00:00Z").succeeded();

    Outcome rebuild = project.sql("INSERT INTO car VALUES (5, 0)").run(DAY_2, "--rebuild", "car");
    assertThat(rebuild.failureOf("car")).contains("price > 0");
    PathUtils.deleteDirectory(project.resolveInLake("retired"));
    project.sql("UPDATE car SET price = 1").run(DAY_2, "--only", "car").succeeded();

    assertThat(project.rows(SOLD_CAR)).isEmpty();
    assertThat(project.rows("SELECT car_key, id FROM car WHERE id > 0"))
        .containsExactlyInAnyOrder("3|5", "4|10", "5|20");
    assertThat(rebuild.err()).contains("Rebuilding car affects the facts that look it up: sale.");

    project.run(DAY_2, "--rebuild", "car").succeeded();
    assertThat(project.rows("SELECT min(car_key) FROM car WHERE id > 0")).containsExactly("6");
    assertThat(project.rows(SOLD_CAR)).containsExactly("10");
  }
}
