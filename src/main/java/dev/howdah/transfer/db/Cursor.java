package dev.howdah.transfer.db;

import java.sql.SQLException;

/** The rows of a result, one after another. */
@FunctionalInterface
public interface Cursor {
  /** Puts the next row's values into the array, unless there is none. */
  boolean next(byte[][] row) throws SQLException;
}
