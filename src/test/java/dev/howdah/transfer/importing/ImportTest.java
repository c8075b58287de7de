package dev.howdah.transfer.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.howdah.transfer.H2Source;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.SQLException;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImportTest extends H2Source {
  private static final String KEYS =
      "import DB --as-avrodatafile --target-dir out --query {SELECT k FROM t WHERE $CONDITIONS} ";

  @BeforeEach
  void fill() throws SQLException {
    sql(
        """
        CREATE TABLE t (k BIGINT, s VARCHAR, b VARBINARY, d DECIMAL(5, 2), yes BOOLEAN);
        INSERT INTO t VALUES (-9223372036854775808, 'é', X'00ff', 1.50, TRUE),
          (9223372036854775807, '', X'', 2, FALSE), (NULL, NULL, NULL, NULL, NULL)
        """);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--as-avrodatafile", "--as-parquetfile"})
  void importsEveryRowOnceWhateverItsSplitValue(String format) throws Exception {
    session.run("import DB --table t --split-by k " + format);

    assertThat(session.records("t"))
        .containsExactlyInAnyOrder(
            "K=-9223372036854775808 S=é B=00ff D=1.50 YES=1",
            "K=9223372036854775807 S= B= D=2.00 YES=0",
            "K=null S=null B=null D=null YES=null");
    assertThat(folder.resolve("t/_SUCCESS")).exists();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "POWER(x, 5)::BIGINT",
        "CASEWHEN(x = 400, 1000000000000, x)",
        "x / 7.0",
        "'it''s ' || x",
        "CAST(x AS BINARY(8))",
        "DATEADD(SECOND, x * x, TIMESTAMP '2024-01-01 00:00:00')"
      })
  void sharesSkewedKeysOfAnyTypeEvenly(String key) throws Exception {
    sql("CREATE TABLE many AS SELECT x AS id, " + key + " AS k FROM SYSTEM_RANGE(1, 400)");

    session.run("import DB --table many --columns id --split-by k");

    assertThat(session.lines("many")).hasSize(400).doesNotHaveDuplicates();
    for (int part = 0; part < 4; part++) {
      assertThat(session.lines("many/part-m-0000" + part)).hasSize(100);
    }
  }

  @Test
  void anyKeysAndMappersGiveEachRowOnce() throws Exception {
    Random random = new Random(4);
    for (int i = 0; i < 25; i++) {
      sql("DROP TABLE IF EXISTS r; CREATE TABLE r (id INT, k BIGINT)");
      int count = random.nextInt(30);
      int shift = random.nextInt(64);
      for (int id = 0; id < count; id++) {
        sql(
            "INSERT INTO r VALUES (%d, %s)"
                .formatted(
                    id,
                    random.nextInt(6) == 0
                        ? null
                        : random.nextLong() >> Math.max(shift, random.nextInt(64))));
      }

      session.run("import DB --table r --split-by k --delete-target-dir -m" + random.nextInt(2, 9));

      assertThat(session.lines("r")).hasSize(count).doesNotHaveDuplicates();
    }
  }

  @Test
  void aLimitHoldsForTheWholeQuery() throws Exception {
    String said =
        session
            .run(
                "import DB --target-dir out --split-by x --query {SELECT x FROM SYSTEM_RANGE(1, 99) WHERE $CONDITIONS ORDER BY x DESC LIMIT 3}")
            .err();

    assertThat(session.lines("out")).containsExactly("99", "98", "97");
    assertThat(said).contains("One mapper reads all rows, since the query has LIMIT.");
  }

  @Test
  void anEmptyResultStillHasAFile() throws Exception {
    session.run("import DB --table t --where FALSE --split-by k --as-avrodatafile");

    assertThat(session.records("t")).isEmpty();
    assertThat(folder.resolve("t/part-m-00000.avro")).isNotEmptyFile();
  }

  @Test
  void replacesATargetOnlyWhenToldAndOnlyByAWholeImport() throws Exception {
    session.run(KEYS + "-m 1");

    assertThatIOException()
        .isThrownBy(() -> session.run(KEYS + "-m 1"))
        .withMessageContaining("exists already");
    assertThatIOException()
        .isThrownBy(
            () ->
                session.run(KEYS + "--split-by k --delete-target-dir --map-column-java K=Integer"))
        .withMessageMatching("The column K holds -?\\d+, which does not fit the type int\\.");
    assertThat(session.records("out")).hasSize(3);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("out", "pass word");
  }

  @Test
  void neverReplacesTheWorkingDirectory() {
    assertThatIOException()
        .isThrownBy(
            () -> session.run("import DB --table t -m 1 --target-dir . --delete-target-dir"))
        .withMessageContaining("holds the working directory");
  }

  @Test
  void appendedFilesKeepTheTypesOfTheFolder() throws Exception {
    String append = "import DB --table times -m 1 --as-avrodatafile --append --target-dir ";
    sql("CREATE TABLE times (t TIMESTAMP); INSERT INTO times VALUES ('2024-01-01 00:00:00')");
    session.run(append + "numbers");
    sql("UPDATE times SET t = '2024-01-01 00:00:00.000001'");
    session.run(append + "strings");

    assertThatIOException()
        .isThrownBy(() -> session.run(append + "numbers"))
        .withMessageStartingWith("The column T needs the type string, but it is long in");
    sql("UPDATE times SET t = '2024-01-02 00:00:00'");
    session.run(append + "strings");

    assertThat(session.records("numbers")).hasSize(1);
    assertThat(session.records("strings"))
        .containsExactly("T=2024-01-01 00:00:00.000001", "T=2024-01-02 00:00:00.0");
  }

  @Test
  void countsTheValuesThatItQuotes() throws Exception {
    sql("UPDATE t SET s = 'a,b', b = NULL");

    assertThat(session.run("import DB --table t -m 1").err()).contains("3 values had to be quoted");
  }

  @Test
  void aMergeTakesRowsWithoutATimeOnEveryRun() throws Exception {
    String merge =
        "import DB --table m -m 1 --incremental lastmodified --check-column at --merge-key id ";
    sql(
        "CREATE TABLE m (id INT, v VARCHAR, at TIMESTAMP); INSERT INTO m VALUES (1, 'a', NULL), (2, 'x,y', '2020-01-01')");
    session.run(merge);
    sql("UPDATE m SET v = 'b'");

    session.run(merge + "--last-value 2021-01-01");

    assertThat(session.lines("m")).containsExactly("2,\"x,y\",2020-01-01 00:00:00.0", "1,b,null");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --table absent -m 1               | The source could not be read: Table "absent" not found.
          --table t                         | The table T has no primary key, so it needs --split-by
          --table t -m 1 --columns k,z      | --columns names z, but the columns are: K, S, B, D, YES.
          --table t -m none                 | --num-mappers must be a whole number
          --query {SELECT 1} --target-dir o | --query must have $CONDITIONS
          --table t -m 1 --incremental append --check-column k --last-value 1x | --last-value must be a number
          --table t -m 1 --incremental append --check-column s | --check-column needs a date or time or a number
          """)
  void saysWhatIsWrong(String flags, String start) {
    assertThatIOException()
        .isThrownBy(() -> session.run("import DB " + flags))
        .withMessageStartingWith(start);
  }

  @Test
  void namesAMissingPasswordFile() throws IOException {
    Files.delete(folder.resolve("pass word"));

    assertThatIOException()
        .isThrownBy(() -> session.run(KEYS + "-m 1"))
        .withMessage(
            "The password file " + folder.resolve("pass word") + " is missing or unreadable.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "jdbc:none://u:s3cret@127.0.0.1/d?password=s3cret",
        "jdbc:h2:x;password=s3cret",
        "jdbc:mysql:u:s3cret@x"
      })
  void hidesAPasswordInAUrl(String bad) {
    assertThatIOException()
        .isThrownBy(() -> session.run("list-tables --connect " + bad))
        .withMessageNotContaining(PASSWORD);
  }
}
