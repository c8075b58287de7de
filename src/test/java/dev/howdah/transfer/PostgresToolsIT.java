package dev.howdah.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.howdah.testing.Postgres;
import dev.howdah.testing.Rows;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("full")
class PostgresToolsIT {
  private static final String DATABASE = "sqoop_tools";
  private static final String TEXT_OF_ROWS = "SELECT t::text FROM sales.\"%s\" t ORDER BY t.\"Id\"";
  private static Postgres server;

  @TempDir Path folder;
  private Session session;

  @BeforeAll
  static void createSource() throws Exception {
    server = Postgres.shared();
    server.createDatabase(DATABASE);
    server.sql(
        DATABASE,
        """
        CREATE SCHEMA sales;
        CREATE TYPE mood AS ENUM ('sad', 'glad');
        CREATE TABLE sales."Awkward" ("Id" int PRIMARY KEY, yes boolean, big bigint, n numeric, f real,
          d double precision, t text, raw bytea, day date, wall timestamp, at timestamptz, clock time,
          u uuid, j jsonb, list int[], span interval, cash money, bits bit(3), m mood);
        INSERT INTO sales."Awkward" VALUES
          (1, true, -9223372036854775808, 1.50, 16777216, 0.1, E'a,b\\n"c"', '\\x00ff', '2024-02-29',
           '2024-03-10 02:30:00.000001', '2024-11-03 08:30:00Z', '24:00:00', gen_random_uuid(),
           '{"a": [1, 2]}', '{1,NULL}', '1 mon 2 days', 1234.5, '101', 'glad'),
          (2, false, 0, 'NaN', 'NaN', '-Infinity', 'null', '', 'infinity', '0044-03-15 12:00:00 BC',
           '2024-11-03 09:30:00Z', '00:00:00.5', gen_random_uuid(), 'null', '{}', '-1 us', -1, '000', 'sad'),
          (3, NULL, 1, 1e-30, 3.4028235e38, 5e-324, '', NULL, '0001-01-01', '2024-01-01', '-infinity',
           NULL, gen_random_uuid(), NULL, NULL, NULL, NULL, NULL, NULL);
        INSERT INTO sales."Awkward" ("Id") VALUES (4);
        CREATE TABLE sales."Twin" (LIKE sales."Awkward" INCLUDING ALL);
        CREATE TABLE events AS SELECT id, timestamptz '2024-01-01 00:00Z' + id * interval '1 day' AS "At"
          FROM generate_series(1, 5) id;
        """);
  }

  @BeforeEach
  void logIn() throws SQLException {
    session =
        new Session(
            folder,
            "--connect",
            server.url(DATABASE),
            "--username",
            server.user(),
            "--password-file",
            server.passwordFile().toString());
    server.sql(DATABASE, "TRUNCATE sales.\"Twin\"");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--split-by u",
        "--as-avrodatafile --split-by t",
        "--as-parquetfile --split-by at",
        "--split-by m",
        "-m 2"
      })
  void everyValueComesBack(String flags) throws Exception {
    session.run("import DB --table Awkward " + flags + " -- --schema sales");
    session.run("export DB --table sales.Twin --export-dir Awkward");
    session.run(
        "export DB --table Twin --export-dir Awkward --update-key Id --update-mode allowinsert -- --schema sales");

    assertThat(rows(TEXT_OF_ROWS.formatted("Twin")))
        .isEqualTo(rows(TEXT_OF_ROWS.formatted("Awkward")))
        .hasSize(4);
  }

  @Test
  void aFailedExportLeavesNothing() throws Exception {
    session.write("in/part", "1\n2\n1\n");

    assertThatIOException()
        .isThrownBy(
            () ->
                session.run(
                    "export DB --table Twin --columns Id --export-dir in -- --schema sales"))
        .withMessageContaining("duplicate key value");
    assertThat(rows(TEXT_OF_ROWS.formatted("Twin"))).isEmpty();
  }

  @Test
  void aJobGoesOnFromAnInstant() throws Exception {
    session.run(
        "job --create j -- import DB --target-dir out --split-by id --incremental append --check-column At"
            + " --query {SELECT * FROM events WHERE $CONDITIONS}");
    session.run("job --exec j");
    session.run("eval DB -e {INSERT INTO events VALUES (6, '2024-01-06 00:00:00.000001Z')}");
    session.run("job --exec j");

    assertThat(session.lines("out")).hasSize(6).doesNotHaveDuplicates();
  }

  @Test
  void listsWhatTheServerHolds() throws Exception {
    assertThat(session.run("list-databases DB").out().lines()).contains(DATABASE);
    assertThat(session.run("list-tables DB").out().lines()).containsExactly("events");
    assertThat(session.run("list-tables DB -- --schema sales").out().lines())
        .containsExactly("Awkward", "Twin");
  }

  private static List<String> rows(String query) throws SQLException {
    try (Connection connection = server.connect(DATABASE)) {
      return Rows.of(connection, query);
    }
  }
}
