package dev.howdah.history;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Outcome;
import dev.howdah.testing.Postgres;
import dev.howdah.testing.Project;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** One model over two days, with the server in New York and the JVM in a third zone. */
@Tag("full")
class PostgresIT {
  private static final String DATABASE = "pg_shop";
  private static final Project PROJECT = new Project(DATABASE);
  private static Outcome secondDay;

  @BeforeAll
  static void loadTwoDays() throws Exception {
    Postgres server = Postgres.shared();
    server.createDatabase(DATABASE);
    try (InputStream script = PostgresIT.class.getResourceAsStream("postgres-shop.sql")) {
      server.sql(DATABASE, new String(script.readAllBytes(), UTF_8));
    }
    Outcome.of(
            "init",
            "--connect",
            server.url(DATABASE),
            "--username",
            server.user(),
            "--password-file",
            server.passwordFile().toString(),
            "--out",
            PROJECT.model().toString())
        .succeeded();
    PROJECT
        .edit("kind: scd1", "kind: scd2")
        .edit(
            "    event_time: sold_at\n",
            "    event_time: sold_at\n    lookups: {product_key: {dimension: product, by: code, take: {price: price}}}\n")
        .edit(
            "types: {n: string, free: string, d: string, ts: string, tz: string}",
            "max_rejects: 12");
    Files.writeString(
        PROJECT.model(),
        "  days: {kind: append, from: pg_shop.sales.days, increasing: id, where: \"tags ? 'BIKE'\"}\n",
        StandardOpenOption.APPEND);
    PROJECT.run("2026-03-02T02:00Z").succeeded();

    server.sql(
        DATABASE,
        """
        UPDATE product SET price = 110, updated_at = '2026-03-02 12:00+00' WHERE code = 'bike';
        INSERT INTO product VALUES ('late', 5, '2026-03-01 10:00+00');
        INSERT INTO "Sales".sale VALUES
          (3, 'bike', '2026-03-02 11:59:59+00', '2026-03-02 13:00'),
          (4, 'BIKE', '2026-03-02 12:00:00+00', '2026-03-02 13:00')""");
    secondDay = PROJECT.run("2026-03-03T02:00Z").succeeded();
  }

  @Test
  void numbersArriveExactly() throws IOException {
    assertThat(
            PROJECT.rows(
                "SELECT select_2, say_class, i8, ok, cast(cast(f4 AS double) AS string), cast(f8 AS string) FROM `order`"))
        .containsExactlyInAnyOrder(
            "1|-2147483648|9223372036854775807|true|1.6777216E7|0.30000000000000004",
            "2|0|-9223372036854775808|false|NaN|-Infinity",
            "3|NULL|NULL|NULL|0.10000000149011612|NaN");
    assertThat(PROJECT.rows("SELECT wide, wider, free, hundreds, tiny, cash, odd FROM `order`"))
        .containsExactlyInAnyOrder(
            "9999999999999999999999999999.9999999999|1"
                + "0".repeat(48)
                + ".0|0.000000000000000001|99900|0.0099|-92233720368547758.08|NaN",
            "-0.0000000001|0.0|-12.500000000000000000|0|0.0000|0.10|0.33333333333333333333",
            "NULL|".repeat(6) + "NULL");
  }

  @Test
  void otherValuesArriveAsTheServerSpellsThem() throws IOException {
    assertThat(
            PROJECT.rows("SELECT `select`, t, c, m, u, j, jb, a, span, ip, p, hex(b) FROM `order`"))
        .containsExactlyInAnyOrder(
            "a|é😀\t\r\n\\N\001|x|so, so|a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11|{\"a\":  1}|{\"a\": 1}"
                + "|{{1,NULL},{3,4}}|1 mon -2 days +00:00:00.5|192.0.2.1|(1,\"a b\")|00FF0A",
            "A|||sad|NULL|null|[]|{}|00:00:00|2001:db8::/32|(,)|",
            "a " + "|NULL".repeat(11));
  }

  @Test
  void clockReadingsStayAndInstantsAreInUtc() throws IOException {
    assertThat(PROJECT.rows("SELECT d, ts, tz, tzs, tm, `until` FROM `order` WHERE select_2 < 3"))
        .containsExactlyInAnyOrder(
            "0001-01-01|2024-03-10 02:30:00.000001|2024-11-03 05:30:00|{\"2024-11-03 06:30:00+00\"}|24:00:00|infinity",
            "9999-12-31|9999-12-31 23:59:59.999999|2024-11-03 06:30:00|{}|00:00:00.5|2024-01-01 00:00:00");
  }

  @Test
  void valuesReadAgainAreUnchanged() {
    assertThat(secondDay.counts("order")).isEqualTo("3 0 0 0 0 0 3");
  }

  @Test
  void whatHiveCannotHoldIsRejected() throws IOException {
    assertThat(PROJECT.rows("SELECT * FROM limits"))
        .containsExactly("1|1.50|1.500000000000000000|NULL|NULL|NULL|7");
    assertThat(PROJECT.rows("SELECT reason FROM limits_rejects"))
        .containsExactlyInAnyOrder(
            "column n (decimal(9,2)) cannot hold NaN",
            "column free (decimal(38,18)) cannot hold Infinity",
            "column free (decimal(38,18)) cannot hold 0.33333333333333333333",
            "column free (decimal(38,18)) cannot hold 100000000000000000000",
            "column d (date) cannot hold infinity",
            "column d (date) cannot hold 0044-03-15 BC",
            "column d (date) cannot hold 10000-01-01",
            "column ts (timestamp) cannot hold -infinity",
            "column ts (timestamp) cannot hold 0044-03-15 00:00:00 BC",
            "column ts (timestamp) cannot hold 10000-01-01 00:00:00",
            "column tz (timestamp) cannot hold infinity",
            "column tz (timestamp) cannot hold 0044-03-15 12:00:00 BC");
  }

  @Test
  void theSecondDayReadsFromTheWatermarkInUtc() throws IOException {
    // The window starts at 10:00 UTC: on the late row, and a second after the car.
    assertThat(secondDay.counts("product")).startsWith("2 1 1 ");
    assertThat(PROJECT.rows("SELECT code, price, valid_from FROM product WHERE product_key > 0"))
        .containsExactlyInAnyOrder(
            "Bike|100.00|1900-01-01 00:00:00",
            "Bike|110.00|2026-03-02 12:00:00",
            "car|900.00|1900-01-01 00:00:00",
            "late|5.00|1900-01-01 00:00:00");
  }

  @Test
  void aPartitionedFactFindsItsVersionsWhateverTheCaseOfACitext() throws IOException {
    assertThat(secondDay.counts("sales_sale")).isEqualTo("3 2 0 0 0 0 4");
    assertThat(PROJECT.rows("SELECT id, price, event_date FROM sales_sale"))
        .containsExactlyInAnyOrder(
            "1|100.00|2026-03-01",
            "2|900.00|2026-03-01",
            "3|100.00|2026-03-02",
            "4|110.00|2026-03-02");
  }

  @Test
  void aKeyInMixedCaseSplitsTheImport() throws IOException {
    assertThat(PROJECT.rows("SELECT branchid, town FROM branch WHERE branchid > 0"))
        .containsExactlyInAnyOrder("1|Ayr", "2|Bath", "3|Cork");
  }

  @Test
  void aViewComputesInUtc() throws IOException {
    assertThat(PROJECT.rows("SELECT id, `day` FROM `days`"))
        .containsExactlyInAnyOrder("1|2026-03-01", "4|2026-03-02");
  }
}
