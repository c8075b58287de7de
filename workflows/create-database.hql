-- Runs before the first loads, which fail if they create the database side by side.
CREATE DATABASE IF NOT EXISTS `sales_analytics`;
