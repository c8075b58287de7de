package dev.howdah.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Project;
import org.junit.jupiter.api.Test;

class RestateIT {
  @Test
  void restatingDaysAndCorrectingAKey() throws Exception {
    Project project =
        new Project("restated")
            .sql(
                """
                CREATE TABLE car (code VARCHAR(9) PRIMARY KEY, price INT, changed TIMESTAMP);
                INSERT INTO car VALUES ('it''s', 100, '2022-01-01 00:00:00'), ('other', 7, '2022-01-01 00:00:00');
                CREATE TABLE sale (id INT PRIMARY KEY, code VARCHAR(9), n INT, sold TIMESTAMP, changed TIMESTAMP);
                INSERT INTO sale SELECT x, 'it''s', 1, DATEADD(DAY, x, TIMESTAMP '2022-03-01 12:00:00'), DATEADD(DAY, x, TIMESTAMP '2022-03-01 12:00:00') FROM system_range(1, 4) r(x)""")
            .tables(
                """
                car: {kind: scd2, from: db.car, changed_at: changed}
                sale:
                  kind: fact
                  from: db.sale
                  changed_at: changed
                  event_time: sold
                  lookups: {car_key: {dimension: car, by: code, take: {price: price}}}
                  derive: {total: {type: int, sql: n * price}}
                """);
    project.run("2023-01-01T00:00Z").succeeded();
    project
        .sql("UPDATE car SET price = 1100, changed = '2022-03-04 00:00:00' WHERE price = 100")
        .run("2023-01-02T00:00Z")
        .succeeded();
    assertThat(project.rows("SELECT id, car_key, total FROM sale"))
        .containsExactlyInAnyOrder("1|1|100", "2|1|100", "3|3|1100", "4|3|1100");

    project.sql("UPDATE car SET price = 110, changed = '2022-06-01 00:00:00' WHERE price = 1100");
    project.command("restate", "car", "--key", "it's", "--from", "2022-03-03").succeeded();

    assertThat(project.rows("SELECT car_key, price, valid_from FROM car WHERE car_key > 0"))
        .containsExactlyInAnyOrder(
            "1|100|1900-01-01 00:00:00", "2|7|1900-01-01 00:00:00", "3|110|2022-03-04 00:00:00");
    assertThat(project.rows("SELECT id, car_key, total FROM sale"))
        .containsExactlyInAnyOrder("1|1|100", "2|1|100", "3|3|110", "4|3|110");
    assertThat(
            project
                .command("restate", "car", "--key", "other", "--from", "2022-03-03")
                .failureOf("car"))
        .contains("nothing to correct");

    // The source changed without a word, sale 3 was purged from it, and the formula is new.
    project
        .sql(
            "UPDATE sale SET n = 2; DELETE FROM sale WHERE id = 3; INSERT INTO sale VALUES (5, 'other', 1, '2022-03-03 08:00:00', '2022-12-01 00:00:00')")
        .edit("n * price", "n * price + 1");
    project.command("restate", "sale", "--from", "2022-03-03", "--to", "2022-03-04").succeeded();

    assertThat(project.rows("SELECT id, total FROM sale"))
        .containsExactlyInAnyOrder("1|100", "2|201", "3|111", "4|110", "5|8");
    assertThat(project.command("status").out()).containsPattern("sale .* 2022-03-05 12:00:00 +ok");
  }
}
