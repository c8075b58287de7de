package dev.howdah.history;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import java.time.LocalDate;
import java.time.format.TextStyle;
import java.time.temporal.IsoFields;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ComputedTablesIT {
  private static final String AT = "2027-01-01T00:00Z";

  private static String calendarRow(LocalDate day) {
    return Stream.of(
            day.toString().replace("-", ""),
            day,
            day.getYear(),
            day.get(IsoFields.QUARTER_OF_YEAR),
            day.getMonthValue(),
            day.getMonth().getDisplayName(TextStyle.FULL, Locale.US),
            day.getDayOfMonth(),
            day.getDayOfYear(),
            day.getDayOfWeek().getValue(),
            day.getDayOfWeek().getDisplayName(TextStyle.FULL, Locale.US),
            day.get(IsoFields.WEEK_BASED_YEAR),
            day.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR),
            day.getDayOfWeek().getValue() > 5)
        .map(String::valueOf)
        .collect(joining("|"));
  }

  @Test
  void aCalendarAgreesWithJavaAndKeepsItsKeysWhenItGrows() throws Exception {
    Project project =
        new Project("calendar")
            .tables("days: {kind: calendar, first: 2000-01-01, last: 2000-01-01}");
    project.run(AT).succeeded();
    project
        .edit("first: 2000-01-01, last: 2000-01-01", "first: 1899-12-25, last: 2050-12-31")
        .run(AT)
        .succeeded();
    assertThat(project.rows("SELECT * FROM days WHERE days_key <> -1 ORDER BY days_key"))
        .isEqualTo(
            LocalDate.of(1899, 12, 25)
                .datesUntil(LocalDate.of(2051, 1, 1))
                .map(ComputedTablesIT::calendarRow)
                .toList());
    assertThat(project.rows("SELECT day_date FROM days WHERE days_key = -1"))
        .containsExactly("NULL");
  }

  @Test
  void aQueryFollowsTheTablesThatItReads() throws Exception {
    Project project =
        new Project("marts")
            .sql(
                """
                CREATE TABLE sales (id INT PRIMARY KEY, sold DATE, amount DECIMAL(9,2), share REAL);
                INSERT INTO sales VALUES (1, '2026-01-01', 1.50, 0.1), (2, '2026-01-01', 2.25, 0.1), (3, '2026-01-02', 4, 0.3)""")
            .tables(
                """
                best: {kind: sql, query: "SELECT max(total) AS `Top Total` FROM revenue"}
                revenue:
                  kind: sql
                  key: event_date
                  query: |
                    WITH daily AS (  -- one row a day
                      SELECT event_date, sum(amount) total, count(*) sales, max(share) top_share FROM sales GROUP BY event_date)
                    SELECT daily.*, 'a;${b}' AS note FROM daily;
                sales: {kind: fact, from: db.sales, event_time: sold, deletes: apply, checks: [{sql: amount > 0}]}
                """);
    project.run(AT).succeeded();
    assertThat(project.rows("SELECT * FROM revenue"))
        .containsExactlyInAnyOrder("2026-01-01|3.75|2|0.1|a;${b}", "2026-01-02|4.00|1|0.3|a;${b}");
    assertThat(project.rows("SELECT top_total FROM best")).containsExactly("4.00");

    Outcome failed =
        project
            .sql("UPDATE sales SET amount = -1 WHERE id = 1; DELETE FROM sales WHERE id = 3")
            .run(AT);
    assertThat(failed.err()).contains("revenue", "did not load");
    assertThat(project.rows("SELECT sales FROM revenue")).hasSize(2);

    project
        .sql("UPDATE sales SET amount = 1 WHERE id = 1")
        .edit("daily.*, 'a;${b}' AS note", "event_date, total")
        .run(AT)
        .succeeded();
    assertThat(project.rows("SELECT * FROM revenue")).containsExactly("2026-01-01|3.25");
    assertThat(project.rows("SELECT top_total FROM best")).containsExactly("3.25");

    assertThat(project.edit("max(total)", "max(totl)").run(AT).err())
        .contains("Cannot read best", "totl");
  }
}
