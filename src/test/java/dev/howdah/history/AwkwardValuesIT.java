package dev.howdah.history;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.MariaDb;
import dev.howdah.testing.MariaDbProjects;
import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import dev.howdah.testing.PublicData;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Values and names that importers tend to change, from a MariaDB that is not in UTC. */
@Tag("full")
class AwkwardValuesIT {
  private static final String AT = "2026-01-01T00:00Z";

  @Test
  void everyValueArrivesExactlyOrIsRejectedWithItsReason() throws Exception {
    Project project =
        MariaDbProjects.init(
            new Project("awkward"),
            "awkward",
            Files.newInputStream(PublicData.file("awkward.sql")));
    // One table with zero months keeps the types that init proposed, and one has its real types.
    project.edit(
        "\ntables:\n",
        "\ntables:\n  real_times: {kind: scd2, from: awkward.awk_time, max_rejects: 1}\n"
            + "  by_null: {kind: copy, from: awkward.split_null, split_by: k}\n  by_wide: {kind: copy, from: awkward.split_wide, split_by: k}\n");
    MariaDbProjects.sql("awkward", "SET GLOBAL time_zone = '-08:00'");
    Outcome run;
    try {
      run = project.run(AT).succeeded();
    } finally {
      MariaDbProjects.sql("awkward", "SET GLOBAL time_zone = SYSTEM");
    }

    assertSame(
        project,
        "awk_text",
        "id, hex(v), hex(t), hex(l1), hex(e), hex(st), hex(j)",
        "id, HEX(v), HEX(t), HEX(CONVERT(l1 USING utf8mb4)), HEX(CONCAT(e)), HEX(CONCAT(st)), HEX(j)");
    assertSame(
        project,
        "awk_bin",
        "id, hex(vb), hex(bn), hex(bl), hex(g)",
        "id, HEX(vb), HEX(bn), HEX(bl), HEX(g)");
    assertSame(
        project,
        "awk_num",
        "id, t1, iu, bs, bu, d, d65, b1, b8, b64, zf",
        "id, t1+0, iu, bs, bu, d, d65, b1+0, b8+0, b64+0, zf+0");
    assertSame(project, "awk_names", "*", "*");
    assertSame(project, "awk_clash", "*", "*");
    assertThat(doubles(project.rows("SELECT id, cast(f AS double), db FROM awk_num")))
        .containsExactlyInAnyOrderElementsOf(doubles(source("SELECT id, f+0e0, db FROM awk_num")));
    assertThat(project.rows("SELECT id, y, d, dt, ts, tm FROM real_times WHERE real_times_key > 0"))
        .containsExactlyInAnyOrder(
            "1|NULL|NULL|NULL|NULL|NULL",
            "2|2024|2024-02-29|2024-02-29 12:34:56.123456|2024-02-29 12:34:56.123456|12:34:56.123456",
            "3|0|NULL|NULL|NULL|00:00:00.000000",
            "4|1901|2024-03-10|2024-03-10 02:30:00|2024-03-10 02:30:00|25:00:00.000000",
            "5|2155|1582-10-10|1582-10-10 12:00:00|2024-11-03 05:30:00|838:59:59.000000",
            "6|2000|1000-01-01|1000-01-01 00:00:00|2024-11-03 06:30:00|-01:30:00.000000",
            "7|2000|9999-12-31|9999-12-31 23:59:59.999999|2038-01-19 03:14:07.999999|-00:00:00.000001",
            "9|2000|0001-01-01|1969-12-31 23:59:59.999999|2024-11-03 01:30:00|23:59:59.000000");
    assertThat(project.rows("SELECT id, dt, reason FROM real_times_rejects"))
        .containsExactly("8|2024-05-00 00:00:00.000000|column d (date) cannot hold 2024-00-00");
    assertThat(project.rows("SELECT d FROM awk_time WHERE id = 8")).containsExactly("2024-00-00");
    assertThat(Stream.of("by_null", "by_wide", "split_ubig", "split_dt").map(run::counts))
        .containsOnly("100 100 0 0 0 0 100");

    for (String table : List.of("real_times", "awk_num", "awk_bin", "awk_text")) {
      assertThat(project.run(AT, "--only", table).succeeded().counts(table))
          .as(table)
          .matches("\\d+ 0 0 0 0 \\d+ \\d+");
    }
  }

  private static void assertSame(Project project, String table, String inLake, String inSource)
      throws Exception {
    assertThat(project.rows("SELECT " + inLake + " FROM " + table))
        .containsExactlyInAnyOrderElementsOf(source("SELECT " + inSource + " FROM " + table));
  }

  private static List<List<Double>> doubles(List<String> rows) {
    return rows.stream()
        .map(
            row ->
                Stream.of(row.split("\\|"))
                    .map(value -> value.equals("NULL") ? null : Double.valueOf(value))
                    .toList())
        .toList();
  }

  private static List<String> source(String sql) throws Exception {
    List<String> rows = new ArrayList<>();
    try (Connection database = MariaDb.shared().connect("awkward");
        Statement statement = database.createStatement();
        ResultSet result = statement.executeQuery(sql)) {
      while (result.next()) {
        StringJoiner row = new StringJoiner("|");
        for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
          byte[] text = result.getBytes(column);
          row.add(text == null ? "NULL" : new String(text, UTF_8));
        }
        rows.add(row.toString());
      }
    }
    return rows;
  }
}
