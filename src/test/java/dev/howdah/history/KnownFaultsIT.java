package dev.howdah.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.cli.AlteredRun;
import dev.howdah.local.LocalLake;
import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import dev.howdah.testing.SharedLake;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/**
 * Small inputs on which other loaders have gone wrong. Four runs play them all, and each test looks
 * at its own keys. The source writes Tokyo time, nine hours ahead of the lake's UTC.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class KnownFaultsIT {
  private static final String FIRST = "1900-01-01 00:00:00";
  private static final String OPEN = "9999-12-31 00:00:00";

  private final Project project = new Project("known_faults");
  private final List<Outcome> runs = new ArrayList<>();
  private List<String> salesBeforeCustomer;
  private List<String> keysAfterEmptySource;

  @BeforeAll
  void play() throws Exception {
    project.sql(
        """
        CREATE TABLE item (a INT, b INT, v VARCHAR(9), changed TIMESTAMP);
        INSERT INTO item SELECT x, 0, 'old', TIMESTAMP '2020-01-01 09:00:00' FROM system_range(1, 7) r(x);
        UPDATE item SET v = NULL WHERE a = 3;
        UPDATE item SET b = NULL WHERE a = 4;
        CREATE TABLE twice AS SELECT 1 id, x v, TIMESTAMP '2020-01-01 09:00:00' changed FROM system_range(1, 2) r(x);
        CREATE TABLE many AS SELECT x id FROM system_range(1, 150) r(x);
        CREATE TABLE customer (id INT PRIMARY KEY, shard INT, address VARCHAR(20), changed TIMESTAMP);
        INSERT INTO customer VALUES (1, 1, U&'two\\000Alines', '2023-01-01 02:30:00'), (2, NULL, 'b', '2022-01-01 00:00:00'), (3, 90, 'c', '2022-01-01 00:00:00');
        CREATE TABLE sale (id INT PRIMARY KEY, customer INT, sold DATE);
        INSERT INTO sale VALUES (1, 9, '2022-12-30'), (2, 1, '2022-12-31');
        """);
    project.tables(
        "UTC",
        "Asia/Tokyo",
        """
        item: {kind: scd2, from: db.item, key: [a, b], changed_at: changed, deletes: apply}
        twice: {kind: scd2, from: db.twice, key: id, changed_at: changed}
        many: {kind: scd2, from: db.many, key: id, deletes: apply}
        customer: {kind: scd1, from: db.customer, changed_at: changed, surrogate_key: sk, split_by: shard}
        sale: {kind: fact, from: db.sale, event_time: sold, lookups: {customer_key: {dimension: customer, by: customer}}}
        blocked: {kind: fact, from: db.sale, event_time: sold, lookups: {twice_key: {dimension: twice, by: customer}}}
        """);
    runs.add(project.run("2023-01-01T00:00Z"));
    salesBeforeCustomer = project.rows("SELECT id, customer_key FROM sale");

    project
        .edit("  twice: ", "  # twice: ")
        .edit("  blocked: ", "  # blocked: ")
        .sql(
            """
        DELETE FROM item WHERE a IN (1, 2);
        UPDATE item SET v = 'x', changed = '2023-01-01 21:00:00' WHERE a = 3;
        UPDATE item SET v = 'new', changed = '2023-01-03 10:00:00' WHERE a = 5;
        UPDATE item SET v = 'new', changed = '2021-06-01 09:00:00' WHERE a = 6;
        INSERT INTO item VALUES (7, 0, 'second', '2023-01-01 10:00:00'), (7, 0, 'third', '2023-01-01 11:00:00');
        DELETE FROM many;
        INSERT INTO customer VALUES (4, 4, 'late', '2023-01-01 02:29:59'), (5, 5, 'undated', NULL), (9, 9, 'awaited', '2023-01-01 12:00:00');
        UPDATE sale SET sold = '2022-12-30' WHERE id = 2;
        """);
    runs.add(project.run("2023-01-02T00:00Z"));
    keysAfterEmptySource = project.rows("SELECT id FROM many WHERE is_current AND many_key > 0");

    project.sql(
        "INSERT INTO item VALUES (1, 0, 'old', '2020-01-01 09:00:00'); DELETE FROM item WHERE a = 5");
    runs.add(project.run("2023-01-03T00:00Z", "--only", "item"));

    project.sql("ALTER TABLE item ADD colour VARCHAR(9) DEFAULT 'red'").sync();
    runs.add(project.run("2023-01-04T00:00Z", "--only", "item"));
  }

  private List<String> versions(int key) throws IOException {
    return project.rows("SELECT v, valid_from, valid_to FROM item WHERE a = " + key).stream()
        .sorted(Comparator.comparing(row -> row.split("\\|", 2)[1]))
        .toList();
  }

  @Test
  void aKeyTwiceInTheFirstLoadFailsItAndIsNamed() throws IOException {
    assertThat(runs.get(0).failureOf("twice"))
        .contains("two different rows with key id = 1", "tie_break");
    assertThat(project.rows("SELECT * FROM twice")).isEmpty();
  }

  @Test
  void whenOneBranchFailsUnrelatedTablesFinishAndTheRunFails() {
    assertThat(runs.get(0).failureOf("blocked")).contains("it needs twice");
    assertThat(runs.get(0).counts("sale")).isEqualTo("2 2 0 0 0 0 2");
  }

  @Test
  void aSecondRunAtOnceIsRefused() throws IOException {
    String statusBefore = project.command("status").succeeded().out();
    LocalLake first = LocalLake.open(SharedLake.folder());
    try (first) {
      Outcome second = project.run("2023-01-05T00:00Z");
      assertThat(second.status()).isEqualTo(1);
      assertThat(second.err()).containsIgnoringCase("another howdah command");
    }
    assertThat(project.command("status").succeeded().out()).isEqualTo(statusBefore);
    assertThat(project.rows("SELECT a FROM item WHERE is_current AND item_key > 0"))
        .containsExactlyInAnyOrder("1", "3", "4", "6", "7");
  }

  @Test
  void aRowThatReturnsHasTwoVersionsWithAGap() throws IOException {
    assertThat(versions(1))
        .containsExactly(
            "old|" + FIRST + "|2023-01-02 00:00:00", "old|2023-01-03 00:00:00|" + OPEN);
  }

  @Test
  void aDeletedRowIsClosedOnce() throws IOException {
    assertThat(versions(2)).containsExactly("old|" + FIRST + "|2023-01-02 00:00:00");
  }

  @Test
  void anEmptySourceClosesNothingUntilItIsAllowed() {
    assertThat(runs.get(1).failureOf("many")).contains("150 of 150 keys", "--allow-mass-delete");
    assertThat(keysAfterEmptySource).hasSize(150);
    assertThat(
            project
                .run("2023-01-05T00:00Z", "--only", "many", "--allow-mass-delete")
                .succeeded()
                .counts("many"))
        .isEqualTo("0 0 0 150 0 0 150");
  }

  @Test
  void theOldVersionKeepsItsNull() throws IOException {
    assertThat(versions(3))
        .containsExactly("NULL|" + FIRST + "|2023-01-01 12:00:00", "x|2023-01-01 12:00:00|" + OPEN);
  }

  @Test
  void aKeyWithANullColumnGetsNoNewVersion() throws IOException {
    assertThat(versions(4)).containsExactly("old|" + FIRST + "|" + OPEN);
  }

  @Test
  void aDeleteDatedBeforeTheLastChangeGivesNoNegativeInterval() throws IOException {
    assertThat(versions(5))
        .containsExactly(
            "old|" + FIRST + "|2023-01-03 01:00:00", "new|2023-01-03 01:00:00|2023-01-03 01:00:00");
  }

  @Test
  void aChangeLoadedYearsLaterEndsTheOldVersionAtItsOwnDate() throws IOException {
    assertThat(versions(6))
        .containsExactly(
            "old|" + FIRST + "|2021-06-01 00:00:00", "new|2021-06-01 00:00:00|" + OPEN);
  }

  @Test
  void datedStatesInOneBatchAreChained() throws IOException {
    assertThat(versions(7))
        .containsExactly(
            "old|" + FIRST + "|2023-01-01 01:00:00",
            "second|2023-01-01 01:00:00|2023-01-01 02:00:00",
            "third|2023-01-01 02:00:00|" + OPEN);
  }

  @Test
  void anAddedTrackedColumnIsLoadedAndStartsNoVersion() throws IOException {
    assertThat(runs.get(3).succeeded().counts("item"))
        .endsWith(runs.get(2).succeeded().counts("item").replaceAll(".* ", " "));
    assertThat(project.rows("SELECT DISTINCT is_current, colour FROM item WHERE item_key > 0"))
        .containsExactlyInAnyOrder("true|red", "false|NULL");
  }

  @Test
  void aFactGetsItsKeyWhenItsCustomerArrives() throws IOException {
    assertThat(salesBeforeCustomer).contains("1|-1");
    assertThat(
            project.rows(
                "SELECT c.address FROM sale s JOIN customer c ON c.sk = s.customer_key WHERE s.id = 1"))
        .containsExactly("awaited");
  }

  @Test
  void aLateCommitAndANullTimeAreLoaded() throws IOException {
    assertThat(project.rows("SELECT address FROM customer WHERE id IN (4, 5)"))
        .containsExactlyInAnyOrder("late", "undated");
  }

  @Test
  void aNullInTheSplitColumnLosesNoRow() {
    assertThat(runs.get(0).counts("customer")).isEqualTo("3 3 0 0 0 0 3");
  }

  @Test
  void aNewlineStaysInItsValue() throws IOException {
    assertThat(project.rows("SELECT address FROM customer WHERE id = 1"))
        .containsExactly("two\nlines");
  }

  @Test
  void aDayWhoseOnlyFactMovedIsEmpty() throws IOException {
    assertThat(project.rows("SELECT id, event_date FROM sale"))
        .containsExactlyInAnyOrder("1|2022-12-30", "2|2022-12-30");
  }

  @Test
  void stagedRowsOfAnEarlierRunAreNotLoaded() throws Exception {
    Project stale =
        new Project("stale_staging")
            .sql("CREATE TABLE t (id INT); INSERT INTO t VALUES (1)")
            .tables("t: {kind: append, from: db.t, increasing: id}")
            .sync();
    AlteredRun.of(stale, "2023-01-01T00:00Z", (path, text) -> AlteredRun.stopAfter("import", text));

    assertThat(stale.sql("DELETE FROM t").run("2023-01-02T00:00Z").succeeded().counts("t"))
        .isEqualTo("0 0 0 0 0 0 0");
    assertThat(stale.rows("SELECT * FROM t")).isEmpty();
  }
}
