package dev.howdah.sqoop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Where we differ from stock Sqoop on purpose: what it loses, and what we give instead. */
@Tag("full")
class DifferencesIT {
  private Pair pair;
  private Side stock;
  private Side ours;

  @BeforeEach
  void loadTheTables() throws Exception {
    pair = Pair.on("losses.sql");
    stock = pair.stock();
    ours = pair.ours();
  }

  @Test
  void rowsWithANullSplitColumnAreKept() throws Exception {
    String line = "import $DB --table null_keys --split-by k";

    assertThat(ids(stock, line)).hasSize(16).doesNotContain(5, 10, 15, 20);
    assertThat(ids(ours, line)).isEqualTo(oneTo(20));
  }

  @Test
  void aTextSplitColumnGivesEachRowOnce() throws Exception {
    String flags = " $DB --table text_keys --split-by k";
    String allowed = "import -Dorg.apache.sqoop.splitter.allow_text_splitter=true" + flags;

    assertThat(stock.sqoop("import" + flags).status()).isNotZero();
    assertThat(ids(stock, allowed)).hasSizeGreaterThan(26);
    assertThat(ids(ours, "import" + flags)).isEqualTo(oneTo(26));
    assertThat(ids(ours, allowed)).isEqualTo(oneTo(26));
  }

  @Test
  void anOrBeforeTheConditionsGivesEachRowOnce() throws Exception {
    String line =
        "import $DB --split-by id -m 2"
            + " --query 'SELECT id, k FROM null_keys WHERE id < 3 OR id < 7 AND $CONDITIONS'";

    assertThat(ids(stock, line)).containsExactly(1, 1, 2, 2, 3, 4, 5, 6);
    assertThat(ids(ours, line)).isEqualTo(oneTo(6));
  }

  @Test
  void aTinyintOfWidthOneThatHoldsFiveIsANumberThroughout() throws Exception {
    assertThat(column(stock, "stars")).containsExactly("false", "true", "true");
    assertThat(column(ours, "stars")).containsExactly("0", "1", "5");
  }

  @Test
  void eightBitsAreANumber() throws Exception {
    assertThat(column(stock, "mask")).containsExactly("false", "true", "true");
    assertThat(column(ours, "mask")).containsExactly("0", "1", "200");
  }

  @Test
  void theLargestUnsignedBigintIsExact() throws Exception {
    String line = "import $DB --table numbers --columns huge -m 1";

    assertThat(stock.sqoop(line).status()).isNotZero();
    assertThat(column(ours, "huge")).containsExactly("1", "2", "18446744073709551615");
    assertThat(imported(ours, line + " --as-avrodatafile").sortedRows())
        .containsExactlyInAnyOrder(List.of("1"), List.of("2"), List.of("18446744073709551615"));
  }

  @Test
  void aFloatKeepsEveryDigit() throws Exception {
    assertThat(column(stock, "wide")).containsExactly("0.5", "1.0", "1.67772E7");
    assertThat(column(ours, "wide")).containsExactly("0.5", "1.0", "1.6777216E7");
  }

  @Test
  void zeroDatesAreKept() throws Exception {
    String line = "import $DB --table zero_dates -m 1";

    assertThat(text(stock, line)).isEqualTo("1,null,null\n");
    assertThat(text(ours, line)).matches("1,0000-00-00,0000-00-00 00:00:00(\\.0)?\n");
  }

  @Test
  void textThatWouldBreakItsRowOrReadAsNullIsQuotedAndReadBack() throws Exception {
    String line = "import $DB --table texts -m 1";
    String export = "export $DB --table copy --export-dir out -m 1";

    assertThat(text(stock, line))
        .isEqualTo("1,a,b\n2,a\nb\n3,null\n4,null\n5,say \"a\", b\n6,plain\n");
    assertThat(stock.sqoop(export).status()).isNotZero();

    assertThat(text(ours, line))
        .isEqualTo("1,\"a,b\"\n2,\"a\nb\"\n3,\"null\"\n4,null\n5,\"say \"\"a\"\", b\"\n6,plain\n");
    ours.sqoop(export).succeeded();
    assertThat(ours.database().tables().get("copy"))
        .isEqualTo(ours.database().tables().get("texts"));
  }

  @Test
  void aFailedExportLeavesTheTableAsItWas() throws Exception {
    for (Side side : pair.both()) {
      side.database().execute("INSERT INTO copy VALUES (25000, 'taken')");
      // Stock commits every 10,000 rows.
      side.shell("mkdir in && seq -f %g,new 25000 >in/part-m-00000");
      assertThat(side.sqoop("export $DB --table copy --export-dir in -m 1").status()).isNotZero();
    }

    assertThat(stock.database().query("SELECT * FROM copy")).hasSizeGreaterThan(1);
    assertThat(ours.database().query("SELECT * FROM copy")).containsExactly("25000|taken");
  }

  @Test
  void aTimestampInAvroIsItsInstantInAnyZone() throws Exception {
    String line = "import $DB --table moments --columns at -m 1 --as-avrodatafile";
    for (Side side : pair.both()) {
      side.database()
          .execute(
              "CREATE TABLE moments (at TIMESTAMP); INSERT INTO moments VALUES (FROM_UNIXTIME(86400))");
    }

    assertThat(imported(stock, line).sortedRows()).doesNotContain(List.of(86_400_000L));
    assertThat(imported(ours, line).sortedRows()).containsExactly(List.of(86_400_000L));

    // Stock's files name no zone, and are read and added to as stock would.
    String folder = stock.folder().resolve("out").toString();
    ours.sqoop(line + " --append --target-dir " + folder).succeeded();
    ours.sqoop("export $DB --table moments --export-dir " + folder).succeeded();
    assertThat(ours.database().query("SELECT UNIX_TIMESTAMP(at) FROM moments"))
        .containsExactly("86400", "86400", "86400");
  }

  @Test
  void anExportKeepsFractionsOfASecond() throws Exception {
    for (Side side : pair.both()) {
      side.database().execute("CREATE TABLE fine (at DATETIME(3))");
      side.shell("mkdir in && echo 2024-01-01 00:00:00.5 >in/part-m-00000");
      side.sqoop("export $DB --table fine --export-dir in -m 1").succeeded();
    }

    assertThat(stock.database().query("SELECT MICROSECOND(at) FROM fine")).containsExactly("0");
    assertThat(ours.database().query("SELECT MICROSECOND(at) FROM fine")).containsExactly("500000");
  }

  private static Output imported(Side side, String line) throws IOException, InterruptedException {
    side.sqoop(line + " --target-dir out --delete-target-dir").succeeded();
    return new Output(side.folder().resolve("out"));
  }

  private static String text(Side side, String line) throws IOException, InterruptedException {
    return String.join("", imported(side, line).texts());
  }

  private static List<String> column(Side side, String name)
      throws IOException, InterruptedException {
    return text(side, "import $DB --table numbers -m 1 --columns " + name).lines().toList();
  }

  private static List<Integer> ids(Side side, String line)
      throws IOException, InterruptedException {
    return text(side, line)
        .lines()
        .map(row -> Integer.valueOf(row.split(",")[0]))
        .sorted()
        .toList();
  }

  private static List<Integer> oneTo(int last) {
    return IntStream.rangeClosed(1, last).boxed().toList();
  }
}
