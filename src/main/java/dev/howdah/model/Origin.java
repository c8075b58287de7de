package dev.howdah.model;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Optional;

/** Where a table's rows come from. */
public sealed interface Origin {
  /** Identifies the origin in the lock file, so that a change of it is noticed. */
  String label();

  /** A table or view, by the name that the model gives. */
  record DatabaseTable(Source source, String table) implements Database {
    @Override
    public String label() {
      return source.name() + "." + table;
    }
  }

  record DatabaseQuery(Source source, String query) implements Database {
    @Override
    public String label() {
      return source.name() + ": " + query;
    }
  }

  /**
   * A folder in which log files land.
   *
   * @param folder as the model spells it
   * @param time the group that holds a line's time
   */
  record Log(String folder, Path path, LinePattern pattern, String time, TimePattern timePattern)
      implements Origin {
    /** The column that tells a line from every other. */
    public static final String LINE_ID = "line_id";

    @Override
    public String label() {
      return "log: "
          + (pattern.equals(LinePattern.COMBINED) ? "combined" : String.join(", ", pattern.names()))
          + " at "
          + time;
    }

    /** The folder's URI. On a cluster, a relative path starts at the environment's root. */
    public String folderIn(Environment environment) {
      if (isUri()) {
        return folder;
      }
      if (environment.isLocal()) {
        return "file://" + path;
      }
      String root =
          folder.startsWith("/") ? environment.services().nameNode() : environment.lakeRoot() + "/";
      return root + folder.replaceAll("^\\./|/+$", "");
    }

    public boolean isUri() {
      return folder.contains("://");
    }
  }

  /** Every day from the first to the last. */
  record Calendar(LocalDate first, LocalDate last) implements Origin {
    @Override
    public String label() {
      return "calendar";
    }
  }

  /** A query in HiveQL. */
  record Sql(String query) implements Origin {
    @Override
    public String label() {
      return "lake: " + query;
    }
  }

  sealed interface Database extends Origin {
    Source source();
  }

  /**
   * A delimited file.
   *
   * @param label its path as the model spells it
   * @param hasHeader empty if the model does not say, so that a header must look like one
   */
  record File(
      String label,
      Path path,
      Optional<Character> delimiter,
      Charset encoding,
      Optional<Boolean> hasHeader,
      Optional<DateOrder> dateOrder,
      Optional<DecimalMark> decimalMark)
      implements Origin {
    /** How to read 03/04/2026. */
    public enum DateOrder {
      DMY,
      MDY
    }

    /** How to read 1,234. Each prints as the model spells it. */
    public enum DecimalMark {
      POINT,
      COMMA;

      @Override
      public String toString() {
        return this == POINT ? "." : ",";
      }
    }
  }
}
