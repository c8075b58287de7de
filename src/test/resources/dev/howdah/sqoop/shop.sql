-- Ordinary values, which stock Sqoop gets right. Every key is dense.
SET SESSION time_zone = '+00:00';

CREATE TABLE kinds (
  id INT PRIMARY KEY, tiny TINYINT, flag TINYINT(1), small SMALLINT, medium MEDIUMINT,
  utiny TINYINT UNSIGNED, usmall SMALLINT UNSIGNED, uint INT UNSIGNED, big BIGINT, one_bit BIT(1),
  price DECIMAL(12,2), fine DECIMAL(30,10), ratio FLOAT, measure DOUBLE,
  born DATE, seen DATETIME, seen_ms DATETIME(3), stamp TIMESTAMP NULL, clock TIME, vintage YEAR,
  code CHAR(4), name VARCHAR(40), note TEXT, size ENUM('small', 'large'), raw VARBINARY(8));
INSERT INTO kinds (id) VALUES (1);
INSERT INTO kinds VALUES
  (2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
   '1970-01-01', '1970-01-01 00:00:00', '1970-01-01 00:00:00', '1970-01-02 00:00:00', '00:00:00', 1970,
   '', '', '', 'small', x'00'),
  (3, 127, 1, 32767, 8388607, 255, 65535, 4294967295, 9223372036854775807, 1,
   9999999999.99, 12345678901234567890.0123456789, 1.5e10, 1.7976931348623157e308,
   '9999-12-31', '9999-12-31 23:59:59', '2024-02-29 12:34:56.789', '2038-01-19 03:14:07', '23:59:59', 2155,
   'ÄÖÜß', 'Zoë 漢字 😀', 'naïve café', 'large', x'000A2C5CFF80'),
  (4, -128, 0, -32768, -8388608, 1, 1, 1, -9223372036854775808, 0,
   -0.05, -0.0000000001, -0.25, -1.25e-7,
   '1901-12-13', '1969-12-31 23:59:59', '1969-12-31 23:59:59.999', '2024-07-01 12:00:00', '01:02:03', 1901,
   'a', ' padded ', 'it''s', 'small', 'text'),
  (5, 5, 1, 5, 5, 5, 5, 5, 5, 1, 100, 100, 299.98, 0.1e0 + 0.2e0,
   '2024-03-10', '2024-03-10 03:00:00', '2024-07-04 09:00:00.120', '2024-01-15 02:30:00', '12:00:00', 2024,
   'ab', 'plain', 'two words', 'large', x'7F'),
  (6, 6, 0, 6, 6, 6, 6, 6, 6, 0, 12.5, 0.000001, 0.0001, 12345678.9,
   '2024-11-03', '2024-11-03 12:00:00', '2024-11-03 12:00:00.005', '2024-11-04 00:00:00', '18:30:00', 2000,
   'abcd', 'NULL', 'Null', 'small', x'0102');
INSERT INTO kinds
  SELECT seq, seq, seq % 2, seq, seq, seq, seq, seq, seq * 1000000007, seq % 2, seq * 1.25, seq / 8, seq,
    seq * 1e6, DATE '2024-01-01' + INTERVAL seq MONTH, TIMESTAMP '2024-01-01 08:00:00' + INTERVAL seq DAY,
    TIMESTAMP '2024-06-01 08:00:00.5' + INTERVAL seq DAY, TIMESTAMP '2024-06-01 08:00:00' + INTERVAL seq DAY,
    SEC_TO_TIME(seq * 1000), 2000 + seq, seq, CONCAT('name ', seq), CONCAT('note ', seq), 'large', CHAR(seq)
  FROM seq_7_to_10;

CREATE TABLE orders (
  id INT PRIMARY KEY, customer_id INT NOT NULL, status VARCHAR(12), total DECIMAL(8,2), updated DATETIME NOT NULL);
INSERT INTO orders
  SELECT seq, 1 + seq % 7, ELT(1 + seq % 4, 'OPEN', 'PAID', 'CLOSED', NULL), IF(seq % 5 = 0, NULL, seq * 10.5),
    TIMESTAMP '2024-01-01 10:00:00' + INTERVAL seq DAY
  FROM seq_1_to_23;

CREATE TABLE customers (id BIGINT PRIMARY KEY, name VARCHAR(40) NOT NULL, city VARCHAR(40));
INSERT INTO customers VALUES
  (1, 'Ada', 'London'), (2, 'Björn', 'Malmö'), (3, 'Chen', NULL), (4, 'Dara', ''),
  (5, 'Eli', 'Tel Aviv'), (6, 'Femi', 'Lagos'), (7, 'Gus', NULL);

CREATE TABLE visits (page VARCHAR(20), hits INT);
INSERT INTO visits VALUES ('home', 3), ('cart', NULL), ('home', 3);
