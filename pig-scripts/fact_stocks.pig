-- Looks up the rows of fact_stocks that are new, changed or stale. Every value is text, and times are in UTC.
-- The schemas are spelt out because an empty table has no file to read one from.
facts = LOAD '$lake/work/fact_stocks/questions' USING AvroStorage('{"type": "record", "name": "row", "fields": [{"name": "row_id", "type": ["null", "string"]}, {"name": "by1_product_key", "type": ["null", "string"]}, {"name": "at_product_key", "type": ["null", "string"]}]}');

table_product_key = LOAD '$lake/work/fact_stocks/candidate/state/index-d2400628edb6/lookups/product_key' USING AvroStorage('{"type": "record", "name": "row", "fields": [{"name": "key1", "type": ["null", "string"]}, {"name": "take_product_key", "type": ["null", "string"]}, {"name": "take_unit_price", "type": ["null", "string"]}, {"name": "span_from", "type": ["null", "string"]}, {"name": "span_to", "type": ["null", "string"]}, {"name": "valid_from", "type": ["null", "string"]}, {"name": "valid_to", "type": ["null", "string"]}]}');
joined_product_key = JOIN facts BY by1_product_key LEFT OUTER, table_product_key BY key1;
-- One span of the key holds the time of the fact. Its version counts only if it was valid then.
timely_product_key = FILTER joined_product_key BY key1 IS NULL OR (at_product_key IS NULL AND span_from == '') OR (at_product_key >= span_from AND at_product_key < span_to);
with_product_key = FOREACH timely_product_key GENERATE
  row_id AS row_id,
  by1_product_key AS by1_product_key,
  at_product_key AS at_product_key,
  (at_product_key >= valid_from AND at_product_key < valid_to ? take_product_key : NULL) AS take_product_key,
  (at_product_key >= valid_from AND at_product_key < valid_to ? take_unit_price : NULL) AS take_unit_price;

answers = FOREACH with_product_key GENERATE row_id, take_product_key, take_unit_price;
STORE answers INTO '$lake/work/fact_stocks/answers' USING AvroStorage('{"type": "record", "name": "row", "fields": [{"name": "row_id", "type": ["null", "string"]}, {"name": "take_product_key", "type": ["null", "string"]}, {"name": "take_unit_price", "type": ["null", "string"]}]}');
