package dev.howdah.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.model.lock.LockFile;
import dev.howdah.testing.Project;
import dev.howdah.testing.SharedLake;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;

/**
 * A lake and a lock that release 0.1.0 wrote. They are never written again: later releases must
 * open them.
 */
class FormatOneIT {
  private static final Path FIXTURE = Path.of("src/test/resources/format-1");

  @Test
  void theLakeOpensWholeAndLoadsOn() throws Exception {
    Project project =
        new Project("format_one")
            .sql(
                """
                CREATE TABLE car (id INT PRIMARY KEY, price DECIMAL(9,2), changed TIMESTAMP);
                INSERT INTO car VALUES (1, 120, '2022-03-01 00:00:00'), (2, 999, '2021-01-01 00:00:00');
                CREATE TABLE sale (id INT PRIMARY KEY, car INT, sold TIMESTAMP);
                INSERT INTO sale VALUES (3, 1, '2022-03-02 00:00:00')""")
            .tables(Files.readString(FIXTURE.resolve("tables.yaml")));
    Files.copy(FIXTURE.resolve("schema.lock.yaml"), LockFile.beside(project.model()));
    PathUtils.copyDirectory(
        FIXTURE.resolve("lake"),
        Files.createDirectories(SharedLake.folder().resolve("files/format_one")));

    project.run("2023-01-03T00:00Z").succeeded();

    // Car 2 lies before the stored watermark, so its new price is not read.
    assertThat(project.rows("SELECT car_key, id, price, valid_to FROM car WHERE car_key > 0"))
        .containsExactlyInAnyOrder(
            "1|1|100.00|2022-02-01 00:00:00",
            "2|2|200.00|9999-12-31 00:00:00",
            "3|1|110.00|2022-03-01 00:00:00",
            "4|1|120.00|9999-12-31 00:00:00");
    assertThat(project.rows("SELECT id, price FROM newest"))
        .containsExactlyInAnyOrder("1|120.00", "2|200.00");
    assertThat(project.rows("SELECT id, car_key, event_date FROM sale"))
        .containsExactlyInAnyOrder("1|1|2022-01-15", "2|3|2022-02-15", "3|4|2022-03-02");
  }
}
