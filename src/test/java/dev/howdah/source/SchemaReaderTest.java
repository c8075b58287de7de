package dev.howdah.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.howdah.model.RelationName;
import dev.howdah.model.TextMatch;
import dev.howdah.model.lock.LockedTable;
import dev.howdah.model.lock.SchemaLock;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SchemaReaderTest {
  @TempDir Path folder;

  private SchemaLock sync(String source, String table) throws Exception {
    return Models.sync(
            folder,
            "name: m\nsources:\n  s: {user: etl, "
                + source
                + "}\ntables:\n  t: {kind: copy, "
                + table
                + "}\n")
        .lock();
  }

  private String database(String script) throws SQLException {
    return "url: \"" + Models.h2(folder, script) + "\"";
  }

  @Test
  void readsTypesAndKeysWithoutTouchingTheDatabase() throws Exception {
    String source =
        database(
            """
        CREATE TABLE item (a INT, b VARCHAR_IGNORECASE(9), c CHAR(2), d DECIMAL(9,2), e FLOAT(10), f FLOAT,
          g DATETIME, h TIMESTAMP WITH TIME ZONE, i ENUM('x'), j VARCHAR(3) ARRAY, k DECFLOAT, l BLOB, PRIMARY KEY (b, a))""");
    byte[] before = Files.readAllBytes(folder.resolve("shop.mv.db"));

    SchemaLock lock = sync(source, "from: s.ITEM");

    assertThat(Models.columns(lock, "t"))
        .containsExactly(
            "a integer",
            "b varchar_ignorecase",
            "c character",
            "d decimal(9,2)",
            "e real",
            "f double precision",
            "g timestamp",
            "h timestamp with time zone",
            "i enum",
            "j array",
            "k decfloat",
            "l binary large object");
    LockedTable table = lock.tables().get("t");
    assertThat(table.sourceName()).contains(RelationName.of("item"));
    assertThat(table.primaryKey()).containsExactly("b", "a");
    assertThat(table.columns().get(1).match()).isEqualTo(new TextMatch(true, false));
    assertThat(folder.resolve("shop.mv.db")).hasBinaryContent(before);
  }

  @Test
  void readsViewsAndQueries() throws Exception {
    String source =
        database(
            "CREATE TABLE item (id INT PRIMARY KEY); CREATE VIEW v AS SELECT id AS n FROM item");

    assertThat(Models.columns(sync(source, "from: s.v"), "t")).containsExactly("n integer");
    assertThat(
            Models.columns(
                sync(source, "source: s, query: SELECT count(*) AS total FROM item"), "t"))
        .containsExactly("total bigint");
  }

  @Test
  void describesWhatChanged() throws Exception {
    SchemaLock first = sync(database("CREATE TABLE item (id INT, old INT)"), "from: s.item");
    String source =
        database(
            "ALTER TABLE item DROP old; ALTER TABLE item ADD day_name VARCHAR(9); ALTER TABLE item ALTER COLUMN id BIGINT");
    SchemaLock second = sync(source, "from: s.item");

    assertThat(SchemaChanges.between(SchemaLock.EMPTY, first))
        .containsExactly("t: added, with 2 columns");
    assertThat(SchemaChanges.between(first, second))
        .containsExactly(
            "t: column id changed from integer to bigint",
            "t: column day_name added (character varying)",
            "t: column old dropped");
    assertThat(SchemaChanges.between(second, sync(source, "from: s.item"))).isEmpty();
  }

  @Test
  void namesAMissingTableAndABadQuery() throws Exception {
    String source = database("CREATE TABLE customer (id INT)");

    assertThatThrownBy(() -> sync(source, "from: s.custmer"))
        .hasMessage(
            "Cannot read t: source s has no table 'custmer' that its user may see. Did you mean 'customer'?");
    assertThatThrownBy(() -> sync(source, "source: s, query: SELECT nope FROM customer"))
        .hasMessage("Cannot read t: source s refuses its query: Column \"nope\" not found.");
  }

  @Test
  void logsInWithThePasswordFile() throws Exception {
    String source =
        database("CREATE TABLE item (id INT); SET PASSWORD 'right'") + ", password_file: pw";

    assertThatThrownBy(() -> sync(source, "from: s.item"))
        .hasMessageEndingWith("pw does not exist.");
    Files.writeString(folder.resolve("pw"), "right\r\n");
    assertThat(Models.columns(sync(source, "from: s.item"), "t")).containsExactly("id integer");
    Files.writeString(folder.resolve("pw"), "wrong");
    assertThatThrownBy(() -> sync(source, "from: s.item"))
        .hasMessage(
            "Cannot read t: access is denied to user 'etl'; check the user and the password.");
  }

  @Test
  void neverCreatesADatabase() {
    assertThatThrownBy(() -> sync("url: \"jdbc:h2:./absent\"", "from: s.item"))
        .hasMessage("Cannot read t: the database that the URL names does not exist.");
    assertThat(folder).isDirectoryNotContaining("glob:**absent*");
  }

  @Test
  void namesAServerThatDoesNotAnswer() throws Exception {
    int port;
    try (ServerSocket closed = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      port = closed.getLocalPort();
    }

    assertThatThrownBy(
            () -> sync("url: \"jdbc:mysql://127.0.0.1:" + port + "/shop\"", "from: s.item"))
        .hasMessage(
            "Cannot read t: no database answers at 127.0.0.1:"
                + port
                + "; check the host and the port.");
  }
}
