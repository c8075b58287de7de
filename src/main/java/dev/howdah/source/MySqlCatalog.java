package dev.howdah.source;

import dev.howdah.model.Dialect;
import dev.howdah.model.RelationName;
import dev.howdah.model.TextMatch;
import dev.howdah.model.lock.LockedColumn;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The catalog of MySQL and MariaDB. */
final class MySqlCatalog extends Catalog {
  private static final Pattern SPATIAL =
      Pattern.compile("(multi)?(point|linestring|polygon)|geom(etry)?collection");

  MySqlCatalog(Connection connection) {
    super(connection, Dialect.MYSQL);
  }

  @Override
  List<Relation> relations() throws SQLException {
    return query(
        "SHOW FULL TABLES",
        row ->
            new Relation(
                RelationName.of(row.getString(1)),
                Set.of("BASE TABLE", "SYSTEM VERSIONED").contains(row.getString(2))));
  }

  @Override
  List<CatalogColumn> columns(RelationName table) throws SQLException {
    return query(
        "SHOW FULL COLUMNS FROM " + table.quoted(dialect),
        row ->
            new CatalogColumn(
                row.getString("Field"),
                spelling(row.getString("Type")),
                match(row.getString("Collation")),
                row.getString("Null").equals("YES"),
                row.getString("Extra").toLowerCase(Locale.ROOT).contains("on update")));
  }

  @Override
  List<LockedColumn> resultColumns(String query) throws SQLException {
    String noRows = "SELECT * FROM (" + query + ") q WHERE 1 = 0 LIMIT 0";
    List<LockedColumn> columns = new ArrayList<>();
    try (Statement statement = connection.createStatement()) {
      statement.setEscapeProcessing(false);
      try (ResultSet result = statement.executeQuery(noRows)) {
        ResultSetMetaData shape = result.getMetaData();
        List<TextMatch> matches = matches(noRows, shape);
        for (int column = 1; column <= shape.getColumnCount(); column++) {
          columns.add(
              LockedColumn.found(
                  shape.getColumnLabel(column), type(shape, column), matches.get(column - 1)));
        }
      }
    }
    return columns;
  }

  /** A result's metadata has the connection's collation, so ask the server about a row of NULLs. */
  private List<TextMatch> matches(String noRows, ResultSetMetaData shape) throws SQLException {
    List<String> collations = new ArrayList<>();
    for (int column = 1; column <= shape.getColumnCount(); column++) {
      boolean text = shape.getColumnClassName(column).equals(String.class.getName());
      collations.add(
          text ? "COLLATION(e." + dialect.quote(shape.getColumnLabel(column)) + ")" : "NULL");
    }
    String sql =
        "SELECT "
            + String.join(", ", collations)
            + " FROM (SELECT 1) one LEFT JOIN ("
            + noRows
            + ") e ON TRUE";
    return query(
            sql,
            row -> {
              List<TextMatch> matches = new ArrayList<>();
              for (int column = 1; column <= collations.size(); column++) {
                matches.add(match(row.getString(column)));
              }
              return matches;
            })
        .get(0);
  }

  private static String type(ResultSetMetaData shape, int column) throws SQLException {
    String name = shape.getColumnTypeName(column).toLowerCase(Locale.ROOT);
    int precision = shape.getPrecision(column);
    if (name.startsWith("decimal")) {
      return "decimal("
          + precision
          + ","
          + shape.getScale(column)
          + ")"
          + (shape.isSigned(column) ? "" : " unsigned");
    }
    return spelling(name.equals("bit") ? "bit(" + precision + ")" : name);
  }

  /** Keeps only what decides the mapping, so that a longer VARCHAR changes no lock. */
  private static String spelling(String declared) {
    String type = declared.toLowerCase(Locale.ROOT);
    String base = type.split("[( ]", -1)[0];
    String sign = type.contains(" unsigned") ? " unsigned" : "";
    return switch (base) {
      case "decimal", "bit" -> type.split(" ", -1)[0] + sign;
      case "tinyint", "smallint", "mediumint", "int", "bigint" -> base + sign;
      default -> SPATIAL.matcher(base).matches() ? "geometry" : base;
    };
  }

  private static TextMatch match(@Nullable String collation) {
    if (collation == null || collation.equals("binary")) {
      return TextMatch.EXACT;
    }
    // MariaDB says NO PAD in the name; in MySQL it holds for the Unicode 9.0 collations.
    boolean noPad = collation.contains("_nopad_") || collation.contains("_0900_");
    return new TextMatch(collation.endsWith("_ci"), !noPad);
  }

  @Override
  String unfitTime(String text) {
    // On the text, since what date functions make of an invalid date depends on the SQL mode.
    // Hive before 3 lacks the ten days that the Gregorian reform skipped.
    return ("{} LIKE '0000%' OR {} LIKE '%-00%'"
            + " OR LEFT({}, 10) > CAST(LAST_DAY(CONCAT(LEFT({}, 8), '01')) AS CHAR)"
            + " OR LEFT({}, 10) BETWEEN '1582-10-05' AND '1582-10-14'")
        .replace("{}", text);
  }

  @Override
  String lowerCase(String text) {
    return "CAST(LOWER(CONVERT("
        + text
        + " USING utf8mb4) COLLATE utf8mb4_unicode_520_ci) AS BINARY)";
  }
}
