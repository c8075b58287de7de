facts = LOAD '$root/stage/sales' AS (id:chararray, product_id:chararray, customer_id:chararray, showroom_id:chararray, quantity:chararray, discount:chararray, txn_date:chararray, update_date:chararray);
versions = LOAD '$root/dim_product'
  AS (product_key:long, product:chararray, make, model, category, price:chararray, valid_from:chararray, valid_to:chararray);
joined = JOIN facts BY product_id, versions BY product USING 'replicated';
timely = FILTER joined BY txn_date >= valid_from AND txn_date < valid_to;
keyed = FOREACH timely GENERATE id .. update_date, product_key, price;
STORE keyed INTO '$root/keyed/sales';
