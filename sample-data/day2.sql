-- Tuesday 3 March 2026. Load it at 2026-03-04T02:00-05:00.

-- Product 1 goes from 20,000 to 21,000 at noon, which starts its second version.
UPDATE product SET price = 21000.00, update_date = '2026-03-03 12:00:00' WHERE id = 1;

-- Sale 21, in the morning, gets the old price; sale 22, in the afternoon, the new one.
INSERT INTO sales
  (id, product_id, customer_id, showroom_id, quantity, discount, card_number, txn_date, update_date)
VALUES
  (21, 1, 8, 2, 1, 0.00, 'TEST-CARD-0021', '2026-03-03 09:30:00', '2026-03-03 09:30:00'),
  (22, 1, 13, 3, 1, 0.00, 'TEST-CARD-0022', '2026-03-03 15:00:00', '2026-03-03 15:00:00');

-- A customer moves. The lake keeps only the new address.
UPDATE customer SET city = 'Providence', state = 'RI', update_date = '2026-03-03 10:20:00' WHERE id = 2;

-- A new customer buys product 10, which the catalogue lists only tomorrow.
-- Until then sale 23 has the product key -1 and no price.
INSERT INTO customer (id, name, segment, city, state, update_date) VALUES
  (15, 'Example Courier 15', 'courier', 'Hartford', 'CT', '2026-03-03 16:00:00');
INSERT INTO sales
  (id, product_id, customer_id, showroom_id, quantity, discount, card_number, txn_date, update_date)
VALUES
  (23, 10, 15, 4, 1, 0.00, 'TEST-CARD-0023', '2026-03-03 16:10:00', '2026-03-03 16:10:00');

-- The rest of the day.
INSERT INTO sales
  (id, product_id, customer_id, showroom_id, quantity, discount, card_number, txn_date, update_date)
VALUES
  (24, 3, 9, 1, 1, 0.00, 'TEST-CARD-0024', '2026-03-03 09:15:00', '2026-03-03 09:15:00'),
  (25, 5, 14, 2, 1, 500.00, 'TEST-CARD-0025', '2026-03-03 10:05:00', '2026-03-03 10:05:00'),
  (26, 7, 5, 3, 2, 0.00, 'TEST-CARD-0026', '2026-03-03 10:50:00', '2026-03-03 10:50:00'),
  (27, 2, 10, 4, 1, 250.00, 'TEST-CARD-0027', '2026-03-03 11:40:00', '2026-03-03 11:40:00'),
  (28, 9, 1, 1, 3, 1000.00, 'TEST-CARD-0028', '2026-03-03 13:10:00', '2026-03-03 13:10:00'),
  (29, 4, 6, 2, 1, 0.00, 'TEST-CARD-0029', '2026-03-03 14:25:00', '2026-03-03 14:25:00'),
  (30, 6, 11, 3, 1, 0.00, 'TEST-CARD-0030', '2026-03-03 15:30:00', '2026-03-03 15:30:00'),
  (31, 8, 2, 4, 2, 500.00, 'TEST-CARD-0031', '2026-03-03 16:45:00', '2026-03-03 16:45:00'),
  (32, 3, 7, 1, 1, 0.00, 'TEST-CARD-0032', '2026-03-03 17:20:00', '2026-03-03 17:20:00'),
  (33, 7, 12, 2, 3, 250.00, 'TEST-CARD-0033', '2026-03-03 20:35:00', '2026-03-03 20:35:00');

-- The evening's count is valued at the new price.
INSERT INTO stocks (id, product_id, showroom_id, quantity, stock_date, update_date) VALUES
  (8, 1, 1, 11, '2026-03-03', '2026-03-03 21:00:00'),
  (9, 1, 2, 8, '2026-03-03', '2026-03-03 21:00:00'),
  (10, 2, 2, 6, '2026-03-03', '2026-03-03 21:00:00'),
  (11, 3, 3, 5, '2026-03-03', '2026-03-03 21:00:00'),
  (12, 5, 3, 7, '2026-03-03', '2026-03-03 21:00:00'),
  (13, 6, 4, 4, '2026-03-03', '2026-03-03 21:00:00'),
  (14, 7, 4, 9, '2026-03-03', '2026-03-03 21:00:00');

-- A showroom moves across the river.
UPDATE showroom SET city = 'Troy', update_date = '2026-03-03 15:00:00' WHERE id = 1;
