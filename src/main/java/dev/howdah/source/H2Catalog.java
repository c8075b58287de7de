package dev.howdah.source;

import dev.howdah.model.Dialect;
import dev.howdah.model.RelationName;
import dev.howdah.model.TextMatch;
import dev.howdah.model.lock.LockedColumn;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The catalog of an H2 database's current schema. */
final class H2Catalog extends Catalog {
  H2Catalog(Connection connection) {
    super(connection, Dialect.H2);
  }

  @Override
  List<Relation> relations() throws SQLException {
    return query(
        "SELECT TABLE_NAME, TABLE_TYPE FROM INFORMATION_SCHEMA.TABLES WHERE TABLE_SCHEMA = CURRENT_SCHEMA",
        row ->
            new Relation(RelationName.of(row.getString(1)), row.getString(2).equals("BASE TABLE")));
  }

  @Override
  List<CatalogColumn> columns(RelationName table) throws SQLException {
    List<String> nullable = columnsWhere(table, "IS_NULLABLE = 'YES'");
    List<String> stamped = columnsWhere(table, "COLUMN_ON_UPDATE IS NOT NULL");
    return resultColumns("SELECT * FROM " + table.quoted(dialect)).stream()
        .map(
            column ->
                new CatalogColumn(
                    column.name(),
                    column.type(),
                    column.match(),
                    nullable.contains(column.name()),
                    stamped.contains(column.name())))
        .toList();
  }

  private List<String> columnsWhere(RelationName table, String condition) throws SQLException {
    return query(
        "SELECT COLUMN_NAME FROM INFORMATION_SCHEMA.COLUMNS WHERE TABLE_SCHEMA = CURRENT_SCHEMA AND TABLE_NAME = ? AND "
            + condition,
        table.name(),
        row -> row.getString(1));
  }

  @Override
  List<LockedColumn> resultColumns(String query) throws SQLException {
    try (PreparedStatement statement =
        connection.prepareStatement("SELECT * FROM (" + query + ") q")) {
      ResultSetMetaData shape = statement.getMetaData();
      List<LockedColumn> columns = new ArrayList<>();
      for (int column = 1; column <= shape.getColumnCount(); column++) {
        String type = type(shape, column);
        TextMatch match =
            new TextMatch(type.equals("varchar_ignorecase"), type.equals("character"));
        columns.add(LockedColumn.found(shape.getColumnLabel(column), type, match));
      }
      return columns;
    }
  }

  private static String type(ResultSetMetaData shape, int column) throws SQLException {
    String name = shape.getColumnTypeName(column).toLowerCase(Locale.ROOT).split("\\(", -1)[0];
    return switch (shape.getColumnType(column)) {
      case Types.ARRAY -> "array";
      case Types.DECIMAL, Types.NUMERIC ->
          name.equals("decfloat")
              ? name
              : name + "(" + shape.getPrecision(column) + "," + shape.getScale(column) + ")";
      case Types.FLOAT ->
          shape.getColumnClassName(column).equals(Float.class.getName())
              ? "real"
              : "double precision";
      default -> name;
    };
  }

  @Override
  String unfitTime(String text) {
    // H2 has years beyond 1 to 9999, and nanoseconds.
    return "NOT REGEXP_LIKE("
        + text
        + ", '^(?!0000|1582-10-(0[5-9]|1[0-4]))[0-9]{4}-[^.]*([.][0-9]{1,6})?$')";
  }

  @Override
  String lowerCase(String text) {
    return "STRINGTOUTF8(LOWER(" + text + "))";
  }
}
