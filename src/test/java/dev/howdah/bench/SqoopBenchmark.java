package dev.howdah.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.bench.SqoopCases.Task;
import dev.howdah.sqoop.Database;
import dev.howdah.sqoop.Format;
import dev.howdah.sqoop.Output;
import dev.howdah.sqoop.Side;
import dev.howdah.sqoop.Sqoop;
import dev.howdah.testing.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Locale;
import org.apache.commons.io.file.PathUtils;

/** Times stock Sqoop and bin/sqoop as whole processes, and reports only results that are equal. */
final class SqoopBenchmark {
  private static final String TABLE = "source";
  private static final int SMALL_ROWS = 100;
  private static final int SMALL_RUNS = 5;

  /** Room for the widest table and its exported copy. */
  private static final long POOL_BYTES_A_ROW = 1500;

  private final SqoopCases cases;
  private final Database database;
  private final Side stock;
  private final Side ours;

  private record Seconds(double stock, double ours) {}

  private record Import(double seconds, Digest digest) {}

  SqoopBenchmark(SqoopCases cases) throws IOException, InterruptedException, SQLException {
    this.cases = cases;
    database = Database.empty("benchmark");
    stock = new Side(new Sqoop.Stock(), database, "stock");
    ours = new Side(new Sqoop.Ours(), database, "ours");
  }

  void run() throws IOException, InterruptedException, SQLException {
    long pool = Math.max(256L << 20, cases.rows() * POOL_BYTES_A_ROW);
    database.execute(
        "SET GLOBAL innodb_buffer_pool_size = %d, GLOBAL innodb_log_file_size = %d"
            .formatted(pool, pool >> 22 << 20));
    // Untimed: the launcher may build, and the jars are not yet in the page cache.
    Shape.MIXED.fill(database, TABLE, SMALL_ROWS);
    importBoth(Format.TEXT, SMALL_ROWS);

    print("%-16s %10s %8s %8s %7s %7s", "case", "rows", "stock s", "ours s", "ratio", "target");
    if (cases.tasks().contains(Task.SMALL)) {
      report("mixed small", SMALL_ROWS, medianOfSmallImports(), 4);
    }
    if (!cases.bulkTasks().isEmpty()) {
      for (Shape shape : cases.shapes()) {
        runBulkTasks(shape);
      }
    }
    if (cases.tasks().contains(Task.HEAP)) {
      importInASmallHeap();
    }
    database.execute("DROP DATABASE " + database.name());
  }

  private void runBulkTasks(Shape shape) throws IOException, InterruptedException, SQLException {
    long rows = cases.rows();
    shape.fill(database, TABLE, rows);
    for (Task task : cases.bulkTasks()) {
      String name = shape + " " + task;
      switch (task) {
        case TEXT -> report(name, rows, importBoth(Format.TEXT, rows), 3);
        case AVRO -> report(name, rows, importBoth(Format.AVRO, rows), 3);
        case PARQUET -> report(name, rows, importBoth(Format.PARQUET, rows), 2);
        case EXPORT -> report(name, rows, exportBoth(), 2);
        case SMALL, HEAP -> throw new IllegalArgumentException(task + " has its own table");
      }
    }
  }

  private Seconds medianOfSmallImports() throws IOException, InterruptedException {
    Seconds[] runs = new Seconds[SMALL_RUNS];
    for (int run = 0; run < runs.length; run++) {
      runs[run] = importBoth(Format.TEXT, SMALL_ROWS);
    }
    return new Seconds(
        Arrays.stream(runs).mapToDouble(Seconds::stock).sorted().toArray()[SMALL_RUNS / 2],
        Arrays.stream(runs).mapToDouble(Seconds::ours).sorted().toArray()[SMALL_RUNS / 2]);
  }

  private void importInASmallHeap() throws IOException, InterruptedException, SQLException {
    long rows = cases.rows() * 10;
    Shape.NARROW.fill(database, TABLE, rows);
    Side cramped = new Side(new Sqoop.Ours("-Xmx256m"), database, "heap");
    for (Format format : Format.values()) {
      double seconds = importRows(cramped, format, rows).seconds();
      print("%-16s %10d %8s %8.2f", lowerCase("heap " + format), rows, "", seconds);
    }
  }

  private Seconds importBoth(Format format, long rows) throws IOException, InterruptedException {
    Import theirs = importRows(stock, format, rows);
    Import mine = importRows(ours, format, rows);
    assertThat(mine.digest()).as("our %s beside stock's", format).isEqualTo(theirs.digest());
    return new Seconds(theirs.seconds(), mine.seconds());
  }

  private Import importRows(Side side, Format format, long rows)
      throws IOException, InterruptedException {
    double seconds = time(side, importArguments(format));
    Output output = new Output(side.folder().resolve(TABLE));
    assertThat(output.parts()).as("a part for each mapper").hasSize(2);
    Digest digest = Digest.of(output, format);
    assertThat(digest.rows()).as("rows in %s", output.folder()).isEqualTo(rows);
    // Or the kernel would write these files out while the next process is timed.
    PathUtils.deleteDirectory(output.folder());
    return new Import(seconds, digest);
  }

  private Seconds exportBoth() throws IOException, InterruptedException, SQLException {
    ours.sqoop(importArguments(Format.TEXT)).succeeded();
    Path text = ours.folder().resolve(TABLE);
    long checksum = database.checksum(TABLE);
    Seconds seconds = new Seconds(export(stock, text, checksum), export(ours, text, checksum));
    PathUtils.deleteDirectory(text);
    return seconds;
  }

  private double export(Side side, Path text, long checksum)
      throws IOException, InterruptedException, SQLException {
    database.execute("CREATE TABLE copy LIKE " + TABLE);
    double seconds = time(side, "export $DB --table copy -m 2 --export-dir '" + text + "'");
    assertThat(database.checksum("copy")).as("the exported table's checksum").isEqualTo(checksum);
    database.execute("DROP TABLE copy");
    return seconds;
  }

  private double time(Side side, String arguments) throws IOException, InterruptedException {
    long start = System.nanoTime();
    Outcome outcome = side.sqoop(arguments).succeeded();
    double seconds = (System.nanoTime() - start) / 1e9;
    if (side == stock) {
      // An export cuts its files by size, and may leave a third split. Two run at a time.
      String splits = arguments.startsWith("export") ? "[23]" : "2";
      assertThat(outcome.err()).containsPattern("number of splits:" + splits + "\n");
    }
    return seconds;
  }

  private static String importArguments(Format format) {
    return "import $DB --table " + TABLE + " -m 2 " + format.flag();
  }

  private static void report(String name, long rows, Seconds seconds, int target) {
    double ratio = seconds.stock() / seconds.ours();
    print(
        "%-16s %10d %8.2f %8.2f %6.2fx %6dx%s",
        lowerCase(name),
        rows,
        seconds.stock(),
        seconds.ours(),
        ratio,
        target,
        ratio < target ? "  missed" : "");
  }

  private static String lowerCase(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  private static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
