package dev.howdah.history;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.model.lock.LockFile;
import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/**
 * Loads on from a lake and a lock that release 0.2.0 wrote. It loaded day1.sql and day2.sql, and
 * was killed at the commit point of the table sale for day3.sql. Never write the fixture again.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class FormatOneAllKindsIT {
  private static final Path FIXTURE = Path.of("src/test/resources/format-1-all-kinds");
  private static final String OPEN = "9999-12-31 00:00:00";

  /**
   * The first four statements change rows behind the stored watermarks, so no load may read them.
   */
  private static final String DAY_4 =
      """
      UPDATE car SET price = 999 WHERE id = 2;
      UPDATE shop SET city = 'unread' WHERE id = 1;
      UPDATE sale SET quantity = 999 WHERE id = 3;
      INSERT INTO event VALUES (0, '0');
      UPDATE region SET name = 'west' WHERE id = 2;
      INSERT INTO tag VALUES ('old');
      INSERT INTO event VALUES (5, '50'), (6, 'none');
      UPDATE shop SET city = 'Trenton', changed = '2022-01-04 12:00:00' WHERE id = 2;
      INSERT INTO shop VALUES (4, 'Dover', '2022-01-04 12:00:00');
      UPDATE car SET price = 120, changed = '2022-01-04 06:00:00' WHERE id = 1;
      UPDATE car_history SET end_at = '2022-01-04' WHERE sk = 51;
      INSERT INTO car_history VALUES (52, 1, 95, '2022-01-04', NULL);
      INSERT INTO sale VALUES (5, 1, 1, '2022-01-04 10:00:00', '2022-01-04 10:00:00')""";

  private final Project project = new Project("all_kinds");
  private String plan;
  private Outcome run;

  @BeforeAll
  void loadFourthDay() throws Exception {
    for (String script : List.of("day1.sql", "day2.sql", "day3.sql")) {
      project.sql(Files.readString(FIXTURE.resolve(script)));
    }
    project.sql(DAY_4).tables(Files.readString(FIXTURE.resolve("tables.yaml")));
    PathUtils.copyDirectory(FIXTURE.resolve("input"), project.folder());
    Files.copy(FIXTURE.resolve("schema.lock.yaml"), LockFile.beside(project.model()));
    PathUtils.copyDirectory(
        FIXTURE.resolve("lake"), Files.createDirectories(project.resolveInLake("")));
    Files.writeString(
        project.folder().resolve("logs/second.log"), "2022-01-04 10:00:00 /d\n", APPEND);
    Files.writeString(project.folder().resolve("rates.csv"), "CHF,1.05\n", APPEND);

    plan = project.command("plan").succeeded().out();
    run = project.run("2022-01-05T00:00Z").succeeded();
  }

  private void assertRows(String query, String... expected) throws IOException {
    assertThat(project.rows(query)).as(query).containsExactlyInAnyOrder(expected);
  }

  @Test
  void storedLayoutsAndFingerprintsStillMatchTheModel() {
    assertThat(
            plan.substring(0, plan.indexOf("Files:")).lines().filter(line -> line.startsWith(" ")))
        .hasSize(3)
        .allMatch(line -> line.contains("column fax is dropped"));
    assertThat(project.resolveInLake("retired")).doesNotExist();
  }

  @Test
  void copiesAndCalendarKeepTheirRows() throws IOException {
    assertRows("SELECT * FROM region", "1|north", "2|west");
    assertRows("SELECT * FROM tag", "new", "new", "used", "old");
    assertRows("SELECT * FROM rate", "EUR|1.10", "GBP|1.30", "CHF|1.05");
    assertRows("SELECT count(*), max(days_key) FROM days", "6|20220105");
    assertThat(run.counts("tag")).isEqualTo("4 1 0 0 0 0 4");
    assertThat(run.counts("days")).isEqualTo("5 0 0 0 0 0 5");
  }

  @Test
  void appendKeepsItsWatermarkAndRejects() throws IOException {
    assertRows("SELECT * FROM event", "1|10", "3|30", "4|40", "5|50");
    assertRows(
        "SELECT id, score, rejected_at FROM event_rejects",
        "2|n/a|2022-01-02 00:00:00",
        "6|none|2022-01-05 00:00:00");
  }

  @Test
  void everyMergeModeKeepsTheDroppedColumn() throws IOException {
    assertRows(
        "SELECT shop_key, id, city, fax FROM shop",
        "-1|NULL|NULL|NULL",
        "1|1|Boston|101",
        "2|2|Trenton|102",
        "3|3|Albany|NULL",
        "4|4|Dover|NULL");
    assertRows(
        "SELECT id, city, fax FROM shop_log",
        "1|Boston|101",
        "2|Trenton|102",
        "3|Albany|NULL",
        "4|Dover|NULL");
    assertRows("SELECT id, fax FROM shop_mirror", "1|101", "2|102", "3|NULL", "4|NULL");
    assertRows("SELECT city FROM shop_mirror WHERE id = 2", "Trenton");
  }

  @Test
  void historiesContinueWithTheirSurrogateKeys() throws IOException {
    assertRows(
        "SELECT car_key, id, price, valid_to FROM car WHERE car_key > 0",
        "1|1|100|2022-01-02 06:00:00",
        "2|2|200|" + OPEN,
        "3|1|110|2022-01-04 06:00:00",
        "4|1|120|" + OPEN);
    assertRows(
        "SELECT sk, price, valid_to FROM car_history WHERE sk > 0",
        "50|80|2021-01-01 00:00:00",
        "51|90|2022-01-04 00:00:00",
        "52|95|" + OPEN);
  }

  @Test
  void pendingCommitIsCompletedBeforeTheNextDay() throws IOException {
    assertRows(
        "SELECT id, car_key, day_key, total, event_date FROM sale",
        "1|1|20220101|100|2022-01-01",
        "3|3|20220103|220|2022-01-03",
        "4|2|20220103|600|2022-01-03",
        "5|4|20220104|120|2022-01-04");
    assertRows("SELECT id FROM sale_rejects", "2");
    assertRows("SELECT * FROM revenue", "2022-01-01|100", "2022-01-03|820", "2022-01-04|120");
  }

  @Test
  void loadedLogFilesAddNoLineTwice() throws IOException {
    assertRows("SELECT page FROM hit", "/a", "/b", "/c", "/d");
    assertRows("SELECT count(*) FROM hit_rejects", "1");
    // Only the two lines of the file that grew are read.
    assertThat(run.counts("hit")).isEqualTo("2 1 0 0 0 0 4");
  }
}
