package dev.howdah.bench;

import dev.howdah.sqoop.Database;
import java.sql.SQLException;

/** Tables of values that stock Sqoop gets right, so that both sides must give the same rows. */
enum Shape {
  /** About 45 bytes a row as text. */
  NARROW(
      "customer INT, product INT, quantity SMALLINT, serial BIGINT, price DECIMAL(10,2)",
      "seq * 7919 % 1000003, seq % 5000, seq % 20, seq * 1000003, seq % 100000 / 100"),

  /** About 150 bytes. The times avoid the months in which clocks change. */
  MIXED(
      """
      customer INT, product INT, quantity SMALLINT, serial BIGINT,
      price DECIMAL(10,2), total DECIMAL(14,4), created DATETIME, updated DATETIME,
      status VARCHAR(12), email VARCHAR(60), note VARCHAR(60)""",
      """
      seq * 7919 % 1000003, seq % 5000, seq % 20, seq * 1000003,
      seq % 100000 / 100, seq * 31 % 10000000 / 10000,
      TIMESTAMP '2024-01-01 00:00:00' + INTERVAL seq % 2600000 SECOND,
      TIMESTAMP '2024-06-01 00:00:00' + INTERVAL seq * 7 % 5000000 SECOND,
      ELT(1 + seq % 4, 'OPEN', 'PAID', 'SHIPPED', 'CLOSED'), CONCAT('user', seq, '@example.com'),
      IF(seq % 10 = 0, NULL, MD5(seq))"""),

  /** About 500 bytes, of which a half is hard to compress. */
  WIDE(
      "title VARCHAR(80), summary VARCHAR(200), body TEXT",
      """
      CONCAT('Café review ', MD5(seq)), CONCAT('In short: ', SHA2(seq, 256), ' and ', SHA1(seq)),
      CONCAT(REPEAT('The quick brown fox jumps over the lazy dog. ', 3 + seq % 4), SHA2(seq, 512))""");

  private final String columns;
  private final String values;

  Shape(String columns, String values) {
    this.columns = columns;
    this.values = values;
  }

  /** Replaces the table, and writes its pages out so that the server is idle afterwards. */
  void fill(Database database, String table, long rows) throws SQLException {
    database.execute(
        """
        CREATE OR REPLACE TABLE %1$s (id INT PRIMARY KEY, %2$s);
        INSERT INTO %1$s SELECT seq, %3$s FROM seq_1_to_%4$d;
        ANALYZE TABLE %1$s;
        FLUSH TABLES %1$s FOR EXPORT;
        UNLOCK TABLES
        """
            .formatted(table, columns, values, rows));
  }
}
