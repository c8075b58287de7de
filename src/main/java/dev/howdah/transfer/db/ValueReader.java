package dev.howdah.transfer.db;

import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Takes one value from the current row of a result. */
@FunctionalInterface
public interface ValueReader {
  byte @Nullable [] read(ResultSet row, int index) throws SQLException;
}
