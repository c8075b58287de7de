package dev.howdah.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.howdah.local.LocalLake;
import dev.howdah.testing.Rows;
import dev.howdah.testing.SharedLake;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HiveImportIT extends H2Source {
  private static final String IMPORT =
      "import DB --table t -m 1 --hive-import --hive-database imported --lake {"
          + SharedLake.folder()
          + "} ";

  @BeforeEach
  void fill() throws SQLException {
    sql(
        """
        CREATE TABLE t (id INT, "a b" VARCHAR, price DECIMAL(20, 2), at TIMESTAMP, raw VARBINARY);
        INSERT INTO t VALUES (1, U&'a\\000Ab\\0001\\\\N', 123456789012345678.91, '2024-02-29 12:34:56', X'000a'),
          (2, 'null', NULL, NULL, NULL), (3, NULL, 0, NULL, X''), (4, '\\N', 0, NULL, NULL)
        """);
  }

  @Test
  void aTextTableKeepsEveryValueAndEachPartitionItsOwnRows() throws Exception {
    String partition =
        IMPORT + "--hive-table days --hive-partition-key day --hive-partition-value ";
    session.run(partition + "mon");
    session.run(partition + "{it's tue} --where id=2");
    session.run(partition + "{it's tue} --where id=3 --hive-overwrite");

    assertThat(
            hive("SELECT id, `a b`, `a b` IS NULL, price, `at`, hex(raw), day FROM imported.days"))
        .containsExactlyInAnyOrder(
            "1|a\nb\1\\N|false|123456789012345678.91|2024-02-29 12:34:56.0|000A|mon",
            "2|null|false|null|null|null|mon",
            "3|null|true|0.00|null||mon",
            "4|\\N|false|0.00|null|null|mon",
            "3|null|true|0.00|null||it's tue");
  }

  @Test
  void anExistingTableThatWouldChangeAValueGetsNoRows() throws Exception {
    hive("CREATE DATABASE IF NOT EXISTS imported");
    hive("CREATE TABLE imported.plain (id tinyint, `a b` string) STORED AS TEXTFILE");
    String load = IMPORT + "--hive-table plain --columns {id,a b} ";

    assertThatIOException()
        .isThrownBy(() -> session.run(load))
        .withMessageContaining("a value holds a delimiter");
    session.run(load + "--hive-drop-import-delims --where id=1");
    sql("UPDATE t SET id = 300");
    assertThatIOException()
        .isThrownBy(() -> session.run(load + "--hive-drop-import-delims"))
        .withMessageStartingWith(
            "The column id of imported.plain would change a value: it is a tinyint.");

    assertThat(hive("SELECT * FROM imported.plain")).containsExactly("1|ab\\N");
  }

  private static List<String> hive(String sql) throws IOException, SQLException {
    try (LocalLake lake = LocalLake.open(SharedLake.folder());
        Connection hive = lake.hive();
        Statement statement = hive.createStatement()) {
      if (sql.startsWith("SELECT")) {
        return Rows.of(hive, sql);
      }
      statement.execute(sql);
      return List.of();
    }
  }
}
