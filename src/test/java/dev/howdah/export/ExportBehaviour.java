package dev.howdah.export;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.Statement;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What an export does in every database. The lake reads New York's times; the target is in Berlin.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class ExportBehaviour {
  private static final String SOURCE =
      """
      CREATE TABLE awkward (id INT PRIMARY KEY, txt VARCHAR, amount DECIMAL(38,10), big BIGINT,
        ratio DOUBLE, flag BOOLEAN, born DATE, clock TIMESTAMP(6),
        moment TIMESTAMP(6) WITH TIME ZONE, bytes VARBINARY);
      INSERT INTO awkward VALUES
        (0, U&'a,b\\000A\\000D\\0009\\0001''"\\\\N ${x} é漢\\+01F600 ', 1234567890123456789012345678.0123456789,
         -9223372036854775808, 1.7976931348623157E308, TRUE, '2024-02-29',
         '2024-03-20 12:00:00.000001', '2024-10-27 01:30:00.999999+00', X'00FF0A2C5C'),
        (1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
        (2, 'null', -0.0000000001, 0, 0.1, FALSE, '9999-12-31',
         '2024-07-01 00:00:00', '2024-10-27 00:30:00+00', X''),
        (3, '', 0, 1, 1E-300, FALSE, '1900-01-01', NULL, NULL, NULL);
      CREATE TABLE pairs (region VARCHAR, "year" INT, total DECIMAL(9,2));
      INSERT INTO pairs VALUES ('north', 1, 1), (NULL, 1, 2), (NULL, NULL, 3), ('north', 2, 400)""";

  private static final List<String> AWKWARD =
      List.of(
          "[0, a,b\n\r\t\1'\"\\N ${x} é漢😀 , 1234567890123456789012345678.0123456789, -9223372036854775808,"
              + " 1.7976931348623157E308, true, 2024-02-29, 2024-03-20T17:00:00.000001, 1729992600.999999, 00ff0a2c5c]",
          "[1, -, -, -, -, -, -, -, -, -]",
          "[2, null, -1E-10, 0, 0.1, false, 9999-12-31, 2024-07-01T06:00, 1729989000, ]",
          "[3, , 0, 1, 1.0E-300, false, 1900-01-01, -, -, -]");

  private static final String PAIRS = "SELECT * FROM pairs";

  private Project project;
  private Target target;
  private Outcome firstRun;
  private List<String> firstAwkward;

  abstract Target create(Project project) throws Exception;

  /** The types for text, a time without a zone, an instant and bytes. */
  record Types(String text, String clock, String instant, String bytes) {}

  abstract Types types();

  /** SQL for the seconds from 1970 to the column moment. */
  abstract String epochOfMoment();

  abstract String quoted(String name);

  Project project() {
    return project;
  }

  Target target() {
    return target;
  }

  @BeforeAll
  void loadAndExport() throws Exception {
    project = new Project(getClass().getSimpleName().toLowerCase(Locale.ROOT));
    target = create(project);
    project
        .sql(SOURCE)
        .tables(
            "UTC",
            "America/New_York",
            "awkward: {kind: copy, from: db.awkward}\npairs: {kind: copy, from: db.pairs}")
        .edit(
            "sources:\n",
            "sources:\n  dw: {%s, timezone: Europe/Berlin}\n".formatted(target.keys()));
    project.addExports(
        """
        awkward: {to: "dw.it's a $$ ${b}? \\\\é"}
        pairs: {to: dw.pairs, key: [region, year]}""");
    createAwkward();
    createPairs("");
    firstRun = project.run("2026-03-01T00:00Z", "--exports").succeeded();
    firstAwkward = awkwardRows();
  }

  @AfterEach
  void noStagingTableIsLeft() throws Exception {
    assertThat(target.stagingTables()).isEmpty();
  }

  @Test
  void everyValueArrivesInTheColumnOfItsName() {
    assertThat(firstAwkward).isEqualTo(AWKWARD);
    assertThat(firstRun.counts("export of awkward")).isEqualTo("4");
  }

  @Test
  void replacingRemovesOtherRowsOrChangesNothing() throws Exception {
    createAwkward();
    target.sql(
        "INSERT INTO " + awkward() + " (id) VALUES (99)",
        "ALTER TABLE " + awkward() + " ADD CONSTRAINT not_three CHECK (id <> 3)");
    assertThat(failure("awkward")).containsIgnoringCase("not_three");
    assertThat(target.rows("SELECT id FROM " + awkward())).containsExactly("99");

    target.sql("ALTER TABLE " + awkward() + " DROP CONSTRAINT not_three");
    export("awkward").succeeded();
    assertThat(awkwardRows()).isEqualTo(AWKWARD);
  }

  @ParameterizedTest
  @ValueSource(strings = {"CASCADE", "SET NULL"})
  void replaceThatWouldChangeAnotherTableNamesTheConstraint(String deleteRule) throws Exception {
    createChildTable(deleteRule);
    try {
      Outcome export = export("awkward");

      assertThat(target.rows("SELECT parent FROM child")).containsExactly("1");
      assertThat(export.failureOf("export of awkward")).containsIgnoringCase("child_parent");
    } finally {
      target.sql("DROP TABLE child");
    }
  }

  @Test
  void replaceThatRemovesMostRowsNeedsAllowMassDelete() throws Exception {
    createAwkward();
    target.sql(
        IntStream.range(100, 250)
            .mapToObj(id -> "(" + id + ")")
            .collect(joining(", ", "INSERT INTO " + awkward() + " (id) VALUES ", "")));

    assertThat(failure("awkward")).contains("from 150 to 4 rows", "allow_mass_delete: true");
    assertThat(target.rows("SELECT count(*) FROM " + awkward())).containsExactly("150");

    project
        .command("run", "--exports", "--only", "export-awkward", "--allow-mass-delete")
        .succeeded();
    assertThat(awkwardRows()).isEqualTo(AWKWARD);
  }

  @Test
  void targetThatTheModelReadsThroughViewsIsNotOverwritten() throws Throwable {
    createPairs("");
    target.sql(
        "CREATE VIEW inner_view AS SELECT region, total FROM pairs",
        "CREATE VIEW outer_view AS SELECT region FROM inner_view");
    try {
      runWithInput(
          "outer_view",
          () -> {
            assertRefused("(?i).*The model reads pairs directly or through a view.*");
            createAwkward();
            export("awkward").succeeded();
          });
    } finally {
      target.sql("DROP VIEW outer_view", "DROP VIEW inner_view");
    }
  }

  /** Runs the assertions while the model also reads a relation of the target's database. */
  void runWithInput(String relation, Executable assertions) throws Throwable {
    String tables = "\ntables:\n  reader: {kind: copy, from: dw." + relation + "}\n";
    project.edit("\ntables:\n", tables);
    try {
      assertions.execute();
    } finally {
      project.edit(tables, "\ntables:\n");
    }
  }

  @Test
  void upsertingTwiceGivesTheSameTableEvenWithNullKeys() throws Exception {
    createPairs("");
    for (int time = 0; time < 2; time++) {
      export("pairs").succeeded();
      assertThat(target.rows(PAIRS))
          .containsExactlyInAnyOrder(
              "1.00|1|north|kept",
              "9.00|9|south|kept",
              "2.00|1|NULL|new",
              "3.00|NULL|NULL|kept",
              "400.00|2|north|new");
    }
  }

  @Test
  void anUpsertThatFailsAtItsLastRowUndoesItsUpdates() throws Exception {
    createPairs(", CONSTRAINT small CHECK (total < 100)");
    assertRefused("(?i).*small.*");
  }

  @Test
  void textIsNotCutToFit() throws Exception {
    target.sql(
        "DROP TABLE IF EXISTS pairs",
        "CREATE TABLE pairs (region VARCHAR(4), %s INT, total INT)".formatted(quoted("year")));
    assertRefused("(?i).*too long.*");
  }

  @Test
  void aRepeatedKeyIsNamed() throws Exception {
    createPairs("");
    project.edit("key: [region, year]", "key: year");
    try {
      assertRefused(".*step move-rows: several rows have the key year = 1\\.");
    } finally {
      project.edit("key: year", "key: [region, year]");
    }
  }

  @Test
  void aMissingColumnIsNamed() throws Exception {
    createPairs("");
    target.sql("ALTER TABLE pairs DROP COLUMN total");
    assertRefused(".*(has no column total|Unknown column 'total').*");
  }

  @Test
  @Tag("full")
  void stockSqoopWritesTheSameValuesAndNoticesAnExtraRow() throws Exception {
    target.sql("DROP TABLE " + awkward());
    assertThat(failure("awkward"))
        .matches(".*it's a \\$\\$ \\$\\{b}\\? \\\\é.* does(n't| not) exist.*");
    StockExport stock = new StockExport(project, "awkward");
    createAwkward();
    target.sql("INSERT INTO " + awkward() + " (id) VALUES (99)");

    stock.run("create-staging").succeeded();
    assertThat(stock.run("move-rows").err()).contains("Row count mismatch", "staged=0");
    stock.run("fill-staging").succeeded();
    String staging = target.stagingTables().get(0);
    target.sql("INSERT INTO %s (c1) VALUES ('extra')".formatted(staging));
    Outcome refused = stock.run("move-rows");
    assertThat(refused.status()).isEqualTo(1);
    assertThat(refused.err()).contains("Row count mismatch: validated=4 but staged=5");
    assertThat(target.rows("SELECT id FROM " + awkward())).containsExactly("99");

    target.sql("DELETE FROM %s WHERE c1 = 'extra'".formatted(staging));
    stock.run("move-rows").succeeded();
    assertThat(awkwardRows()).isEqualTo(AWKWARD);
  }

  /** The export of pairs fails for this reason, and leaves its target as it was. */
  void assertRefused(String reason) throws Exception {
    List<String> before = target.rows(PAIRS);
    assertThat(failure("pairs")).matches(reason);
    assertThat(target.rows(PAIRS)).isEqualTo(before);
  }

  Outcome export(String table) {
    return project.command("run", "--exports", "--only", "export-" + table);
  }

  String failure(String table) {
    return export(table).failureOf("export of " + table);
  }

  /** In another order and letter case than the lake's, with a column of its own, and no index. */
  void createPairs(String constraint) throws Exception {
    target.sql(
        "DROP TABLE IF EXISTS pairs",
        "CREATE TABLE pairs (total DECIMAL(9,2), %s INT, region VARCHAR(9), note VARCHAR(9) DEFAULT 'new'%s)"
            .formatted(quoted("Year"), constraint),
        "INSERT INTO pairs VALUES (7, 1, 'north', 'kept'), (9, 9, 'south', 'kept'), (8, NULL, NULL, 'kept')");
  }

  /** A table whose one row refers to a row of the replaced target. */
  void createChildTable(String deleteRule) throws Exception {
    createAwkward();
    target.sql(
        "INSERT INTO " + awkward() + " (id) VALUES (1)",
        "CREATE TABLE child (parent INT, CONSTRAINT child_parent FOREIGN KEY (parent) REFERENCES %s (id) ON DELETE %s)"
            .formatted(awkward(), deleteRule),
        "INSERT INTO child VALUES (1)");
  }

  String awkward() {
    return quoted("it's a $$ ${b}? \\é");
  }

  void createAwkward() throws Exception {
    Types types = types();
    target.sql(
        "DROP TABLE IF EXISTS " + awkward(),
        ("CREATE TABLE %s (bytes %s, moment %s, clock %s, born DATE, flag BOOLEAN, ratio DOUBLE PRECISION,"
                + " big BIGINT, amount DECIMAL(38,10), txt %s, id INT PRIMARY KEY)")
            .formatted(awkward(), types.bytes(), types.instant(), types.clock(), types.text()));
  }

  private List<String> awkwardRows() throws Exception {
    String query =
        "SELECT t.*, %s AS epoch FROM %s t ORDER BY id".formatted(epochOfMoment(), awkward());
    try (Connection connection = target.connections().call();
        Statement statement = connection.createStatement();
        ResultSet row = statement.executeQuery(query)) {
      List<String> rows = new ArrayList<>();
      while (row.next()) {
        byte[] bytes = row.getBytes("bytes");
        rows.add(
            Stream.of(
                    row.getObject("id"),
                    row.getString("txt"),
                    row.getObject("amount") == null
                        ? null
                        : row.getBigDecimal("amount").stripTrailingZeros(),
                    row.getObject("big"),
                    row.getObject("ratio"),
                    row.getObject("flag"),
                    row.getString("born"),
                    row.getObject("clock", LocalDateTime.class),
                    row.getObject("epoch") == null
                        ? null
                        : row.getBigDecimal("epoch").stripTrailingZeros().toPlainString(),
                    bytes == null ? null : HexFormat.of().formatHex(bytes))
                .map(value -> Objects.toString(value, "-"))
                .toList()
                .toString());
      }
      return rows;
    }
  }
}
