package dev.howdah.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.howdah.model.Extraction;
import dev.howdah.model.Model;
import dev.howdah.model.Table;
import dev.howdah.model.TextMatch;
import dev.howdah.model.lock.LockedColumn;
import dev.howdah.model.lock.SchemaLock;
import dev.howdah.testing.Postgres;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class PostgresSourceIT {
  private static final String DATABASE = "db";

  @TempDir Path folder;
  private Postgres server;
  private String password;

  @BeforeEach
  void createDatabase() throws Exception {
    server = Postgres.shared();
    server.createDatabase(DATABASE);
    password = Files.readString(server.passwordFile());
  }

  private ModelProposal propose(String url, String user, String secret) throws SourceException {
    return ModelProposal.propose(
        url, user, Optional.of(secret), Optional.of(server.passwordFile().toString()));
  }

  private ModelProposal propose(String script) throws Exception {
    server.sql(DATABASE, script);
    return propose(server.url(DATABASE), server.user(), password);
  }

  private static String relation(Table table) {
    return ((Extraction.Import) table.extraction()).relation();
  }

  @Test
  void aQueryHasTheTypesAndCollationsOfItsTable() throws Exception {
    ModelProposal proposal =
        propose(
            """
            CREATE SCHEMA ext;
            CREATE EXTENSION citext SCHEMA ext;
            CREATE COLLATION anycase (provider = icu, locale = 'und-u-ks-level2', deterministic = false);
            CREATE TYPE mood AS ENUM ('sad');
            CREATE DOMAIN amount AS numeric(9,2) NOT NULL;
            CREATE DOMAIN email AS ext.citext NOT NULL;
            CREATE DOMAIN code AS text NOT NULL CHECK (VALUE ~ '^X');
            CREATE TABLE point (a serial, b bigint GENERATED ALWAYS AS IDENTITY, gone int, c amount, d numeric,
              e numeric(3,-2), f numeric(2,4), g mood, h mood[], i tstzrange, j timestamptz(3),
              k code, l varchar(9) COLLATE anycase, m email, n char(3));
            ALTER TABLE point DROP gone""");

    SchemaLock lock =
        Models.sync(
                folder,
                proposal.yaml() + "  q: {kind: copy, source: db, query: SELECT * FROM point}\n")
            .lock();

    assertThat(String.join(", ", Models.columns(lock, "point")))
        .isEqualTo(
            "a int4, b int8, c numeric(9,2), d numeric, e numeric(5,0), f numeric(4,4), g enum, h array,"
                + " i other, j timestamptz, k text, l varchar, m citext, n bpchar");
    assertThat(lock.tables().get("point").columns())
        .extracting(LockedColumn::match)
        .endsWith(
            TextMatch.EXACT,
            new TextMatch(true, false),
            new TextMatch(true, false),
            new TextMatch(false, true));
    assertThat(lock.tables().get("q").columns()).isEqualTo(lock.tables().get("point").columns());
  }

  @Test
  void proposesEachRowOfEverySchemaUnderOneName() throws Exception {
    ModelProposal proposal =
        propose(
            """
            CREATE SCHEMA "Old.Shop";
            CREATE TABLE item (a int, b int, c int, PRIMARY KEY (b, a) INCLUDE (c)) PARTITION BY HASH (a);
            CREATE TABLE item_0 PARTITION OF item FOR VALUES WITH (MODULUS 1, REMAINDER 0);
            CREATE TABLE "Old.Shop".item (id int PRIMARY KEY);
            CREATE TABLE "Old.Shop".stock (id int);
            CREATE TABLE no_columns ();
            CREATE MATERIALIZED VIEW totals AS SELECT count(*) FROM item""");

    assertThat(proposal.lock().tables())
        .containsOnlyKeys("item", "old_shop_item", "old_shop_stock");
    assertThat(proposal.lock().tables().get("item").primaryKey()).containsExactly("b", "a");
    assertThat(Models.sync(folder, proposal.yaml()).lock()).isEqualTo(proposal.lock());

    Model model =
        Models.sync(
                folder,
                proposal.yaml()
                    + "  part: {kind: copy, from: db.public.ITEM_0}\n  totals: {kind: copy, from: db.totals}\n")
            .bind();
    assertThat(model.tables())
        .extracting(PostgresSourceIT::relation)
        .containsExactlyInAnyOrder(
            "\"item\"",
            "\"Old.Shop\".\"item\"",
            "\"Old.Shop\".\"stock\"",
            "\"public\".\"item_0\"",
            "\"totals\"");
    assertThatThrownBy(
            () -> Models.sync(folder, proposal.yaml() + "  s: {kind: copy, from: db.stock}\n"))
        .hasMessageEndingWith("Did you mean 'Old.Shop.stock'?");
  }

  @Test
  void dropsAKeyThatIsNotUniqueInHive() throws Exception {
    ModelProposal proposal =
        propose(
            """
            CREATE EXTENSION citext;
            CREATE TABLE usual (k citext PRIMARY KEY);
            CREATE TABLE dotted (k citext PRIMARY KEY);
            CREATE TABLE parent (k int PRIMARY KEY);
            CREATE TABLE child () INHERITS (parent);
            INSERT INTO usual VALUES ('a'), ('B');
            INSERT INTO dotted VALUES (U&'\\0130'), (U&'i\\0307')""");

    assertThat(Models.bind(folder, proposal).tables())
        .filteredOn(table -> !table.key().isEmpty())
        .extracting(Table::name)
        .containsExactly("usual");
  }

  @Test
  void aUserNeedsOnlyTheRightToReadTheColumnsThatLoad() throws Exception {
    server.sql(
        DATABASE,
        """
        CREATE ROLE reader LOGIN PASSWORD '%s';
        CREATE SCHEMA closed;
        CREATE TABLE closed.hidden (id int);
        CREATE TABLE denied (id int);
        CREATE TABLE account (id int PRIMARY KEY, name text, password text);
        GRANT SELECT (id, name) ON account TO reader"""
            .formatted(password));

    ModelProposal proposal = propose(server.url(DATABASE), "reader", password);

    assertThat(proposal.yaml())
        .contains("exclude: [password]", "Left out: closed.hidden (", "Left out: denied (");
    assertThat(Models.sync(folder, proposal.yaml()).lock().tables()).containsOnlyKeys("account");
  }

  @Test
  void saysWhyItCannotRead() throws Exception {
    String yaml = propose("CREATE TABLE t (id int)").yaml();
    int port;
    try (ServerSocket closed = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      port = closed.getLocalPort();
    }

    assertThatThrownBy(
            () -> Models.sync(folder, yaml + "  q: {kind: copy, source: db, query: SELECT nope}\n"))
        .hasMessage("Cannot read q: source db refuses its query: column \"nope\" does not exist.");
    assertThatThrownBy(() -> propose(server.url(DATABASE), server.user(), "wrong"))
        .hasMessageEndingWith("check the user and the password.");
    assertThatThrownBy(() -> propose("jdbc:postgresql://127.0.0.1:x/db", "u", "p"))
        .hasMessageContaining("the URL is malformed");
    assertThatThrownBy(() -> propose(server.url("absent"), server.user(), password))
        .hasMessageEndingWith("the database that the URL names does not exist.");
    assertThatThrownBy(() -> propose("jdbc:postgresql://127.0.0.1:" + port + "/db", "u", "p"))
        .hasMessageContaining("no database answers at 127.0.0.1:" + port);
  }
}
