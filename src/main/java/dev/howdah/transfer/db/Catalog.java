package dev.howdah.transfer.db;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;

/** Asks a database what it holds. */
public record Catalog(Connection connection, Vendor vendor, Optional<String> schema) {
  /** A table, with its name both as SQL and as the catalog has it. */
  public record Table(String sql, Optional<String> schema, String name, List<Column> columns) {}

  /** The columns of a query's result, and whether it has a row. */
  public record Shape(List<Column> columns, boolean hasRows) {}

  public List<String> tables() throws SQLException {
    String[] types = {"TABLE", "BASE TABLE", "PARTITIONED TABLE"};
    if (vendor instanceof MySql && StringUtils.isEmpty(connection.getCatalog())) {
      throw new SQLException("The URL names no database");
    }
    DatabaseMetaData about = connection.getMetaData();
    String pattern = schemaOr(schema);
    return names(about.getTables(connection.getCatalog(), pattern, "%", types), "TABLE_NAME");
  }

  /** Finds a table by its exact name, as SCHEMA.TABLE, or as SQL reads a name without quotes. */
  public Table table(String name) throws SQLException {
    record Name(Optional<String> owner, String table) {}
    int dot = name.indexOf('.');
    Optional<String> owner = dot < 0 ? schema : Optional.of(name.substring(0, dot));
    String bare = name.substring(dot + 1);
    List<SQLException> failures = new ArrayList<>();
    for (Name candidate :
        new LinkedHashSet<>(
            List.of(
                new Name(schema, name),
                new Name(owner, bare),
                new Name(
                    owner.isPresent() ? Optional.of(asStored(owner.get())) : owner,
                    asStored(bare))))) {
      try {
        return table(candidate.owner(), candidate.table());
      } catch (SQLException e) {
        failures.add(e);
      }
    }
    throw failures.get(dot < 0 ? 0 : 1);
  }

  private Table table(Optional<String> owner, String name) throws SQLException {
    String sql = owner.map(text -> vendor.quote(text) + ".").orElse("") + vendor.quote(name);
    return new Table(sql, owner, name, shape("SELECT * FROM " + sql + " WHERE 1 = 0").columns());
  }

  private String asStored(String name) throws SQLException {
    if (connection.getMetaData().storesUpperCaseIdentifiers()) {
      return name.toUpperCase(Locale.ROOT);
    }
    return connection.getMetaData().storesLowerCaseIdentifiers()
        ? name.toLowerCase(Locale.ROOT)
        : name;
  }

  public Shape shape(String query) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.setMaxRows(1);
      ResultSet result = statement.executeQuery(query);
      return new Shape(columns(result.getMetaData()), result.next());
    }
  }

  public List<Column> columns(ResultSetMetaData about) throws SQLException {
    List<Column> columns = new ArrayList<>();
    for (int i = 1; i <= about.getColumnCount(); i++) {
      columns.add(
          new Column(
              vendor.field(about, i),
              about.getColumnTypeName(i),
              about.getPrecision(i),
              about.getScale(i)));
    }
    return columns;
  }

  public List<String> primaryKey(Table table) throws SQLException {
    SortedMap<Integer, String> columns = new TreeMap<>();
    try (ResultSet keys =
        connection
            .getMetaData()
            .getPrimaryKeys(catalogOf(table), schemaOr(table.schema()), table.name())) {
      while (keys.next()) {
        columns.put(keys.getInt("KEY_SEQ"), keys.getString("COLUMN_NAME"));
      }
    }
    return List.copyOf(columns.values());
  }

  /** The columns of each unique index. */
  public Collection<Set<String>> uniqueKeys(Table table) throws SQLException {
    Map<String, Set<String>> indexes = new HashMap<>();
    try (ResultSet keys =
        connection
            .getMetaData()
            .getIndexInfo(catalogOf(table), schemaOr(table.schema()), table.name(), true, true)) {
      while (keys.next()) {
        indexes
            .computeIfAbsent(keys.getString("INDEX_NAME"), name -> new HashSet<>())
            .add(keys.getString("COLUMN_NAME"));
      }
    }
    return indexes.values();
  }

  /** MySQL's databases are catalogs to JDBC. */
  public String catalogOf(Table table) throws SQLException {
    return vendor instanceof MySql && table.schema().isPresent()
        ? table.schema().get()
        : connection.getCatalog();
  }

  private String schemaOr(Optional<String> given) throws SQLException {
    return given.isPresent() ? given.get() : connection.getSchema();
  }

  /** The values in one column of a query's result. */
  public static List<String> column(
      Connection connection, String query, String label, String... parameters) throws SQLException {
    try (PreparedStatement statement = connection.prepareStatement(query)) {
      for (int i = 0; i < parameters.length; i++) {
        statement.setString(i + 1, parameters[i]);
      }
      return names(statement.executeQuery(), label);
    }
  }

  static List<String> names(ResultSet rows, String label) throws SQLException {
    try (rows) {
      List<String> names = new ArrayList<>();
      while (rows.next()) {
        Optional.ofNullable(rows.getString(label)).ifPresent(names::add);
      }
      return names;
    }
  }
}
