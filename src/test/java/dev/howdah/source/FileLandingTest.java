package dev.howdah.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.howdah.model.Table;
import dev.howdah.model.bind.ModelFile;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileLandingTest {
  @TempDir Path folder;

  private Table table(String content, String keys) throws Exception {
    Files.writeString(folder.resolve("t.csv"), content);
    return sync(keys).bind().tables().get(0);
  }

  private ModelFile sync(String keys) throws Exception {
    return Models.sync(
        folder,
        "name: m\ntimezone: Europe/Berlin\ntables:\n  t: {kind: file, path: t.csv, "
            + keys
            + "}\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          country,2019,2020~Chad,15,16 => format: orc => country c_2019 c_2020 => 1
          car,2026-01-01~Polo,15 => format: orc => car c_2026_01_01 => 1
          id,1,2~7,15,16 => format: orc => id c_1 c_2 => 1
          size,1,2~S,15,16 => header: true => size c_1 c_2 => 1
          ~1;Ann;~2;Bob;x~1;Ann; => header: false => column_1 column_2 column_3 => 3
          Staff list~1,Ann~2,Bob => header: false => column_1 column_2 => 2
          Ann~Bob~Cy => header: false => column_1 => 3
          sep=|~Ann|Rome~Bob|Oslo => header: false => column_1 column_2 => 2
          """)
  void firstRowIsAHeaderOrDataAsItLooksOrAsTheModelSays(
      String content, String keys, String columns, int rowCount) throws Exception {
    Table table = table(content.replace('~', '\n'), keys);

    assertThat(table.columns()).extracting("name").containsExactly((Object[]) columns.split(" "));
    assertThat(Models.land(table)).hasSize(rowCount);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
      1 & -20 & +3 => bigint => 1 & -20 & 3
      1.0 & １２ => bigint => 1 & 12
          12.00 => decimal(18,2) => 12.00
          007 & 12 => string => 007 & 12
      +15550100123 => string => +15550100123
      12345678901234567890 => string => 12345678901234567890
      1,234 & 1,234,567 => bigint => 1234 & 1234567
      1.234 & 1.234,5 => decimal(18,2) => 1234.00 & 1234.50
      12,34,567.5 & 1’234.125 => decimal(18,3) => 1234567.500 & 1234.125
      $1,234.50 & ($7.00) & 3.5- => decimal(18,2) => 1234.50 & -7.00 & -3.50
      $1 & €1 => string => $1 & €1
      1.5E+3 & .25 => decimal(18,2) => 1500.00 & 0.25
      123456789012345.5 => decimal(38,2) => 123456789012345.50
      TRUE & false => boolean => true & false
      yes & no => string => yes & no
      03/04/2026 & 25/04/2026 => date => 2026-04-03 & 2026-04-25
      3/4/2026 & 4/25/2026 => date => 2026-03-04 & 2026-04-25
      04-Mar-2026 & Friday, March 6th, 2026 & 2026/3/7 => date => 2026-03-04 & 2026-03-06 & 2026-03-07
      2026-02-30 => string => 2026-02-30
      1.2.10 => string => 1.2.10
      3/14/2026 12:05 AM & 2026-03-04 => timestamp => 2026-03-14 00:05:00 & 2026-03-04 00:00:00
      2026-03-04T10:00:00.5Z & 2026-03-29 02:30 => timestamp => 2026-03-04 11:00:00.500000 & 2026-03-29 02:30:00
      """)
  void infersTheTypeAndRespellsTheValues(String written, String type, String landed)
      throws Exception {
    Table table = table("v;n\n" + written.replace(" & ", ";x\n") + ";x\n", "");

    assertThat(table.columns().get(0).type().sql()).isEqualTo(type);
    assertThat(Models.land(table))
        .extracting(row -> row.get(0))
        .containsExactly(landed.split(" & ", -1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
      03/04/2026 => date_order: dmy => 2026-04-03
      03/04/2026 => date_order: mdy => 2026-03-04
      1,234 => decimal_mark: "." => 1234
      1,234 => decimal_mark: "," => 1.234
      1,234 => types: {v: string} => 1,234
      20260304 => types: {v: date} => 2026-03-04
      2026-03-04 10:00 => types: {v: date} => 2026-03-04 10:00
      46085 => types: {v: date} => 2026-03-04
      46085,4270833333 => types: {v: timestamp} => 2026-03-04 10:15:00
      2026 => types: {v: date} => 2026
      4.00638E+12 => types: {v: double} => 4006380000000
      n/a => types: {v: bigint} => n/a
      1,5 => types: {v: int} => 1.5
      1.23456 => types: {v: "decimal(9,2)"} => 1.23456
      Y => types: {v: boolean} => true
      """)
  void followsTheModel(String written, String keys, String landed) throws Exception {
    assertThat(Models.land(table("v;n\n" + written + ";x\n", keys)))
        .containsExactly(List.of(landed, "x"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
      a;b~x;03/04/2026 => t.csv:2 has '03/04/2026' in column b, which can be 2026-04-03 or 2026-03-04; add 'date_order
      a;b~x;13/04/2026~x;04/13/2026~x;03/04/2026 => t.csv:4 has '03/04/2026'
      a;b~"x~y";1~z;1,234 => t.csv:4 has '1,234' in column b, which can be 1234 or 1.234; add 'decimal_mark
      a;b~x;1.234 => t.csv:2 has '1.234'
      a,b~x,3/14/26 => t.csv:2 has '3/14/26' in column b, which has no century
      a,b~1,2~~3 => t.csv:4 has 1 field(s), but the header on line 1 has 2
      a,b~x,y,z~x,y,z => t.csv:2 has 3 field(s), but the header on line 1 has 2
      a,b~1,2~3,"4 => t.csv:3 has a quoted field
      a,b~1,2~Total,9 => t.csv:3 has 'Total' in column a, which looks like a row of totals
      a,b,c~x,p,1~y,q,2~Total,,9 => t.csv:4 has 'Total' in column a
      a,b~x,1~y,2~,3 => t.csv:4 has '3' in column b, which is the sum of the rows above
      a,b~x,1~~Prices are without tax, => t.csv:4 has 'Prices are without tax' in column a, which looks like a note
      a,b~,furlongs~x,1 => t.csv:2 has 'furlongs' in column b, which looks like a unit; put it in brackets
      a,b~x,4.00638E+12 => t.csv:2 has '4.00638E+12' in column b, which has lost digits
      a,b~1.234,"1,5" => t.csv:2 has '1.234' in column a, which can be
      a;b;c~03/04/2026;25/04/2026;04/25/2026 => t.csv:2 has '03/04/2026' in column a
      1,Ann,2026-03-01~2,Bob,2026-03-02 => t.csv:1 looks like data, not a header; set 'header: false'
      Ann,1.50~Bob,2.50 => t.csv:1 looks like data
      n/a,2026-03-01~2,2026-03-02 => t.csv:1 looks like data
      Ann,1990~Bob,1985 => t.csv:1 looks like data
      Ann,ann@example.com~Bob,bob@example.com => t.csv:1 looks like data
      7~8~9 => t.csv:1 looks like data
      2026-03-04,1.5~2026-03-05,2.5 => t.csv:1 looks like data, not a header
      sep=;~Title~~a;b~1;2;3~4;5 => t.csv:5 has 3 field(s), but the header on line 4 has 2
          a,A~1,2 => t.csv:1 names the column 'A' twice
      a,b;c~x,y;z => t.csv:1 can be split at ',' as well as at ';'; add 'delimiter'
      ~ => t.csv is empty
      """)
  void stopsRatherThanGuess(String lines, String message) {
    assertThatThrownBy(() -> table(lines.replace('~', '\n'), ""))
        .isInstanceOf(SourceException.class)
        .hasMessageStartingWith("Cannot read t: ")
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
      sep=:~a:b~x:1 => x|1
      "Sales" by day~~a,b~x,1 => x|1
      Exported:,today~Rows,1~~a,b~x,1 => x|1
      Who,,What~a,b,c~x,y,1 => x|y|1
      Who,What,~a,b,c~x,y,1 => x|y|1
      ,a,b~0,x,1 => 0|x|1
      a,,c~x,y,$5~z,w,$6 => x|y|5 & z|w|6
      Name:,City:~x,y~~z,w => x|y & z|w
      a,b,c~(name),EUR,kg~x,1,2 => x|1|2
      a,b~EUR,~USD,1 => EUR|∅ & USD|1
      a,b~x,n/a~y,1 => x|n/a & y|1
      a,b~x,1~a,b~y,2 => x|1 & y|2
      a,b~x,1~y,2~Total,3~~Source: ECB,~(2 rows) => x|1 & y|2
      a,b~x,0.33~y,0.33~z,0.33~Summe,1.00 => x|0.33 & y|0.33 & z|0.33
      a,b~Shell,5~BP,4~Total,6 => Shell|5 & BP|4 & Total|6
      a,b~x,1~Total,1~y,2 => x|1 & Total|1 & y|2
      a,b~x,1~,5~,7 => x|1 & ∅|5 & ∅|7
      a,b~x,1~A big oak table, => x|1 & A big oak table|∅
      a;b~1,200;1,249.50 => 1200|1249.50
      a;b~03/04/2026;25/04/2026 => 2026-04-03|2026-04-25
      """)
  void findsTheRowsAmongTitlesUnitsAndFooters(String lines, String rows) throws Exception {
    assertThat(landed(table(lines.replace('~', '\n'), ""))).isEqualTo(rows);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
      day;ok~46085;WAHR => 2026-03-04|true
      ok,day~0,20260304 => 2026-03-04|false
      day|ok~3/14/2026 0:00|yes => 2026-03-14|true
      """)
  void aFileThatIsSavedAnotherWayKeepsItsTypes(String lines, String rows) throws Exception {
    Table table = table("day|ok\n2026-01-02|true\n", "delimiter: '|'");
    Files.writeString(folder.resolve("t.csv"), lines.replace('~', '\n'));

    assertThat(landed(table)).isEqualTo(rows);
    assertThat(Models.columns(sync("delimiter: '|'").lock(), "t"))
        .containsExactly("day date", "ok boolean");
  }

  @Test
  void aFileThatIsSavedAnotherWayIsNeverGuessedAt() throws Exception {
    Table table = table("day,code\n2026-01-02,4006381333931\n", "date_order: mdy");
    Path file = folder.resolve("t.csv");

    Files.writeString(file, "day,code\n2026-01-02,1\n46085,2\n");
    assertThat(landed(table)).isEqualTo("2026-01-02|1 & 46085|2");

    Files.writeString(file, "day,code\n2026-01-02,4.00638E+12\n");
    assertThatThrownBy(() -> FileLanding.avro(table)).hasMessageContaining("has lost digits");

    Files.writeString(file, "day,code\n03/04/2026,1\n25/04/2026,2\n");
    assertThatThrownBy(() -> FileLanding.avro(table))
        .hasMessageContainingAll("t.csv:2", "other cells need 'date_order: dmy'");
  }

  @Test
  void theLastRowCanSettleTheFirst() throws Exception {
    Table table = table("day;n\n" + "03/04/2026;1.234\n".repeat(999) + "04/25/2026;0,5\n", "");

    assertThat(Models.land(table)).hasSize(1000).startsWith(List.of("2026-03-04", "1234.00"));
  }

  @Test
  void refusesAFilePastTheLimitWithoutReadingIt() throws Exception {
    try (RandomAccessFile sparse = new RandomAccessFile(folder.resolve("t.csv").toFile(), "rw")) {
      sparse.setLength(250_000_001);
    }

    assertThatThrownBy(() -> sync("")).hasMessageContaining("t.csv is larger than 250 MB");
  }

  private static String landed(Table table) throws Exception {
    return Models.land(table).stream().map(row -> String.join("|", row)).collect(joining(" & "));
  }

  @Test
  void keepsTextExactlyAndReadsEmptyCellsAsNull() throws Exception {
    Table table = table("class,n,rate\n\" a,\"\"b\"\"\r\n\", ,1.234\n,2,\n", "");

    assertThat(Models.land(table))
        .containsExactly(List.of(" a,\"b\"\r\n", "∅", "1.234"), List.of("∅", "2", "∅"));
  }

  @Test
  void dropsTheSpaceAfterEveryDelimiter() throws Exception {
    assertThat(Models.land(table("id, name, zip\n1, \"Acme, Ltd\", 01234\n", "")))
        .containsExactly(List.of("1", "Acme, Ltd", "01234"));
  }

  @Test
  void readsAFileOfOneColumnWhole() throws Exception {
    assertThat(Models.land(table("amount\n1,5\n2,25\n", "")))
        .containsExactly(List.of("1.50"), List.of("2.25"));
  }

  @Test
  void matchesColumnsByNameAndNamesAMissingOne() throws Exception {
    Table table = table("day_name,n\nMonday,1\n", "");

    Files.writeString(folder.resolve("t.csv"), "N,extra,Day Name\n2,x,Tuesday\n");
    assertThat(Models.land(table)).containsExactly(List.of("Tuesday", "2"));

    Files.writeString(folder.resolve("t.csv"), "n,other\n2,x\n");
    assertThatThrownBy(() -> FileLanding.avro(table))
        .hasMessageContaining("t.csv:1 has no column 'day_name'");

    Files.delete(folder.resolve("t.csv"));
    assertThatThrownBy(() -> FileLanding.avro(table)).hasMessageEndingWith("t.csv does not exist.");
  }

  @Test
  void decodesOnlyWithTheGivenEncoding() throws Exception {
    Files.writeString(folder.resolve("t.csv"), "name\nCafé\n", ISO_8859_1);

    assertThatThrownBy(() -> sync(""))
        .hasMessageContaining("t.csv:2 is not UTF-8 text; give the table an 'encoding'");
    assertThat(Models.land(sync("encoding: windows-1252").bind().tables().get(0)))
        .containsExactly(List.of("Café"));

    Files.writeString(folder.resolve("t.csv"), "\ufeffname\nCafé\n");
    assertThat(landed(sync("encoding: windows-1252").bind().tables().get(0))).isEqualTo("Café");
  }

  @Test
  void aLaterSyncKeepsNamesAndNeverNarrowsTypes() throws Exception {
    table("unit_price,code,day,rate\n1.25,a1,2026-03-04,0.5\n", "");
    Files.writeString(folder.resolve("t.csv"), "Unit Price,code,day,rate\n2,17,,0.1234\n");

    assertThat(Models.columns(sync("").lock(), "t"))
        .containsExactly(
            "unit_price decimal(18,2)", "code string", "day date", "rate decimal(38,4)");
  }

  @Test
  void anyWayOfSavingAFileLandsTheSameBytes() throws Exception {
    Random random = new Random(2026);
    for (int round = 0; round < 150; round++) {
      SavedFile file = SavedFile.random(random);
      Files.deleteIfExists(folder.resolve("schema.lock.yaml"));
      Table clean = table(file.clean(), "");
      assertThat(Models.land(clean)).as(file.clean()).isEqualTo(file.canonicalRows());
      byte[] expected = FileLanding.avro(clean);

      String messy = file.messy(random);
      Files.writeString(folder.resolve("t.csv"), messy, SavedFile.encoding(messy, random));
      assertThat(FileLanding.avro(clean)).as(messy).isEqualTo(expected);
      Files.delete(folder.resolve("schema.lock.yaml"));
      assertThat(FileLanding.avro(sync("").bind().tables().get(0))).as(messy).isEqualTo(expected);
    }
  }
}
