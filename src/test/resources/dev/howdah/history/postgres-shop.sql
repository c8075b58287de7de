CREATE EXTENSION citext;
CREATE TYPE mood AS ENUM ('sad', 'so, so');
CREATE TYPE pair AS (a int, b text);
CREATE DOMAIN amount AS numeric(9,2) NOT NULL CHECK (VALUE >= 0);
CREATE DOMAIN price AS amount;

-- Keys that differ only in case or by a trailing space are different keys.
CREATE TABLE "Order" (
  "select" text PRIMARY KEY, "SELECT" smallserial, "say ""class""?" int, i8 bigint, ok boolean,
  f4 real, f8 float8, wide numeric(38,10), wider numeric(50,1), free numeric, hundreds numeric(3,-2),
  tiny numeric(2,4), cash money, odd numeric,
  t text, c char(4), m mood, u uuid, j json, jb jsonb, a int[], span interval, ip inet, p pair, b bytea,
  d date, ts timestamp, tz timestamptz, tzs timestamptz[], tm time, until timestamp);
INSERT INTO "Order" VALUES
  ('a', 1, -2147483648, 9223372036854775807, true,
   16777216, 0.30000000000000004, 9999999999999999999999999999.9999999999, 1e48, 0.000000000000000001, 99900,
   0.0099, -92233720368547758.08, 'NaN',
   E'é😀\t\r\n\\N\001', 'x', 'so, so', 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11', '{"a":  1}', '{"a":  1}',
   '{{1,NULL},{3,4}}', '1 mon -2 days 00:00:00.5', '192.0.2.1', (1, 'a b'), '\x00ff0a',
   '0001-01-01', '2024-03-10 02:30:00.000001', '2024-11-03 01:30:00-04', '{2024-11-03 01:30:00-05}', '24:00', 'infinity'),
  ('A', 2, 0, -9223372036854775808, false,
   'NaN', '-Infinity', -0.0000000001, 0, -12.5, 0,
   0, 0.1, 1 / 3.0,
   '', '', 'sad', NULL, 'null', '[]', '{}', '0', '2001:db8::/32', (NULL, NULL), '',
   '9999-12-31', '9999-12-31 23:59:59.999999', '2024-11-03 01:30:00-05', '{}', '00:00:00.5', '2024-01-01');
INSERT INTO "Order" ("select", "SELECT", f4, f8) VALUES ('a ', 3, 0.1, 'NaN');

-- The last name is as long as can be, and grows in the lake.
CREATE TABLE limits (
  id int PRIMARY KEY, n numeric(9,2), free numeric, d date, ts timestamp, tz timestamptz,
  "1st_question_of_a_survey_whose_name_is_as_long_as_the_server_al" int DEFAULT 7);
INSERT INTO limits (id, n, free) VALUES (1, 1.5, 1.5), (2, 'NaN', NULL), (3, NULL, 'Infinity'), (4, NULL, 1 / 3.0), (5, NULL, 1e20);
INSERT INTO limits (id, d) VALUES (6, 'infinity'), (7, '0044-03-15 BC'), (8, '10000-01-01');
INSERT INTO limits (id, ts) VALUES (9, '-infinity'), (10, '0044-03-15 BC'), (11, '10000-01-01');
INSERT INTO limits (id, tz) VALUES (12, 'infinity'), (13, '0044-03-15 12:00+00 BC');

CREATE TABLE product (code citext PRIMARY KEY, price price, updated_at timestamptz NOT NULL);
INSERT INTO product VALUES ('Bike', 100, '2026-03-01 12:00+00'), ('car', 900, '2026-03-01 09:59:59+00');

CREATE SCHEMA "Sales";
CREATE TABLE "Sales".sale (
  id bigserial, code citext REFERENCES product, sold_at timestamptz, updated_at timestamp NOT NULL,
  PRIMARY KEY (id, sold_at)) PARTITION BY RANGE (sold_at);
CREATE TABLE "Sales".sale_old PARTITION OF "Sales".sale FOR VALUES FROM (MINVALUE) TO ('2026-03-02 00:00+00');
CREATE TABLE "Sales".sale_new PARTITION OF "Sales".sale DEFAULT;
INSERT INTO "Sales".sale VALUES
  (1, 'BIKE', '2026-03-01 01:00+00', '2026-03-01 01:00'), (2, 'car', '2026-03-01 23:00+00', '2026-03-01 23:00');

-- Its day depends on the session's zone.
CREATE VIEW "Sales".days AS SELECT id, CAST(sold_at AS date) AS day, jsonb_build_object(code, 1) AS tags FROM "Sales".sale;

CREATE TABLE "Branch" ("BranchId" serial PRIMARY KEY, "Town" text);
INSERT INTO "Branch" ("Town") VALUES ('Ayr'), ('Bath'), ('Cork');
