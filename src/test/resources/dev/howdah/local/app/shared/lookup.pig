sales = LOAD '$data/extracted' USING AvroStorage();
products = LOAD '$data/products' USING AvroStorage('{"type": "record", "name": "product", "fields": [
  {"name": "id", "type": ["null", "int"]}, {"name": "name", "type": ["null", "string"]}]}');
joined = JOIN sales BY product LEFT OUTER, products BY id;
named = FOREACH joined GENERATE sales::id AS id, products::name AS name, sales::sold_at AS sold_at;
STORE named INTO '$data/named' USING AvroStorage();
