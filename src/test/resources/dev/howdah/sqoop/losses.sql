-- Values that stock Sqoop loses, changes or fails on.
SET SESSION sql_mode = 'STRICT_ALL_TABLES';

CREATE TABLE null_keys (id INT PRIMARY KEY, k INT);
INSERT INTO null_keys SELECT seq, IF(seq % 5 = 0, NULL, seq) FROM seq_1_to_20;

-- The server ignores case and Sqoop does not, so Sqoop's ranges overlap.
CREATE TABLE text_keys (id INT PRIMARY KEY, k VARCHAR(4) COLLATE utf8mb4_general_ci NOT NULL);
INSERT INTO text_keys SELECT seq, CONCAT(CHAR(96 + seq USING utf8mb4), 'x') FROM seq_1_to_26;
UPDATE text_keys SET k = 'Ax' WHERE id = 1;

CREATE TABLE numbers (id INT PRIMARY KEY, stars TINYINT(1), mask BIT(8), huge BIGINT UNSIGNED, wide FLOAT);
INSERT INTO numbers VALUES (1, 0, 0, 1, 0.5), (2, 1, 1, 2, 1), (3, 5, 200, 18446744073709551615, 16777216);

CREATE TABLE zero_dates (id INT PRIMARY KEY, day DATE, moment DATETIME);
INSERT INTO zero_dates VALUES (1, '0000-00-00', '0000-00-00 00:00:00');

CREATE TABLE texts (id INT PRIMARY KEY, v VARCHAR(20));
INSERT INTO texts VALUES (1, 'a,b'), (2, 'a\nb'), (3, 'null'), (4, NULL), (5, 'say "a", b'), (6, 'plain');

CREATE TABLE copy LIKE texts;
