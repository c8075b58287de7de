package dev.howdah.transfer.db;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Rows;
import dev.howdah.transfer.Session;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Oracle's and SQL Server's URLs, answered by H2 in those modes. */
class OtherVendorsTest {
  private static final String ORACLE = "jdbc:oracle:thin:@//localhost/shop";
  private static final String SQL_SERVER = "jdbc:sqlserver://localhost;databaseName=shop";
  private static final Map<String, String> MODES =
      Map.of(ORACLE, "Oracle", SQL_SERVER, "MSSQLServer");

  private static final Driver STAND_IN =
      new org.h2.Driver() {
        @Override
        public Connection connect(String url, Properties login) throws SQLException {
          String mode = MODES.get(url);
          return mode == null
              ? null
              : super.connect("jdbc:h2:mem:" + mode + ";MODE=" + mode, login);
        }
      };

  @TempDir Path folder;

  @BeforeAll
  static void register() throws SQLException {
    DriverManager.registerDriver(STAND_IN);
  }

  @AfterAll
  static void deregister() throws SQLException {
    DriverManager.deregisterDriver(STAND_IN);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        ORACLE
            + "| id NUMBER(10) PRIMARY KEY, \"a b\" VARCHAR2(9), price NUMBER(9, 2), at DATE, raw RAW(2), ratio BINARY_DOUBLE",
        SQL_SERVER
            + "| id INT PRIMARY KEY, [a b] NVARCHAR(9), price MONEY, at DATETIME2, raw VARBINARY(2), ratio FLOAT"
      })
  void rowsSurviveEveryFormat(String url, String columns) throws Exception {
    Session session = new Session(folder, "--connect", url);
    try (Connection source = DriverManager.getConnection(url);
        Statement statement = source.createStatement()) {
      statement.execute(
          """
          CREATE TABLE orders (%1$s); CREATE TABLE twin (%1$s);
          INSERT INTO orders VALUES (1, 'it''s, é', 1.5, '2024-02-29 12:34:56', X'00ff', 0.1),
            (2, 'z', -7, '1999-12-31 23:59:59', X'01', 1e300), (3, NULL, NULL, NULL, NULL, NULL)
          """
              .formatted(columns));
      for (String flags :
          List.of(
              "--split-by {a b}",
              "--as-avrodatafile --split-by at",
              "--as-parquetfile --split-by raw",
              "-m 2")) {
        statement.execute("DELETE FROM twin");

        session.run("import DB --table orders --delete-target-dir " + flags);
        session.run(
            "export DB --table twin --export-dir orders --update-key id --update-mode allowinsert");

        assertThat(Rows.of(source, "SELECT * FROM twin ORDER BY id"))
            .as(flags)
            .isEqualTo(Rows.of(source, "SELECT * FROM orders ORDER BY id"));
      }
      session.run(
          "import DB --table orders --columns id --target-dir new --incremental lastmodified --check-column at --last-value 2000-01-01");

      assertThat(session.lines("new")).containsExactly("1");
      assertThat(session.run("list-tables DB").out()).isEqualTo("ORDERS\nTWIN\n");
    }
  }
}
