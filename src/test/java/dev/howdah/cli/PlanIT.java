package dev.howdah.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;

/** Each forecast is followed by the run that it is about. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class PlanIT {
  private static final String AT = "2026-03-05T00:00Z";

  private final Project shop = new Project("planned");

  @BeforeAll
  void load() throws Exception {
    shop.sql(
            """
            CREATE TABLE product (id INT PRIMARY KEY, price DECIMAL(8,2), changed TIMESTAMP);
            CREATE TABLE sale (id INT PRIMARY KEY, product_id INT, quantity INT, sold TIMESTAMP);
            INSERT INTO product VALUES (1, 10, '2026-01-01 00:00:00'), (2, 20, '2026-02-01 00:00:00');
            INSERT INTO sale VALUES (1, 1, 2, '2026-03-01 10:00:00'), (2, 2, 3, '2026-03-03 10:00:00')""")
        .tables(
            """
            product: {kind: scd1, from: db.product, changed_at: changed}
            sale:
              kind: fact
              from: db.sale
              changed_at: sold
              event_time: sold
              lookups: {p: {dimension: product, by: product_id, take: {price: price}}}
              derive: {amount: {type: int, sql: price * quantity}}
            """);
  }

  @Test
  @Order(1)
  void aNewLakeGetsEveryTableAndThenNothingChanges() throws Exception {
    assertThat(plan())
        .contains(
            "product\n  + is created, with 3 columns\nsale\n  + is created, with 6 columns\n");
    assertThat(shop.folder().resolve("schema.lock.yaml")).doesNotExist();
    shop.run(AT).succeeded();
    assertThat(plan()).isEqualTo("No table changes.\n\nFiles: 0 added, 0 changed, 0 removed\n");
  }

  @Test
  @Order(2)
  void anAddedTableAndItsFilesAreListed() throws Exception {
    shop.edit("tables:\n", "tables:\n  prices: {kind: copy, from: db.product}\n");
    assertThat(plan())
        .startsWith("prices\n  + is created, with 3 columns\n\nFiles:")
        .contains("  + hive-ddl/prices.hql", "  ~ workflows/workflow.xml")
        .doesNotContain("restate");
    shop.run(AT, "--only", "prices").succeeded();
  }

  @Test
  @Order(3)
  void anAddedColumnNeedsARestateUnlessTheTableIsReadInFull() throws Exception {
    shop.sql("ALTER TABLE product ADD colour VARCHAR DEFAULT 'red'").sync();
    assertThat(plan())
        .contains(
            "product\n  + column colour (string) is added: stored rows have NULL until a restate\n",
            "prices\n  + column colour (string) is added\n",
            restate("product"))
        .doesNotContain(restate("prices"));
    shop.run(AT).succeeded();
    assertThat(
            shop.rows(
                "SELECT p.colour, c.colour FROM product p JOIN prices c ON c.id = p.id WHERE p.id = 1"))
        .containsExactly("NULL|red");
  }

  @Test
  @Order(4)
  void aNarrowedTypeIsRefusedInTheWordsOfTheRun() throws Exception {
    String narrow = "from: db.product, types: {price: 'decimal(6,2)'}";
    shop.edit("from: db.product", narrow);
    Outcome plan = shop.command("plan");
    String refusal =
        shop.run(AT, "--only", "product").failureOf("product").replace("product: failed: ", "");
    shop.edit(narrow, "from: db.product");

    assertThat(refusal).startsWith("column price would change from decimal(8,2) to decimal(6,2)");
    assertThat(plan.status()).isEqualTo(1);
    assertThat(plan.out())
        .contains(
            "product\n  ! refused: " + refusal + "\n",
            "prices\n  ~ no longer fits, and is loaded afresh");
    assertThat(plan.err()).contains("A run would refuse product, sale.");
  }

  @Test
  @Order(5)
  void aChangedDeriveNeedsARestateUntilAllDaysHaveHadOne() throws Exception {
    shop.edit("price * quantity", "price * quantity + 1");
    assertThat(plan()).contains("sale\n  ~ derive has changed", restate("sale"));

    shop.command("restate", "sale", "--from", "2026-03-03", "--to", "2026-03-03", "--at", AT)
        .succeeded();
    assertThat(shop.rows("SELECT amount FROM sale")).containsExactlyInAnyOrder("20", "61");
    assertThat(plan()).contains(restate("sale"));

    shop.command("restate", "sale", "--at", AT).succeeded();
    assertThat(shop.rows("SELECT amount FROM sale")).containsExactlyInAnyOrder("21", "61");
    assertThat(plan()).startsWith("No table changes.");
  }

  @Test
  @Order(6)
  void theNextRunAppliesChangedLookupsAndFilters() throws Exception {
    shop.sql("INSERT INTO sale VALUES (3, 1, 1, '2026-02-01 10:00:00')")
        .edit("by: product_id", "by: quantity")
        .edit("event_time: sold", "event_time: sold\n    where: id < 100")
        .edit("  prices: {kind: copy, from: db.product}\n", "");
    assertThat(plan())
        .contains(
            "~ lookups has changed",
            "~ where has changed",
            "prices\n  - is not in the model",
            "  - hive-ddl/prices.hql")
        .doesNotContain(restate("sale"));
    shop.run(AT).succeeded();
    assertThat(shop.rows("SELECT id, amount FROM sale"))
        .containsExactlyInAnyOrder("1|41", "2|NULL", "3|11");
  }

  private String plan() {
    return shop.command("plan").succeeded().out();
  }

  private String restate(String table) {
    return "howdah restate " + shop.model() + " " + table + " ";
  }
}
