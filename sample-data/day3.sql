-- Wednesday 4 March 2026. Load it at 2026-03-05T02:00-05:00.

-- Product 1 goes from 21,000 to 19,500 at noon, which starts its third version.
UPDATE product SET price = 19500.00, update_date = '2026-03-04 12:00:00' WHERE id = 1;

-- Sale 34 gets 21,000 and sale 35 gets 19,500.
INSERT INTO sales
  (id, product_id, customer_id, showroom_id, quantity, discount, card_number, txn_date, update_date)
VALUES
  (34, 1, 3, 3, 1, 0.00, 'TEST-CARD-0034', '2026-03-04 10:00:00', '2026-03-04 10:00:00'),
  (35, 1, 8, 4, 1, 0.00, 'TEST-CARD-0035', '2026-03-04 14:00:00', '2026-03-04 14:00:00');

-- Sale 36 was made yesterday before the first repricing, and is entered only today.
-- It joins 3 March, at 20,000.
INSERT INTO sales
  (id, product_id, customer_id, showroom_id, quantity, discount, card_number, txn_date, update_date)
VALUES
  (36, 1, 13, 1, 1, 0.00, 'TEST-CARD-0036', '2026-03-03 11:00:00', '2026-03-04 09:05:00');

-- Product 10 arrives. Yesterday's sale 23 gets its key and price, though the sale has not changed.
INSERT INTO product (id, make, model, category, price, update_date) VALUES
  (10, 'Acme', 'Breeze', 'Electric', 48000.00, '2026-03-04 08:30:00');

-- Monday's sale 12 was for two cars, not one. The corrected row replaces the old one in 2 March.
UPDATE sales SET quantity = 2, update_date = '2026-03-04 11:15:00' WHERE id = 12;

-- A showroom is renamed. Its old sales appear under the new name too.
UPDATE showroom SET name = 'Boston Harbor Showroom', update_date = '2026-03-04 13:00:00' WHERE id = 2;

-- The rest of the day.
INSERT INTO sales
  (id, product_id, customer_id, showroom_id, quantity, discount, card_number, txn_date, update_date)
VALUES
  (37, 2, 4, 2, 1, 500.00, 'TEST-CARD-0037', '2026-03-04 09:15:00', '2026-03-04 09:15:00'),
  (38, 10, 9, 3, 3, 0.00, 'TEST-CARD-0038', '2026-03-04 10:05:00', '2026-03-04 10:05:00'),
  (39, 4, 14, 4, 1, 250.00, 'TEST-CARD-0039', '2026-03-04 10:50:00', '2026-03-04 10:50:00'),
  (40, 6, 5, 1, 1, 1000.00, 'TEST-CARD-0040', '2026-03-04 11:40:00', '2026-03-04 11:40:00'),
  (41, 8, 10, 2, 2, 0.00, 'TEST-CARD-0041', '2026-03-04 13:10:00', '2026-03-04 13:10:00'),
  (42, 5, 1, 3, 1, 0.00, 'TEST-CARD-0042', '2026-03-04 14:25:00', '2026-03-04 14:25:00'),
  (43, 3, 6, 4, 3, 500.00, 'TEST-CARD-0043', '2026-03-04 15:30:00', '2026-03-04 15:30:00'),
  (44, 9, 11, 1, 1, 0.00, 'TEST-CARD-0044', '2026-03-04 16:45:00', '2026-03-04 16:45:00'),
  (45, 7, 2, 2, 1, 250.00, 'TEST-CARD-0045', '2026-03-04 17:20:00', '2026-03-04 17:20:00');

INSERT INTO stocks (id, product_id, showroom_id, quantity, stock_date, update_date) VALUES
  (15, 1, 1, 10, '2026-03-04', '2026-03-04 21:00:00'),
  (16, 1, 2, 7, '2026-03-04', '2026-03-04 21:00:00'),
  (17, 2, 2, 5, '2026-03-04', '2026-03-04 21:00:00'),
  (18, 3, 3, 4, '2026-03-04', '2026-03-04 21:00:00'),
  (19, 5, 3, 6, '2026-03-04', '2026-03-04 21:00:00'),
  (20, 6, 4, 3, '2026-03-04', '2026-03-04 21:00:00'),
  (21, 7, 4, 8, '2026-03-04', '2026-03-04 21:00:00');
