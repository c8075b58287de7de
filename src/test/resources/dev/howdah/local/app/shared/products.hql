CREATE TEMPORARY EXTERNAL TABLE products (id INT, name STRING)
STORED AS AVRO LOCATION '${data}/products';

-- A semicolon in a comment; and one in a string.
INSERT OVERWRITE TABLE products VALUES (1, 'tea; green'), (2, 'café');
