package dev.howdah.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.MariaDb;
import dev.howdah.testing.MariaDbProjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Runs the examples of the README and the reference pages, with a real server for their database.
 */
@Tag("full")
class ReferencePagesIT {
  private static final String DATABASE = "manual";

  /** What the examples name without showing it. */
  private static final String IMPLIED =
      """
      sources:
        edw: {url: "jdbc:mysql://db.example.com/edw", user: etl, password_file: secrets/oltp}
      tables:
        orders: {kind: scd1, from: shop.orders}
        customers: {kind: scd2, from: shop.customers}
      environments:
        prod: {sources: {edw: {password_file: /edw.password}, shop: {password_file: /shop.password}}}
      """;

  private MariaDb server;
  private Shell shell;

  @BeforeEach
  void fillTheDatabase() throws Exception {
    server = MariaDb.shared();
    server.createDatabase(DATABASE);
    MariaDbProjects.sql(
        DATABASE,
        """
        CREATE TABLE product (id INT PRIMARY KEY, price DECIMAL(8,2), update_date DATETIME);
        INSERT INTO product VALUES (1, 100, '2026-01-01');
        CREATE TABLE customers (id INT PRIMARY KEY, name VARCHAR(9));
        INSERT INTO customers VALUES (5, 'north');
        CREATE TABLE orders (id INT PRIMARY KEY, order_date DATE, customer_id INT);
        INSERT INTO orders VALUES (7, '2026-03-01', 5);
        CREATE TABLE sales (id INT PRIMARY KEY, order_id INT, line INT, product_id INT, price DECIMAL(8,2), quantity INT,
          discount DECIMAL(8,2), txn_date DATETIME, update_date DATETIME);
        INSERT INTO sales VALUES (1, 7, 1, 1, 90, 2, 5, '2026-03-01 10:00', '2026-03-01 10:00'),
          (2, 7, 2, 9, 30, 1, 0, '2026-03-01 11:00', '2026-03-01 11:00');
        CREATE TABLE product_history (id INT, price DECIMAL(8,2), valid_from DATETIME, valid_to DATETIME);
        CREATE TABLE daily_revenue (event_date DATE PRIMARY KEY, total DECIMAL(12,2));
        CREATE OR REPLACE DATABASE manual_edw;
        CREATE TABLE manual_edw.product_history (product_sk INT PRIMARY KEY, id INT, start_dt DATE, end_dt DATE);
        INSERT INTO manual_edw.product_history VALUES (40, 1, '2025-01-01', '2025-12-31')""");
    shell = new Shell();
    for (String file : List.of("secret", "secrets/oltp", "secrets/shop")) {
      shell.write(file, Files.readString(server.passwordFile()));
    }
  }

  @AfterEach
  void dropTheDatabase() throws Exception {
    MariaDbProjects.sql(DATABASE, "DROP DATABASE manual_edw; DROP DATABASE " + DATABASE);
  }

  @Test
  void theReadmeLeadsFromADatabaseToAnApplication() throws Exception {
    // ClusterOperationsIT has the cluster that the last line needs.
    String script = commands("README.md", 1).replaceFirst("(?m)^.* deploy .*$", "");
    assertThat(shell.type(here(script))).containsPattern("(?m)^sales +2 +2 ");
    assertThat(shell.folder.resolve("report.html")).content().contains("product_history");
    assertThat(shell.folder.resolve("app/workflows/sales/workflow.xml")).exists();
  }

  @Test
  void allTheModelsLoadAsOne() throws Exception {
    List<String> parts = new ArrayList<>(List.of(IMPLIED));
    for (Page page : Page.all()) {
      parts.addAll(page.texts("yaml"));
    }
    shell.write("model.yaml", here(ShownModel.merged(parts)));
    shell.write(
        "logs/access.log",
        "10.0.0.1 - - [01/Mar/2026:10:00:00 +0000] \"GET /cars HTTP/1.1\" 200 5 \"-\" \"curl\"\n");
    shell.write("errors/app.log", "2026-03-01 10:00:00,250 WARN 12 slow disk\n");

    shell.type("./howdah run model.yaml --exports\n" + commands("docs/systems.md", 0));
    assertThat(
            rows(
                """
                SELECT f.id, product_key, c.name, unit_price, net_amount, r.total, h.product_sk, h.valid_to, url, took_ms
                FROM fact_sales f JOIN customers c ON c.customers_key = f.customer_key
                CROSS JOIN revenue r CROSS JOIN edw_product h CROSS JOIN clicks CROSS JOIN errors WHERE h.id = 1"""))
        .contains(
            "1,1,north,100.00,175.00,205.00,40,2026-01-01 05:00:00,/cars,12",
            "2,-1,north,,30.00,205.00,40,2026-01-01 05:00:00,/cars,12");
    try (Connection connection = server.connect(DATABASE);
        Statement statement = connection.createStatement();
        ResultSet exported =
            statement.executeQuery(
                "SELECT concat(total, ' ', price) FROM daily_revenue, product_history WHERE id = 1")) {
      assertThat(exported.next()).isTrue();
      assertThat(exported.getString(1)).isEqualTo("205.00 100.00");
    }
    assertThat(shell.folder.resolve("app/systems/hdfs-setup.sh")).exists();
  }

  @Test
  void sqoopImportsAsShown() throws Exception {
    assertThat(shell.type("./howdah --version\n" + here(commands("docs/sqoop.md", 0))))
        .contains("Retrieved 1 records");
    assertThat(shell.folder.resolve("orders")).isDirectoryContaining("glob:**.parquet");
  }

  @Test
  void aHandWrittenWorkflowRunsAsShown() throws Exception {
    shell.write("job.properties", "table=orders");
    shell.write(
        "my-workflow/load.q",
        "CREATE DATABASE sales;\nCREATE TABLE sales.${table} AS SELECT explode(split('${day}', '-'));");
    shell.write(
        "my-workflow/workflow.xml",
        """
        <workflow-app xmlns="uri:oozie:workflow:1.0" name="mine">
          <start to="load"/>
          <action name="load">
            <hive xmlns="uri:oozie:hive-action:1.0">
              <script>load.q</script><param>table=${table}</param><param>day=${day}</param>
            </hive>
            <ok to="end"/><error to="fail"/>
          </action>
          <kill name="fail"><message>failed</message></kill><end name="end"/>
        </workflow-app>""");
    assertThat(shell.type(commands("docs/workflows.md", 0))).containsPattern("(?m)^ *3$");
  }

  private List<String> rows(String sql) throws Exception {
    return shell.type("./howdah query model.yaml --format csv '" + sql + "'").lines().toList();
  }

  private static String commands(String page, int block) throws IOException {
    return new Page(Path.of(page)).texts("sh").get(block);
  }

  private String here(String example) {
    return example
        .replace("jdbc:mysql://db.example.com/edw", server.url("manual_edw"))
        .replaceAll("jdbc:mysql://db\\.example\\.com/\\w+", server.url(DATABASE))
        .replaceAll("(--username |user: \")etl", "$1" + server.user());
  }
}
