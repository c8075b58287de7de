/** Databases: logging in, and what differs between their makers. */
package dev.howdah.transfer.db;
