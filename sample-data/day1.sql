-- The dealer's database at the close of Monday 2 March 2026. Times are New York's.
-- Load it at 2026-03-03T02:00-05:00. MariaDB, MySQL and H2 in MySQL mode run this file.

CREATE TABLE showroom (
  id INT PRIMARY KEY,
  name VARCHAR(60) NOT NULL,
  city VARCHAR(40) NOT NULL,
  state VARCHAR(2) NOT NULL,
  update_date DATETIME NOT NULL
);

CREATE TABLE customer (
  id INT PRIMARY KEY,
  name VARCHAR(60) NOT NULL,
  segment VARCHAR(20) NOT NULL,
  city VARCHAR(40) NOT NULL,
  state VARCHAR(2) NOT NULL,
  update_date DATETIME NOT NULL
);

CREATE TABLE product (
  id INT PRIMARY KEY,
  make VARCHAR(40) NOT NULL,
  model VARCHAR(40) NOT NULL,
  category VARCHAR(20) NOT NULL,
  price DECIMAL(10,2) NOT NULL,
  update_date DATETIME NOT NULL
);

-- A sale holds no price: the lake looks up the one that was valid at txn_date.
-- product_id has no foreign key, since a car can be sold before the catalogue lists it.
CREATE TABLE sales (
  id INT PRIMARY KEY,
  product_id INT NOT NULL,
  customer_id INT NOT NULL,
  showroom_id INT NOT NULL,
  quantity INT NOT NULL,
  discount DECIMAL(10,2) NOT NULL,
  card_number VARCHAR(19),
  txn_date DATETIME NOT NULL,
  update_date DATETIME NOT NULL,
  FOREIGN KEY (customer_id) REFERENCES customer (id),
  FOREIGN KEY (showroom_id) REFERENCES showroom (id)
);

-- Counted every evening.
CREATE TABLE stocks (
  id INT PRIMARY KEY,
  product_id INT NOT NULL,
  showroom_id INT NOT NULL,
  quantity INT NOT NULL,
  stock_date DATE NOT NULL,
  update_date DATETIME NOT NULL,
  FOREIGN KEY (product_id) REFERENCES product (id),
  FOREIGN KEY (showroom_id) REFERENCES showroom (id)
);

INSERT INTO showroom (id, name, city, state, update_date) VALUES
  (1, 'Albany Showroom', 'Albany', 'NY', '2026-02-20 09:00:00'),
  (2, 'Boston Showroom', 'Boston', 'MA', '2026-02-20 09:00:00'),
  (3, 'Hartford Showroom', 'Hartford', 'CT', '2026-02-20 09:00:00'),
  (4, 'Newark Showroom', 'Newark', 'NJ', '2026-02-20 09:00:00');

INSERT INTO customer (id, name, segment, city, state, update_date) VALUES
  (1, 'Example Taxi 01', 'taxi', 'Albany', 'NY', '2026-02-20 09:00:00'),
  (2, 'Example Rental 02', 'rental', 'Boston', 'MA', '2026-02-20 09:00:00'),
  (3, 'Example Courier 03', 'courier', 'Hartford', 'CT', '2026-02-20 09:00:00'),
  (4, 'Example Taxi 04', 'taxi', 'Newark', 'NJ', '2026-02-20 09:00:00'),
  (5, 'Example Rental 05', 'rental', 'Albany', 'NY', '2026-02-20 09:00:00'),
  (6, 'Example Courier 06', 'courier', 'Boston', 'MA', '2026-02-20 09:00:00'),
  (7, 'Example Taxi 07', 'taxi', 'Hartford', 'CT', '2026-02-20 09:00:00'),
  (8, 'Example Rental 08', 'rental', 'Newark', 'NJ', '2026-02-20 09:00:00'),
  (9, 'Example Courier 09', 'courier', 'Albany', 'NY', '2026-02-20 09:00:00'),
  (10, 'Example Taxi 10', 'taxi', 'Boston', 'MA', '2026-02-20 09:00:00'),
  (11, 'Example Rental 11', 'rental', 'Hartford', 'CT', '2026-02-20 09:00:00'),
  (12, 'Example Courier 12', 'courier', 'Newark', 'NJ', '2026-02-20 09:00:00'),
  (13, 'Example Taxi 13', 'taxi', 'Albany', 'NY', '2026-02-20 09:00:00'),
  (14, 'Example Rental 14', 'rental', 'Boston', 'MA', '2026-02-20 09:00:00');

INSERT INTO product (id, make, model, category, price, update_date) VALUES
  (1, 'Acme', 'City', 'Compact', 20000.00, '2026-02-20 09:00:00'),
  (2, 'Acme', 'Tourer', 'Sedan', 27500.00, '2026-02-20 09:00:00'),
  (3, 'Acme', 'Ridge', 'SUV', 36000.00, '2026-02-20 09:00:00'),
  (4, 'Demo Motors', 'Spark', 'Compact', 18500.00, '2026-02-20 09:00:00'),
  (5, 'Demo Motors', 'Cruise', 'Sedan', 31000.00, '2026-02-20 09:00:00'),
  (6, 'Demo Motors', 'Hauler', 'Van', 42000.00, '2026-02-20 09:00:00'),
  (7, 'Sample Cars', 'Volt', 'Electric', 39990.00, '2026-02-20 09:00:00'),
  (8, 'Sample Cars', 'Trail', 'SUV', 45500.00, '2026-02-20 09:00:00'),
  (9, 'Sample Cars', 'Cargo', 'Van', 33250.00, '2026-02-20 09:00:00');

-- Sale 20 is made after midnight UTC, and still belongs to 2 March.
INSERT INTO sales
  (id, product_id, customer_id, showroom_id, quantity, discount, card_number, txn_date, update_date)
VALUES
  (1, 1, 6, 2, 2, 500.00, 'TEST-CARD-0001', '2026-02-26 09:15:00', '2026-02-26 09:15:00'),
  (2, 4, 11, 3, 1, 0.00, 'TEST-CARD-0002', '2026-02-26 11:40:00', '2026-02-26 11:40:00'),
  (3, 7, 2, 4, 3, 250.00, 'TEST-CARD-0003', '2026-02-26 15:30:00', '2026-02-26 15:30:00'),
  (4, 2, 7, 1, 1, 1000.00, 'TEST-CARD-0004', '2026-02-27 09:15:00', '2026-02-27 09:15:00'),
  (5, 5, 12, 2, 1, 0.00, 'TEST-CARD-0005', '2026-02-27 11:40:00', '2026-02-27 11:40:00'),
  (6, 9, 3, 3, 2, 0.00, 'TEST-CARD-0006', '2026-02-27 15:30:00', '2026-02-27 15:30:00'),
  (7, 3, 8, 4, 1, 500.00, 'TEST-CARD-0007', '2026-02-28 09:15:00', '2026-02-28 09:15:00'),
  (8, 6, 13, 1, 3, 0.00, 'TEST-CARD-0008', '2026-02-28 10:50:00', '2026-02-28 10:50:00'),
  (9, 8, 4, 2, 1, 250.00, 'TEST-CARD-0009', '2026-02-28 14:25:00', '2026-02-28 14:25:00'),
  (10, 1, 9, 3, 1, 1000.00, 'TEST-CARD-0010', '2026-02-28 16:45:00', '2026-02-28 16:45:00'),
  (11, 1, 14, 4, 2, 0.00, 'TEST-CARD-0011', '2026-03-02 09:15:00', '2026-03-02 09:15:00'),
  (12, 2, 5, 1, 1, 0.00, 'TEST-CARD-0012', '2026-03-02 10:05:00', '2026-03-02 10:05:00'),
  (13, 3, 10, 2, 3, 500.00, 'TEST-CARD-0013', '2026-03-02 10:50:00', '2026-03-02 10:50:00'),
  (14, 4, 1, 3, 1, 0.00, 'TEST-CARD-0014', '2026-03-02 11:40:00', '2026-03-02 11:40:00'),
  (15, 5, 6, 4, 1, 250.00, 'TEST-CARD-0015', '2026-03-02 13:10:00', '2026-03-02 13:10:00'),
  (16, 6, 11, 1, 2, 1000.00, 'TEST-CARD-0016', '2026-03-02 14:25:00', '2026-03-02 14:25:00'),
  (17, 7, 2, 2, 1, 0.00, 'TEST-CARD-0017', '2026-03-02 15:30:00', '2026-03-02 15:30:00'),
  (18, 8, 7, 3, 3, 0.00, 'TEST-CARD-0018', '2026-03-02 16:45:00', '2026-03-02 16:45:00'),
  (19, 9, 12, 4, 1, 500.00, 'TEST-CARD-0019', '2026-03-02 17:20:00', '2026-03-02 17:20:00'),
  (20, 2, 3, 1, 1, 0.00, 'TEST-CARD-0020', '2026-03-02 20:35:00', '2026-03-02 20:35:00');

INSERT INTO stocks (id, product_id, showroom_id, quantity, stock_date, update_date) VALUES
  (1, 1, 1, 12, '2026-03-02', '2026-03-02 21:00:00'),
  (2, 1, 2, 9, '2026-03-02', '2026-03-02 21:00:00'),
  (3, 2, 2, 7, '2026-03-02', '2026-03-02 21:00:00'),
  (4, 3, 3, 6, '2026-03-02', '2026-03-02 21:00:00'),
  (5, 5, 3, 8, '2026-03-02', '2026-03-02 21:00:00'),
  (6, 6, 4, 5, '2026-03-02', '2026-03-02 21:00:00'),
  (7, 7, 4, 10, '2026-03-02', '2026-03-02 21:00:00');
