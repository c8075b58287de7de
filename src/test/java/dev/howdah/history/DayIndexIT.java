package dev.howdah.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Project;
import dev.howdah.testing.Scratch;
import dev.howdah.testing.SharedLake;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;

/** Each reason to read an old day, on a day of its own, so that no other reason can hide a miss. */
class DayIndexIT {
  @Test
  void aLoadReadsEveryDayThatItMustAndNoOther() throws Exception {
    Project project =
        new Project("day_index")
            .sql(
                """
                CREATE TABLE product (id INT PRIMARY KEY, price INT, changed TIMESTAMP);
                INSERT INTO product VALUES (1, 10, '2026-01-01'), (2, 20, '2026-01-01');
                CREATE TABLE sales (n INT PRIMARY KEY, product INT, sold TIMESTAMP, changed TIMESTAMP);
                INSERT INTO sales VALUES (10, 1, '2026-02-01', '2026-02-01'), (11, NULL, '2026-02-01', '2026-02-01'),
                  (20, 1, '2026-02-02', '2026-02-02'), (30, 3, '2026-02-03', '2026-02-03'),
                  (40, 2, '2026-02-04 12:00:00', '2026-02-04'), (50, 1, '2026-02-05', '2026-02-05')""")
            .tables(
                """
                versions: {kind: scd2, from: db.product, changed_at: changed}
                newest: {kind: scd1, from: db.product, changed_at: changed}
                dated:
                  {kind: fact, from: db.sales, changed_at: changed, event_time: sold,
                   lookups: {version: {dimension: versions, by: product, take: {price: price}}}}
                timeless:
                  {kind: fact, from: db.sales, changed_at: changed, event_time: sold, where: n > 30,
                   lookups: {product_now: {dimension: newest, by: product, take: {price: price}}}}
                """);
    project.run("2026-02-06T00:00Z").succeeded();

    // Hive would fail on this file, if it read the first day.
    Path junk =
        SharedLake.folder().resolve("files/day_index/tables/dated/data/event_date=2026-02-01/junk");
    Files.writeString(junk, "not Parquet");
    project
        .sql(
            """
            UPDATE sales SET sold = '2026-02-06', changed = '2026-02-06' WHERE n = 20;
            INSERT INTO product VALUES (3, 30, '2026-02-06');
            UPDATE product SET price = 21, changed = '2026-02-04 12:00:00' WHERE id = 2""")
        .run("2026-02-07T00:00Z")
        .succeeded();
    Files.delete(junk);

    assertThat(project.rows("SELECT n, price, event_date FROM dated ORDER BY n"))
        .containsExactly(
            "10|10|2026-02-01",
            "11|NULL|2026-02-01",
            "20|10|2026-02-06",
            "30|30|2026-02-03",
            "40|21|2026-02-04",
            "50|10|2026-02-05");
    assertThat(project.rows("SELECT n, price FROM timeless ORDER BY n"))
        .containsExactly("40|21", "50|10");

    project.edit(
        "by: product, take: {price: price}}}}\n  timeless",
        "by: n, take: {price: price}}}}\n  timeless");
    project.run("2026-02-08T00:00Z", "--only", "dated").succeeded();
    assertThat(project.rows("SELECT DISTINCT version FROM dated")).containsExactly("-1");
  }

  @Test
  void aStateFromAnOlderBackupDoublesNoRow() throws Exception {
    Project project =
        new Project("old_index")
            .sql(
                """
                CREATE TABLE sales (n INT PRIMARY KEY, changed TIMESTAMP);
                INSERT INTO sales VALUES (1, '2026-02-01')""")
            .tables(
                "sales: {kind: fact, from: db.sales, changed_at: changed, event_time: changed}");
    project.run("2026-02-02T00:00Z").succeeded();
    Path state = SharedLake.folder().resolve("files/old_index/tables/sales/state");
    Path backup = Scratch.newFolder("backup-");
    PathUtils.copyDirectory(state, backup);
    project.sql("INSERT INTO sales VALUES (2, '2026-02-02')").run("2026-02-03T00:00Z").succeeded();

    PathUtils.cleanDirectory(state);
    PathUtils.copyDirectory(backup, state);
    project.run("2026-02-04T00:00Z").succeeded();
    assertThat(project.rows("SELECT n FROM sales ORDER BY n")).containsExactly("1", "2");
  }
}
