package dev.howdah.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Project;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class AdoptedHistoryIT {
  private static final String AT = "2027-01-01T00:00Z";
  private static final String VERSIONS =
      "SELECT sk, id, price, valid_from, valid_to, is_current FROM ";

  @Test
  void keysAreKeptOverlapsAreRefusedAndFactsFindTheirVersion() throws Exception {
    Project project =
        new Project("adopted")
            .sql(
                """
                CREATE TABLE history (sk INT PRIMARY KEY, id INT, price INT, valid_from DATE, until DATE);
                INSERT INTO history VALUES (-1, NULL, NULL, NULL, NULL), (70, 1, 10, '2026-01-01', '2026-01-31'),
                  (12, 1, 11, '2026-02-01', '9999-12-31'), (13, 2, 20, NULL, '2026-01-15');
                CREATE TABLE sales (n INT PRIMARY KEY, id INT, sold TIMESTAMP);
                INSERT INTO sales VALUES (1, 1, '2026-01-31 23:59:59'), (2, 1, '2026-02-01 00:00:00'),
                  (3, 1, '2025-12-31 12:00:00'), (4, 2, '2026-01-16 00:00:00'), (5, 1, '2026-06-01 00:00:00')""")
            .tables(
                "Europe/Berlin",
                "Europe/Berlin",
                """
                products:
                  kind: scd2
                  from: db.history
                  key: id
                  history: {surrogate_key: sk, valid_from: valid_from, valid_to: until, end: inclusive}
                exported:
                  kind: scd2
                  path: export.csv
                  key: id
                  history: {surrogate_key: SK, valid_from: Start, valid_to: End, end: inclusive}
                sales: {kind: fact, from: db.sales, event_time: sold, lookups: {product_key: {dimension: products, by: id, take: {price: price}}}}
                """);
    Files.writeString(
        project.folder().resolve("export.csv"),
        """
        SK;ID;Price;Start;End
        5;a;1;2026-07-01 00:00:00;2026-07-01 09:59:59
        6;a;2;2026-07-01 10:00:00;2026-07-01 10:00:01.249
        7;a;3;2026-07-01 10:00:01.25;
        """);
    project.run(AT).succeeded();
    List<String> first =
        List.of(
            "-1|NULL|NULL|1900-01-01 00:00:00|9999-12-31 00:00:00|true",
            "70|1|10|2025-12-31 23:00:00|2026-01-31 23:00:00|false",
            "12|1|11|2026-01-31 23:00:00|9999-12-31 00:00:00|true",
            "13|2|20|1900-01-01 00:00:00|2026-01-15 23:00:00|false");
    assertThat(project.rows(VERSIONS + "products")).containsExactlyInAnyOrderElementsOf(first);
    assertThat(project.rows(VERSIONS + "exported WHERE sk > 0"))
        .containsExactlyInAnyOrder(
            "5|a|1|2026-06-30 22:00:00|2026-07-01 08:00:00|false",
            "6|a|2|2026-07-01 08:00:00|2026-07-01 08:00:01.25|false",
            "7|a|3|2026-07-01 08:00:01.25|9999-12-31 00:00:00|true");
    String sales = "SELECT n, product_key, price FROM sales ORDER BY n";
    assertThat(project.rows(sales))
        .containsExactly("1|70|10", "2|12|11", "3|-1|NULL", "4|-1|NULL", "5|12|11");

    project.sql("INSERT INTO history VALUES (90, 1, 12, '2026-05-01', NULL)");
    assertThat(project.run(AT, "--only", "products").err())
        .contains("versions 12 and 90 of key id = 1 overlap from 2026-04-30 22:00:00");
    assertThat(project.rows(VERSIONS + "products")).containsExactlyInAnyOrderElementsOf(first);

    project
        .sql(
            "UPDATE history SET until = '2026-04-30' WHERE sk = 12; DELETE FROM history WHERE sk = 70")
        .run(AT)
        .succeeded();
    assertThat(project.rows(sales))
        .containsExactly("1|70|10", "2|12|11", "3|-1|NULL", "4|-1|NULL", "5|90|12");
    assertThat(project.rows("SELECT sk FROM products WHERE is_current"))
        .containsExactlyInAnyOrder("-1", "90");
  }
}
