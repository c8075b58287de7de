package dev.howdah.transfer.exporting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.howdah.transfer.H2Source;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.generic.GenericRecordBuilder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportTest extends H2Source {
  private static final String EXPORT = "export DB --table t --export-dir in ";
  private static final String ALL = "SELECT * FROM t ORDER BY id";

  @BeforeEach
  void fill() throws SQLException {
    sql("CREATE TABLE t (id INT PRIMARY KEY, v VARCHAR(3)); INSERT INTO t VALUES (1, 'old')");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3,a,b   | part-2, line 2: The row has 3 values, not 2.
          3;a     | Is --input-fields-terminated-by right?
          three,a | part-2, line 2: The column ID holds three, which does not fit the type INTEGER.
          1,a     | part-2, line 3 or before: Unique index or primary key violation
          3,long  | Value too long for column
          """)
  void aBadRowInTheLastFileLeavesTheTableAsItWas(String row, String cause) throws Exception {
    session.write("in/part-1", "2,ok\n");
    session.write("in/part-2", "4,ok\n" + row + "\n");

    assertThatIOException()
        .isThrownBy(() -> session.run(EXPORT))
        .withMessageContaining(cause)
        .withMessageEndingWith("The table t is as it was.");
    assertThat(rows(ALL)).containsExactly("1|old");
  }

  @Test
  void skipsBlankLinesAndHiddenFilesButNotSubfolders() throws Exception {
    session.write("in/a", "2,a\r\n\r\n3,null\r\n");
    session.write("in/day=1/b", "4,");
    session.write("in/_logs/c", "no row");

    session.run(EXPORT);

    assertThat(rows(ALL)).containsExactly("1|old", "2|a", "3|null", "4|");
  }

  @Test
  void takesAPattern() throws Exception {
    session.write("in/part-1", "2,a\n");
    session.write("in/other", "3,b\n");

    session.run("export DB --table t --export-dir i*/part-*");

    assertThat(rows(ALL)).containsExactly("1|old", "2|a");
  }

  @Test
  void anUpdateCountsWhatItDidNotFindAndAnUpsertAddsItOnce() throws Exception {
    session.write("in/a", "1,new\n2,a\n2,b\n");

    assertThat(session.run(EXPORT + "--update-key id").err()).contains("2 rows matched none");
    assertThat(rows(ALL)).containsExactly("1|new");
    session.run(EXPORT + "--update-key id --update-mode allowinsert");
    assertThat(rows(ALL)).containsExactly("1|new", "2|b");
  }

  @Test
  void readsTheLogicalTypesOfOtherTools() throws Exception {
    sql("CREATE TABLE typed (price DECIMAL(5, 2), born DATE, at TIMESTAMP)");
    Schema schema =
        new Schema.Parser()
            .parse(
                """
                {"type": "record", "name": "r", "fields": [
                  {"name": "at", "type": {"type": "long", "logicalType": "local-timestamp-micros"}},
                  {"name": "born", "type": ["null", {"type": "int", "logicalType": "date"}]},
                  {"name": "price", "type": {"type": "bytes", "logicalType": "decimal", "precision": 5, "scale": 2}}]}
                """);
    try (DataFileWriter<GenericRecord> file = new DataFileWriter<>(new GenericDatumWriter<>())) {
      file.create(schema, folder.resolve("in").toFile());
      file.append(
          new GenericRecordBuilder(schema)
              .set("at", 1L)
              .set("born", -1)
              .set("price", ByteBuffer.wrap(new byte[] {-1}))
              .build());
    }

    session.run("export DB --table typed --export-dir in");

    assertThat(rows("SELECT * FROM typed"))
        .containsExactly("-0.01|1969-12-31|1970-01-01 00:00:00.000001");
  }

  @ParameterizedTest
  @CsvSource({
    "--as-avrodatafile, part-m-00000.avro",
    "--as-parquetfile, part-m-00000.parquet",
    "-z, part-m-00000.gz"
  })
  void refusesAFileThatIsCutShort(String format, String name) throws Exception {
    session.run(
        "import DB --target-dir in -m 1 --query {SELECT x + 1 AS id, 'v' AS v FROM SYSTEM_RANGE(1, 30000) WHERE $CONDITIONS} "
            + format);
    Path file = folder.resolve("in").resolve(name);
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - 100));

    assertThatIOException().isThrownBy(() -> session.run(EXPORT)).withMessageContaining(name);
    assertThat(rows(ALL)).containsExactly("1|old");
  }
}
