package dev.howdah.model;

import java.util.List;
import java.util.Optional;

/** How a table's rows reach the lake's staging folder. */
public sealed interface Extraction {
  /**
   * A Sqoop import.
   *
   * @param relation what follows FROM, in the source's SQL
   */
  record Import(Source source, String relation, Optional<String> where, Optional<Split> split)
      implements Extraction {}

  /** A file that is landed with the application. */
  record Landing(Origin.File file) implements Extraction {}

  /** Hive reads the lines of a landing folder. */
  record Lines(Origin.Log log) implements Extraction {}

  /** Hive counts the days off. */
  record Days(Origin.Calendar calendar) implements Extraction {}

  /** Hive runs a query, after the tables that it needs have loaded. */
  record Query(String query, List<String> needs) implements Extraction {}

  /**
   * An integer expression in the source's SQL, whose range the mappers share.
   *
   * @param daily whether a read from the watermark is split too, and not only a whole one
   */
  record Split(String expression, int mappers, boolean daily) {}
}
