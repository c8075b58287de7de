package dev.howdah.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.howdah.testing.MariaDb;
import dev.howdah.testing.MariaDbProjects;
import dev.howdah.testing.PublicData;
import dev.howdah.testing.Rows;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The session is in New York and the JVM in Los Angeles, so that no zone is UTC or the other's. */
@Tag("full")
class MariaDbRoundTripIT {
  private static final String DATABASE = "round_trip";
  private static final List<String> TABLES =
      List.of("awk_text", "awk_num", "awk_time", "awk_bin", "awk_names", "awk_clash");
  private static MariaDb server;

  @TempDir Path folder;

  @BeforeAll
  static void createSource() throws Exception {
    server = MariaDb.shared();
    server.createDatabase(DATABASE);
    try (InputStream script = Files.newInputStream(PublicData.file("awkward.sql"))) {
      server.load(DATABASE, script);
    }
    // Enough of the zone's rules for the two changes of 2024.
    MariaDbProjects.sql(
        "mysql",
        """
        INSERT INTO time_zone VALUES (9001, 'N');
        INSERT INTO time_zone_name VALUES ('Test/New_York', 9001);
        INSERT INTO time_zone_transition_type VALUES (9001, 0, -18000, 0, 'EST'), (9001, 1, -14400, 1, 'EDT');
        INSERT INTO time_zone_transition VALUES (9001, 1710054000, 1), (9001, 1730613600, 0);
        """);
  }

  @ParameterizedTest
  @CsvSource({
    "--as-textfile,     Test/New_York, ''",
    "--as-textfile,     UTC,           --update-key id --update-mode allowinsert",
    "--as-avrodatafile, Test/New_York, --update-key id --update-mode allowinsert",
    "--as-avrodatafile, UTC,           ''",
    "--as-parquetfile,  Test/New_York, ''"
  })
  void awkwardValuesKeepTheirChecksum(String format, String zone, String mode) throws Exception {
    Session session = session(zone);
    for (String table : TABLES) {
      MariaDbProjects.sql(DATABASE, "CREATE OR REPLACE TABLE twin LIKE " + table);

      session.run("import DB --table " + table + " " + format);
      session.run("export DB --table twin --export-dir " + table + " " + mode);

      assertThat(checksum("twin")).as(table).isEqualTo(checksum(table));
    }
  }

  @Test
  void textShowsTheSessionsClockUnlessTwoInstantsShareIt() throws Exception {
    Session session = session("Test/New_York");

    session.run(
        "import DB --target-dir out -m 1 --query {SELECT ts FROM awk_time WHERE id IN (5, 6) AND $CONDITIONS ORDER BY id DESC}");

    assertThat(session.lines("out"))
        .containsExactly("2024-11-03 06:30:00.000000Z", "2024-11-03 01:30:00.0");
  }

  @ParameterizedTest
  @CsvSource({
    "split_null, 100",
    "split_ci, 52",
    "split_skew, 100",
    "split_wide, 100",
    "split_ubig, 100",
    "split_dt, 100"
  })
  void splitsAreCompleteAndEven(String table, int rows) throws Exception {
    Session session = session("UTC");

    session.run("import DB --split-by k --table " + table);

    assertThat(session.lines(table)).hasSize(rows).doesNotHaveDuplicates();
    assertThat(session.lines(table + "/part-m-00002")).hasSizeBetween(rows / 5, rows / 3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "InnoDB | 1,a    | Duplicate entry '1'",
        "InnoDB | 2,long | column 'v' at row 2",
        "InnoDB | 2,null | NULL supplied to NOT NULL column 'v' at row 2",
        "InnoDB | 2x,a   | column 'id' at row 2",
        "MyISAM | 2,a    | MyISAM cannot undo an export"
      })
  void whatTheServerWouldOnlyWarnOfFailsAnExport(String engine, String row, String cause)
      throws Exception {
    MariaDbProjects.sql(
        DATABASE,
        "CREATE OR REPLACE TABLE strict (id INT PRIMARY KEY, v VARCHAR(3) NOT NULL) ENGINE="
            + engine);
    Session session = session("UTC");
    session.write("in/part", "1,a\n" + row + "\n");

    assertThatIOException()
        .isThrownBy(() -> session.run("export DB --table strict --export-dir in"))
        .withMessageContaining(cause);
    assertThat(checksum("strict")).isEqualTo("0");
  }

  private Session session(String zone) {
    return new Session(
        folder,
        "--connect",
        server.url(DATABASE)
            + (zone.equals("UTC")
                ? "?sessionVariables=time_zone='%2B00:00'"
                : "?sessionVariables=time_zone='" + zone + "'"),
        "--username",
        server.user(),
        "--password-file",
        server.passwordFile().toString());
  }

  private static String checksum(String table) throws SQLException {
    try (Connection connection = server.connect(DATABASE)) {
      return StringUtils.substringAfter(Rows.of(connection, "CHECKSUM TABLE " + table).get(0), "|");
    }
  }
}
