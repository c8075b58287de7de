package dev.howdah.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.howdah.model.Kind;
import dev.howdah.model.Model;
import dev.howdah.model.Table;
import dev.howdah.model.TextMatch;
import dev.howdah.model.lock.LockedColumn;
import dev.howdah.model.lock.SchemaLock;
import dev.howdah.testing.MariaDb;
import dev.howdah.testing.Outcome;
import dev.howdah.testing.SharedLake;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class MariaDbSourceIT {
  private static final Path SAMPLE = Path.of("sample-data");

  @TempDir Path folder;
  private MariaDb server;

  @BeforeEach
  void startServer() throws Exception {
    server = MariaDb.shared();
  }

  private void create(String database, String script) throws Exception {
    server.createDatabase(database);
    server.load(database, new ByteArrayInputStream(script.getBytes(UTF_8)));
  }

  private static Path dataSet(String name) {
    Path file = Path.of("../shared/data", name);
    assumeTrue(Files.exists(file), "needs " + file);
    return file;
  }

  private ModelProposal propose(String database) throws Exception {
    return ModelProposal.propose(
        server.url(database),
        server.user(),
        Optional.of(Files.readString(server.passwordFile())),
        Optional.of(server.passwordFile().toString()));
  }

  @Test
  void theSampleLockEqualsAFreshSync() throws Exception {
    create(
        "source_sample",
        Files.readString(SAMPLE.resolve("day1.sql"))
            + Files.readString(SAMPLE.resolve("day2.sql"))
            + Files.readString(SAMPLE.resolve("day3.sql")));
    Files.copy(SAMPLE.resolve("dates.psv"), folder.resolve("dates.psv"));

    Path model =
        Files.writeString(
            folder.resolve("model.yaml"),
            Files.readString(SAMPLE.resolve("model.yaml"))
                .replace("jdbc:mysql://db.example.com/sales", server.url("source_sample"))
                .replace("user: etl", "user: " + server.user())
                .replace("secrets/oltp", server.passwordFile().toString()));

    Outcome.of("sync", model.toString(), "--lake", SharedLake.folder().toString()).succeeded();

    assertThat(folder.resolve("schema.lock.yaml"))
        .hasSameTextualContentAs(SAMPLE.resolve("schema.lock.yaml"));
  }

  @Test
  void aQueryHasTheTypesAndCollationsOfItsTable() throws Exception {
    create(
        "source_types",
        """
        CREATE TABLE t (a TINYINT(1), b INT(5) ZEROFILL, c BIGINT UNSIGNED, d DECIMAL(9,2), e DECIMAL(9,2) UNSIGNED,
          f DECIMAL(7), g DECIMAL(7) UNSIGNED, h BIT(64), i BIT(1), j POINT, k YEAR, l DATETIME(6), m TIMESTAMP NULL, n FLOAT, o VARBINARY(4),
          ci VARCHAR(9) COLLATE utf8mb4_general_ci, bin VARCHAR(9) COLLATE utf8mb4_bin, nopad VARCHAR(9) COLLATE utf8mb4_general_nopad_ci)""");

    SchemaLock lock =
        Models.sync(
                folder,
                propose("source_types").yaml()
                    + "  q: {kind: copy, source: source_types, query: SELECT * FROM t}\n")
            .lock();

    assertThat(Models.columns(lock, "t"))
        .containsExactly(
            "a tinyint",
            "b int unsigned",
            "c bigint unsigned",
            "d decimal(9,2)",
            "e decimal(9,2) unsigned",
            "f decimal(7,0)",
            "g decimal(7,0) unsigned",
            "h bit(64)",
            "i bit(1)",
            "j geometry",
            "k year",
            "l datetime",
            "m timestamp",
            "n float",
            "o varbinary",
            "ci varchar",
            "bin varchar",
            "nopad varchar");
    assertThat(lock.tables().get("t").columns())
        .extracting(LockedColumn::match)
        .endsWith(
            TextMatch.EXACT,
            new TextMatch(true, true),
            new TextMatch(false, true),
            new TextMatch(true, false));
    assertThat(lock.tables().get("q").columns()).isEqualTo(lock.tables().get("t").columns());
  }

  @Test
  void keepsOnlyImpossibleDatesAsText() throws Exception {
    create(
        "source_dates",
        """
        SET sql_mode = 'ALLOW_INVALID_DATES';
        CREATE TABLE t (leap DATE, zero DATETIME, no_day DATETIME, no_month DATE, no_year DATE, invalid DATE);
        INSERT INTO t VALUES ('2024-02-29', '0000-00-00', '2024-05-00', '2024-00-05', '0000-05-05', '2023-02-29')""");

    assertThat(Models.bind(folder, propose("source_dates")).tables().get(0).columns())
        .extracting(column -> column.type().sql())
        .containsExactly("date", "timestamp", "string", "string", "string", "string");
  }

  @Test
  void dropsAKeyThatIsNotUniqueInHive() throws Exception {
    create(
        "source_keys",
        """
        CREATE TABLE turkish (k VARCHAR(9) COLLATE utf8mb4_turkish_ci PRIMARY KEY, updated_at DATETIME);
        CREATE TABLE usual (k VARCHAR(9) PRIMARY KEY, touched TIMESTAMP NULL ON UPDATE CURRENT_TIMESTAMP);
        INSERT INTO turkish (k) VALUES ('I'), ('i');
        INSERT INTO usual (k) VALUES ('a'), ('B')""");

    Model model = Models.bind(folder, propose("source_keys"));

    assertThat(model.table("turkish").orElseThrow().key()).isEmpty();
    assertThat(model.table("usual").orElseThrow().kind()).isInstanceOf(Kind.Scd1.class);
  }

  @Test
  void proposesEveryAwkwardTable() throws Exception {
    create("source_awkward", Files.readString(dataSet("awkward.sql")));

    ModelProposal proposal = propose("source_awkward");
    Model model = Models.bind(folder, proposal);

    assertThat(model.tables())
        .hasSize(12)
        .allSatisfy(table -> assertThat(table.excluded()).isEmpty());
    assertThat(proposal.yaml())
        .containsOnlyOnce("types:")
        .contains("types: {d: string, dt: string}");
    assertThat(Models.sync(folder, proposal.yaml()).lock()).isEqualTo(proposal.lock());
  }

  @Test
  void proposesRetailWithoutItsPasswords() throws Exception {
    try (InputStream dump =
        new GZIPInputStream(Files.newInputStream(dataSet("retail_db.sql.gz")))) {
      server.createDatabase("source_retail");
      server.load("source_retail", dump);
    }

    Model model = Models.bind(folder, propose("source_retail"));

    assertThat(model.tables())
        .extracting(Table::name)
        .containsExactly(
            "categories", "customers", "departments", "order_items", "orders", "products");
    assertThat(model.tables()).flatExtracting(Table::excluded).containsExactly("customer_password");
  }
}
