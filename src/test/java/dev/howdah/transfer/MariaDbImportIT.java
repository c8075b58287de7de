package dev.howdah.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.howdah.testing.MariaDb;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("full")
class MariaDbImportIT {
  private static final String DATABASE = "import_test";
  private static final String ANY_QUERY = "SELECT k FROM many WHERE $CONDITIONS";
  private static MariaDb server;

  @TempDir Path folder;

  @BeforeAll
  static void createSource() throws Exception {
    server = MariaDb.shared();
    server.createDatabase(DATABASE);
    String sql =
        """
        SET sql_mode = '';
        CREATE TABLE awkward (tiny TINYINT(1), big BIGINT UNSIGNED, bits BIT(8), money DECIMAL(30, 2),
          ratio DOUBLE, gap DATETIME(6), zero DATE, span TIME, latin VARCHAR(9) CHARSET latin1,
          emoji TEXT, raw BLOB, nothing INT);
        INSERT INTO awkward VALUES (5, 18446744073709551615, 49, 12.5, 1e-300,
          '2024-03-10 02:30:00.000001', '0000-00-00', '-838:59:59', 'é', '😀', X'00ff80', NULL);
        CREATE TABLE many AS SELECT seq AS id, NULLIF(seq % 1000, 0) AS k FROM seq_1_to_50000;
        """;
    server.load(DATABASE, new ByteArrayInputStream(sql.getBytes(UTF_8)));
  }

  @ParameterizedTest
  @CsvSource({
    "tiny+0,             Integer, 5",
    "tiny,               Integer, 5",
    "tiny > 0,           Boolean, 1",
    "big,                String,  18446744073709551615",
    "bits,               Long,    49",
    "money,              String,  12.50",
    "money * 2,          Long,    25",
    "ratio,              Double,  1.0E-300",
    "gap,                String,  2024-03-10 02:30:00.000001",
    "CAST(zero AS CHAR), String,  0000-00-00",
    "CAST(span AS CHAR), String,  -838:59:59",
    "latin,              String,  é",
    "emoji,              String,  😀",
    "raw,                '',      00ff80",
    "nothing,            Integer, null"
  })
  void keepsTheValue(String expression, String type, String expected) throws Exception {
    assertThat(value(expression, type)).containsExactly("v=" + expected);
  }

  @ParameterizedTest
  @CsvSource({"big, Long", "big DIV 4, Integer", "money, Long"})
  void refusesToCutANumber(String expression, String type) {
    assertThatIOException()
        .isThrownBy(() -> value(expression, type))
        .withMessageMatching("The column v holds [\\d.]+, which does not fit the type \\w+\\.");
  }

  @Test
  void splitsOnANullableColumnWithoutLosingRows() throws Exception {
    List<String> rows = rows("SELECT id, k FROM many WHERE $CONDITIONS", "--split-by", "k");

    assertThat(rows).hasSize(50_000).doesNotHaveDuplicates().contains("id=1000 k=null");
  }

  @Test
  void namesAMissingTable() {
    assertThatIOException()
        .isThrownBy(() -> rows("SELECT 1 FROM absent WHERE $CONDITIONS", "-m", "1"))
        .withMessage("The source could not be read: Table 'import_test.absent' doesn't exist.");
  }

  @Test
  void saysThatAccessIsDenied() throws IOException {
    Path wrong = Files.writeString(folder.resolve("password"), "wrong");

    assertThatIOException()
        .isThrownBy(() -> rows(server.url(DATABASE), wrong, ANY_QUERY, "-m", "1"))
        .withMessageStartingWith("The database denied access to the user howdah");
  }

  @Test
  void namesAnAddressThatItCannotReach() throws IOException {
    try (Socket notListening = new Socket()) {
      notListening.bind(new InetSocketAddress("127.0.0.1", 0));
      String address = "127.0.0.1:" + notListening.getLocalPort();
      String url = "jdbc:mysql://" + address + "/db";

      assertThatIOException()
          .isThrownBy(() -> rows(url, server.passwordFile(), ANY_QUERY, "-m", "1"))
          .withMessage("Cannot reach the database at " + address + ": Connection refused.");
    }
  }

  private List<String> value(String expression, String type) throws Exception {
    String query = "SELECT " + expression + " AS v FROM awkward WHERE $CONDITIONS";
    return rows(query, "-m", "1", "--map-column-java", type.isEmpty() ? "" : "v=" + type);
  }

  private List<String> rows(String query, String... more) throws Exception {
    return rows(server.url(DATABASE), server.passwordFile(), query, more);
  }

  private List<String> rows(String url, Path passwordFile, String query, String... more)
      throws Exception {
    Session session =
        new Session(
            folder,
            "--connect",
            url,
            "--username",
            server.user(),
            "--password-file",
            "file:" + passwordFile);
    session.run(
        "import DB --as-avrodatafile --target-dir out --query {"
            + query
            + "} {"
            + String.join("} {", more)
            + "}");
    return session.records("out");
  }
}
