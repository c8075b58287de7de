package dev.howdah.bench;

import static java.util.stream.Collectors.joining;

import dev.howdah.sqoop.Database;
import dev.howdah.testing.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The sample's five source tables on MariaDB, with 100 days of history and days that change 1%. */
final class CarSales {
  private static final int HISTORY_DAYS = 100;
  private static final int SHOWROOMS = 200;
  private static final int PRODUCTS = 2_000;

  /** All times stay in summer: stock Sqoop cannot read one that a clock change skips. */
  private static final LocalDate FIRST_DAY = LocalDate.of(2025, 4, 1);

  private final Database source;
  private final long salesADay;
  private final long stocksADay;
  private final long customers;
  private int days = HISTORY_DAYS;

  CarSales(long facts) throws IOException, InterruptedException, SQLException {
    source = Database.empty("sales");
    stocksADay = facts / HISTORY_DAYS / 5;
    salesADay = stocksADay * 4;
    customers = facts / 20;
    String tables =
        Pattern.compile("(?s)CREATE TABLE .*?\n\\);")
            .matcher(Files.readString(Sample.FOLDER.resolve("day1.sql")))
            .results()
            .map(MatchResult::group)
            .collect(joining());
    source.execute(
        tables
            + """
            SET GLOBAL innodb_buffer_pool_size = 1500000000;
            SET foreign_key_checks = 0;
            CREATE INDEX changed ON sales (update_date);
            CREATE INDEX changed ON stocks (update_date);
            INSERT INTO showroom SELECT seq, MD5(seq), 'Austin', 'TX', '2020-04-01' + INTERVAL seq DAY FROM seq_1_to_%d;
            INSERT INTO customer SELECT seq, MD5(seq), 'retail', 'Boston', 'MA', '2020-04-01' + INTERVAL seq MINUTE FROM seq_1_to_%d;
            INSERT INTO product SELECT seq, MD5(seq %% 30), MD5(seq), 'sedan', 15000 + seq, '2020-04-01' + INTERVAL seq HOUR FROM seq_1_to_%d;
            """
                .formatted(SHOWROOMS, customers, PRODUCTS)
            + facts(0, days));
  }

  Database source() {
    return source;
  }

  /** The first day that the source does not hold yet. */
  LocalDate today() {
    return FIRST_DAY.plusDays(days);
  }

  /** Adds a day of facts, corrects some of the day before, and changes 1% of each dimension. */
  void playDay() throws SQLException {
    source.execute(
        facts(days, days + 1)
            + """
            UPDATE sales SET quantity = quantity + 1, update_date = '%1$s 09:00:00' WHERE id %% 100 = 0 AND id BETWEEN %3$d AND %4$d;
            UPDATE showroom SET city = 'City %2$d', update_date = '%1$s 10:00:00' WHERE id %% 100 = %2$d;
            UPDATE customer SET city = 'City %2$d', update_date = '%1$s 11:00:00' WHERE id %% 100 = %2$d;
            UPDATE product SET price = price + 100, update_date = '%1$s 12:00:00' WHERE id %% 100 = %2$d;
            """
                .formatted(today(), days % 100, (days - 1) * salesADay, days * salesADay - 1));
    days++;
  }

  private String facts(int firstDay, int endDay) {
    return """
        INSERT INTO sales SELECT seq, 1 + seq * 7919 %% %1$d, 1 + seq * 31 %% %2$d, 1 + seq %% %3$d, 1 + seq %% 3, seq %% 500, NULL, at, at
        FROM (SELECT seq, '%4$s' + INTERVAL seq * 86400 DIV %5$d SECOND AS at FROM seq_%6$d_to_%7$d) timed;
        INSERT INTO stocks SELECT seq, 1 + seq * 7919 %% %1$d, 1 + seq %% %3$d, seq %% 20, DATE(at), at
        FROM (SELECT seq, '%4$s' + INTERVAL seq * 86400 DIV %8$d SECOND AS at FROM seq_%9$d_to_%10$d) timed;
        """
        .formatted(
            PRODUCTS,
            customers,
            SHOWROOMS,
            FIRST_DAY,
            salesADay,
            firstDay * salesADay,
            endDay * salesADay - 1,
            stocksADay,
            firstDay * stocksADay,
            endDay * stocksADay - 1);
  }
}
