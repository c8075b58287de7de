package dev.howdah.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;

/** Many tables and many columns, each beside a model a tenth its size. */
final class WideBenchmark {
  private record Seconds(double initial, double daily) {}

  void run() throws IOException, InterruptedException, SQLException {
    print("50 : 5 tables", measure(50, 5, 1_000), measure(5, 5, 1_000));
    print("200 : 20 columns", measure(2, 200, 10_000), measure(2, 20, 10_000));
  }

  private static void print(String name, Seconds large, Seconds small) {
    Ratio.atMost(11).print("initial load, " + name, large.initial(), small.initial());
    Ratio.atMost(11).print("a day, " + name, large.daily(), small.daily());
  }

  /** The kinds take turns, and every table reads the same rows. */
  private static Seconds measure(int tables, int columns, int rows)
      throws IOException, InterruptedException, SQLException {
    List<String> kinds =
        List.of("scd2", "fact, event_time: changed", "scd1", "scd1, merge: append", "scd1");
    Workbench bench =
        Workbench.of(
            "wide_%d_%d".formatted(tables, columns),
            IntStream.range(0, tables)
                .mapToObj(
                    n ->
                        "  t%d: {kind: %s, from: db.t, changed_at: changed}\n"
                            .formatted(n, kinds.get(n % kinds.size())))
                .collect(joining("", "tables:\n", "")));
    List<String> values =
        List.of(
            "CAST(seq * %d AS SIGNED)",
            "LEFT(MD5(seq + %d), 12)",
            "CAST(seq / %d AS DECIMAL(12,2))",
            "DATE '2020-01-01' + INTERVAL seq %% %d DAY");
    bench
        .source()
        .execute(
            "CREATE TABLE t (PRIMARY KEY (id)) SELECT CAST(seq AS SIGNED) id, TIMESTAMP '2026-02-20 00:00:00' + INTERVAL seq MINUTE changed, %s FROM seq_1_to_%d"
                .formatted(
                    IntStream.rangeClosed(1, columns - 2)
                        .mapToObj(n -> values.get(n % values.size()).formatted(n) + " c" + n)
                        .collect(joining(", ")),
                    rows));
    double initial = bench.time("run", "--at", "2026-03-02T00:00Z").seconds();
    bench
        .source()
        .execute("UPDATE t SET c1 = 'new', changed = '2026-03-02 12:00:00' WHERE id % 100 = 0");
    Seconds seconds =
        new Seconds(initial, bench.time("run", "--at", "2026-03-03T00:00Z").seconds());
    String totals = "SELECT count(*), count(DISTINCT c1), sum(c2) FROM t";
    bench.assertSame(totals + (tables - 1), totals);
    return seconds;
  }
}
