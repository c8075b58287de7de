package dev.howdah.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.MariaDb;
import dev.howdah.testing.MariaDbProjects;
import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import dev.howdah.testing.PublicData;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Loads public data sets from MariaDB, and compares with their published answers. */
@Tag("full")
class PublicDataIT {
  private static final String AT = "2026-01-01T00:00Z";

  @Test
  void retailLoadsAsInitProposesAndThenAsAStar() throws Exception {
    Project project =
        MariaDbProjects.init(
            new Project("retail_db"),
            "retail_db",
            new GZIPInputStream(Files.newInputStream(PublicData.file("retail_db.sql.gz"))));

    assertThat(project.run(AT).succeeded().counts("order_items"))
        .isEqualTo("172198 172198 0 0 0 0 172198");

    assertThat(
            project.rows(
                """
            SELECT i.order_item_product_id, sum(i.order_item_subtotal) AS revenue
            FROM order_items i JOIN orders o ON o.order_id = i.order_item_order_id
            WHERE o.order_status NOT IN ('CANCELED', 'SUSPECTED_FRAUD')
            GROUP BY i.order_item_product_id ORDER BY revenue DESC LIMIT 10"""))
        .containsExactly(
            "1004|6637668.282318115",
            "365|4233794.3682899475",
            "957|3946837.004547119",
            "191|3507549.2067337036",
            "502|3011600.0",
            "1073|2967851.6815185547",
            "1014|2765543.314743042",
            "403|2763977.4868011475",
            "627|1214896.220287323",
            "565|63490.0");
    assertThat(project.rows("DESCRIBE customers")).noneMatch(column -> column.contains("password"));
    assertStar(project);
  }

  @Test
  void theWebLogLoadsOnceWhateverItIsCalled() throws Exception {
    Project project =
        new Project("web_log").tables("hits: {kind: log, path: logs, pattern: combined}");
    Path logs = Files.createDirectory(project.folder().resolve("logs"));
    Path file = Files.copy(PublicData.file("access.log.2.gz"), logs.resolve("access.log.2.gz"));

    assertThat(project.run(AT).succeeded().counts("hits"))
        .isEqualTo("180000 180000 0 0 0 0 180000");
    Files.move(file, logs.resolve("access.log.3.gz"));
    assertThat(project.run(AT).succeeded().counts("hits")).isEqualTo("0 0 0 0 0 0 180000");

    assertThat(project.rows("SELECT count(*), min(event_date), max(event_date) FROM hits"))
        .containsExactly("180000|2014-06-14|2014-06-15");
    assertThat(
            project.rows(
                "SELECT count(*) AS n FROM hits WHERE url LIKE '%/product/%' GROUP BY url ORDER BY n DESC LIMIT 3"))
        .containsExactly("1926", "1793", "1780");
  }

  private static void assertStar(Project project) throws Exception {
    MariaDbProjects.tables(
        project,
        """
        orders: {kind: scd1, from: retail_db.orders}
        customers: {kind: scd2, from: retail_db.customers, exclude: customer_password}
        order_items:
          kind: fact
          from: retail_db.order_items
          increasing: order_item_id
          types: {order_item_subtotal: "decimal(10,2)"}
          lookups:
            order: {dimension: orders, by: order_item_order_id, take: {order_date: order_date, customer_id: order_customer_id, status: order_status}}
            customer_key: {dimension: customers, by: customer_id}
          event_time: order_date
        """);
    String topTen =
        """
        SELECT order_item_product_id, sum(order_item_subtotal) AS revenue FROM order_items
        WHERE status NOT IN ('CANCELED', 'SUSPECTED_FRAUD') GROUP BY order_item_product_id ORDER BY revenue DESC LIMIT 10""";

    project.run(AT).succeeded();

    assertThat(project.rows("SHOW PARTITIONS order_items")).hasSize(364);
    assertThat(
            project.rows(
                "SELECT count(*) FROM order_items i JOIN customers c ON c.customers_key = i.customer_key AND c.customer_id = i.customer_id"))
        .containsExactly("172198");
    assertThat(project.rows(topTen))
        .containsExactly(
            "1004|6637668.10",
            "365|4233794.25",
            "957|3946836.86",
            "191|3507549.21",
            "502|3011600.00",
            "1073|2967851.60",
            "1014|2765543.34",
            "403|2763977.37",
            "627|1214896.20",
            "565|63490.00");

    String order =
        project
            .rows(
                "SELECT min(order_item_order_id) FROM order_items WHERE order_item_product_id = 1004 AND status = 'COMPLETE'")
            .get(0);
    String lost =
        project
            .rows(
                "SELECT sum(order_item_subtotal) FROM order_items WHERE order_item_product_id = 1004 AND order_item_order_id = "
                    + order)
            .get(0);
    MariaDbProjects.sql(
        "retail_db", "UPDATE orders SET order_status = 'CANCELED' WHERE order_id = " + order);
    project.run(AT).succeeded();

    assertThat(project.rows(topTen).get(0))
        .isEqualTo("1004|" + new BigDecimal("6637668.10").subtract(new BigDecimal(lost)));
  }

  @Test
  void salesAnalyticsGivesItsThreeTotals() throws Exception {
    Path data = PublicData.file("sales_analytics");
    StringBuilder script = new StringBuilder();
    for (String table : List.of("showroom", "customer", "product", "sales", "stocks")) {
      script.append(asSql(table, Files.readAllLines(data.resolve(table + ".psv"))));
    }
    Project project =
        MariaDbProjects.init(
            new Project("dealer"),
            "dealer",
            new ByteArrayInputStream(script.toString().getBytes(UTF_8)));
    MariaDbProjects.tables(
        project,
        """
        dim_date: {kind: file, path: '%s', key: day_date}
        dim_showroom: {kind: scd1, from: dealer.showroom, changed_at: update_date, surrogate_key: showroom_key}
        dim_customer: {kind: scd1, from: dealer.customer, changed_at: update_date, surrogate_key: customer_key, merge: append}
        dim_product: {kind: scd2, from: dealer.product, changed_at: update_date}
        fact_sales:
          kind: fact
          from: dealer.sales
          changed_at: update_date
          event_time: txn_date
          exclude: card_number
          lookups:
            product_key: {dimension: dim_product, by: product_id, take: {price: price}}
            customer_key: {dimension: dim_customer, by: customer_id}
            showroom_key: {dimension: dim_showroom, by: showroom_id}
            day: {dimension: dim_date, by: txn_date, take: {date_key: date_sk}}
          derive:
            gross: {type: bigint, sql: price * quantity}
            net: {type: bigint, sql: gross - discount}
          checks: [{sql: customer_key > 0 AND showroom_key > 0}, {not_null: date_key}]
        fact_stocks:
          kind: fact
          from: dealer.stocks
          changed_at: update_date
          event_time: stock_date
          lookups:
            product_key: {dimension: dim_product, by: product_id, take: {price: price}}
        """
            .formatted(data.resolve("dates.psv")));

    assertThat(project.run(AT).succeeded().counts("dim_date")).endsWith(" 18500");

    assertThat(project.rows("SELECT sum(gross), sum(net) FROM fact_sales"))
        .containsExactly("500355553|480392413");
    assertThat(project.rows("SELECT sum(price * quantity) FROM fact_stocks"))
        .containsExactly("2519393595");
  }

  @Test
  void aWrongPasswordOrAbsentServerNamesTheCauseAndLeavesTheLake() throws Exception {
    Project project =
        MariaDbProjects.init(
            new Project("guarded"),
            "guarded",
            new ByteArrayInputStream(
                "CREATE TABLE t (id INT PRIMARY KEY); INSERT INTO t VALUES (1);".getBytes(UTF_8)));
    project.run(AT).succeeded();
    Path wrong = Files.writeString(project.folder().resolve("wrong"), "not-the-password");

    Outcome denied =
        project.edit(MariaDb.shared().passwordFile().toString(), wrong.toString()).run(AT);
    Outcome absent =
        project
            .edit(
                MariaDb.shared().url("guarded"),
                "jdbc:mysql://127.0.0.1:" + closedPort() + "/guarded")
            .run(AT);

    assertThat(denied.failureOf("t")).contains("denied access");
    assertThat(absent.failureOf("t")).contains("127.0.0.1");
    Path log =
        Path.of(absent.err().substring(absent.err().indexOf("Log: ") + "Log: ".length()).strip());
    assertThat(Files.readString(log))
        .doesNotContain("not-the-password", Files.readString(MariaDb.shared().passwordFile()));
    assertThat(project.rows("SELECT id FROM t")).containsExactly("1");
    assertThat(project.command("status").out()).contains("failed: step import");
  }

  private static int closedPort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  private static String asSql(String table, List<String> lines) {
    String columns =
        Stream.of(lines.get(0).split("\\|"))
            .map(name -> "`" + name + "` " + typeOf(name))
            .collect(joining(", "));
    String rows =
        lines.stream()
            .skip(1)
            .map(
                line ->
                    Stream.of(line.split("\\|", -1))
                        .map(value -> "'" + value.replace("'", "''") + "'")
                        .collect(joining(",", "(", ")")))
            .collect(joining(",\n"));
    return "CREATE TABLE %1$s (%2$s, PRIMARY KEY (id)); INSERT INTO %1$s VALUES %3$s;\n"
        .formatted(table, columns, rows);
  }

  private static String typeOf(String column) {
    if (column.matches("(update|create)_date")) {
      return "DATETIME";
    }
    return column.endsWith("_date")
        ? "DATE"
        : column.matches("(.*_)?id|price|quantity|discount") ? "INT" : "VARCHAR(200)";
  }
}
