package dev.howdah.bench;

import dev.howdah.sqoop.Database;
import java.io.IOException;
import java.sql.SQLException;

/** The same day's changes on a short history and on one ten times as long, through howdah run. */
final class HistoryBenchmark {
  private static final int SHORT_DAYS = 25;
  private static final int PRODUCTS = 10_000;

  /** The last day of the history. */
  private static final String YESTERDAY = "TIMESTAMP '2026-03-01 00:00:00'";

  private static final String MODEL =
      """
      tables:
        product: {kind: scd2, from: db.product, changed_at: changed}
        sales:
          kind: fact
          from: db.sales
          changed_at: changed
          event_time: sold
          lookups: {product_key: {dimension: product, by: product_id, take: {price: price}}}
          derive: {net: {type: "decimal(12,2)", sql: price * quantity - discount}}
      """;

  private final long rowsADay;

  private record Seconds(double initial, double daily, double idle, double bareQuery) {}

  HistoryBenchmark(long shortRows) {
    rowsADay = shortRows / SHORT_DAYS;
  }

  void run() throws IOException, InterruptedException, SQLException {
    Seconds small = measure(SHORT_DAYS);
    Seconds large = measure(SHORT_DAYS * 10);
    String sizes = "%d : %d facts".formatted(rowsADay * SHORT_DAYS * 10, rowsADay * SHORT_DAYS);
    Ratio.atMost(2).print("a day, on " + sizes, large.daily(), small.daily());
    Ratio.atMost(11).print("initial load, " + sizes, large.initial(), small.initial());
    Ratio.atMost(2).print("a run without change : select 1", small.idle(), small.bareQuery());
  }

  private Seconds measure(int days) throws IOException, InterruptedException, SQLException {
    Workbench bench = Workbench.of("history_" + days, MODEL);
    Database source = bench.source();
    long rows = days * rowsADay;
    source.execute(
        """
        CREATE TABLE product (id INT PRIMARY KEY, name VARCHAR(40), price DECIMAL(10,2), first_price DECIMAL(10,2), changed DATETIME);
        INSERT INTO product SELECT seq, MD5(seq), 100 + seq %% 900, 100 + seq %% 900, '2020-01-01' + INTERVAL seq HOUR FROM seq_1_to_%d;
        CREATE TABLE sales (id BIGINT PRIMARY KEY, product_id INT, customer_id INT, quantity INT, discount DECIMAL(8,2),
          sold DATETIME, changed DATETIME, INDEX (changed));
        """
                .formatted(PRODUCTS)
            + sales(1, rows, rows));
    double initial = load(bench, "2026-03-02T00:00Z");

    // A new day, corrections of the day before, new prices at noon, and a new product.
    source.execute(
        sales(rows + 1, rows + rowsADay, rows)
            + """
            ; UPDATE sales SET quantity = quantity + 1, changed = '2026-03-02 09:00:00' WHERE id BETWEEN %d AND %d AND id %% 100 = 0;
            UPDATE product SET price = price + 1, changed = '2026-03-02 12:00:00' WHERE id %% 200 = 0;
            INSERT INTO product VALUES (0, 'new', 1, 1, '2026-03-02 13:00:00')"""
                .formatted(rows - rowsADay + 1, rows));
    Seconds seconds =
        new Seconds(
            initial,
            load(bench, "2026-03-03T00:00Z"),
            bench.time("run", "--at", "2026-03-03T01:00Z").seconds(),
            bench.time("query", "select 1").seconds());
    source.execute("DROP DATABASE " + source.name());
    return seconds;
  }

  /** Sales at an even pace, of which the one numbered last falls at the end of yesterday. */
  private String sales(long from, long to, long last) {
    String time =
        "%s + INTERVAL FLOOR((CAST(seq AS SIGNED) - 1 - %d) * 86400 / %d) SECOND"
            .formatted(YESTERDAY, last - rowsADay, rowsADay);
    return "INSERT INTO sales SELECT seq, 1 + seq * 7919 %% %d, seq * 31 %% 100003, 1 + seq %% 3, seq %% 500 / 100, %s, %s FROM seq_%d_to_%d"
        .formatted(PRODUCTS, time, time, from, to);
  }

  private static double load(Workbench bench, String at)
      throws IOException, InterruptedException, SQLException {
    double seconds = bench.time("run", "--at", at).seconds();
    bench.assertSame(
        "SELECT count(*), sum(net) FROM sales",
        """
        SELECT count(*), sum(IF(s.sold < p.changed, p.first_price, p.price) * s.quantity - s.discount)
        FROM sales s JOIN product p ON p.id = s.product_id""");
    return seconds;
  }
}
