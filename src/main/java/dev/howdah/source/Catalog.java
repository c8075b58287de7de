package dev.howdah.source;

import dev.howdah.model.Dialect;
import dev.howdah.model.LakeType;
import dev.howdah.model.Origin;
import dev.howdah.model.Problems;
import dev.howdah.model.RelationName;
import dev.howdah.model.lock.LockedColumn;
import dev.howdah.model.lock.LockedTable;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** One open database: what it holds, and the few questions that init asks of its rows. */
abstract sealed class Catalog implements AutoCloseable
    permits MySqlCatalog, PostgresCatalog, H2Catalog {
  /**
   * A table or a view, under a name by which a model can read it.
   *
   * @param proposed init loads it: a base table, each under one name
   */
  record Relation(RelationName name, boolean proposed) {}

  interface RowReader<T> {
    T read(ResultSet row) throws SQLException;
  }

  final Connection connection;
  final Dialect dialect;

  Catalog(Connection connection, Dialect dialect) {
    this.connection = connection;
    this.dialect = dialect;
  }

  abstract List<Relation> relations() throws SQLException;

  abstract List<CatalogColumn> columns(RelationName table) throws SQLException;

  /** The columns of a query's result, without fetching its rows. */
  abstract List<LockedColumn> resultColumns(String query) throws SQLException;

  /** A condition on a date or time, given as text, that is true if Hive cannot hold it. */
  abstract String unfitTime(String text);

  /** The same for a decimal; empty if the source keeps every value within the type. */
  Optional<String> unfitDecimal(String text, LakeType.Decimal type) {
    return Optional.empty();
  }

  /** A text in lower case, as a value that equals only the very same characters. */
  abstract String lowerCase(String text);

  String databaseName() throws SQLException {
    return connection.getCatalog();
  }

  LockedTable read(Origin.Database origin) throws SQLException, SourceException {
    if (origin instanceof Origin.DatabaseQuery query) {
      return new LockedTable(
          origin.label(), Optional.empty(), List.of(), resultColumns(query.query()));
    }
    RelationName table = realName((Origin.DatabaseTable) origin);
    return new LockedTable(
        origin.label(),
        Optional.of(table),
        primaryKey(table),
        columns(table).stream().map(CatalogColumn::locked).toList());
  }

  private RelationName realName(Origin.DatabaseTable origin) throws SQLException, SourceException {
    Map<String, RelationName> byLabel = new TreeMap<>();
    relations().forEach(relation -> byLabel.put(relation.name().label(), relation.name()));
    RelationName exact = byLabel.get(origin.table());
    if (exact != null) {
      return exact;
    }
    List<String> names = List.copyOf(byLabel.keySet());
    List<RelationName> alike =
        byLabel.values().stream()
            .filter(name -> name.label().equalsIgnoreCase(origin.table()))
            .toList();
    if (alike.size() == 1) {
      return alike.get(0);
    }
    // Otherwise it may be in a schema that the model does not name.
    List<String> meant =
        byLabel.values().stream()
            .filter(name -> alike.contains(name) || name.name().equalsIgnoreCase(origin.table()))
            .map(RelationName::label)
            .toList();
    throw new SourceException(
        "source %s has no table '%s' that its user may see. %s"
            .formatted(
                origin.source().name(),
                origin.table(),
                meant.isEmpty()
                    ? Problems.didYouMean(origin.table(), names)
                    : "Did you mean '" + String.join("' or '", meant) + "'?"));
  }

  List<String> primaryKey(RelationName table) throws SQLException {
    Map<Integer, String> byPosition = new TreeMap<>();
    try (ResultSet key =
        connection
            .getMetaData()
            .getPrimaryKeys(databaseName(), connection.getSchema(), table.name())) {
      while (key.next()) {
        byPosition.put(key.getInt("KEY_SEQ"), key.getString("COLUMN_NAME"));
      }
    }
    return List.copyOf(byPosition.values());
  }

  /** The other tables that this one's foreign keys point to. */
  List<RelationName> parents(RelationName table) throws SQLException {
    try (ResultSet keys =
        connection
            .getMetaData()
            .getImportedKeys(databaseName(), connection.getSchema(), table.name())) {
      return rows(keys, key -> RelationName.of(key.getString("PKTABLE_NAME"))).stream()
          .filter(parent -> !parent.equals(table))
          .toList();
    }
  }

  boolean returnsRows(String query) throws SQLException {
    return !query(query + " LIMIT 1", row -> true).isEmpty();
  }

  <T> List<T> query(String sql, RowReader<T> reader) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.setEscapeProcessing(false);
      try (ResultSet result = statement.executeQuery(sql)) {
        return rows(result, reader);
      }
    }
  }

  /** For a query with one parameter. */
  <T> List<T> query(String sql, String parameter, RowReader<T> reader) throws SQLException {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      statement.setString(1, parameter);
      try (ResultSet result = statement.executeQuery()) {
        return rows(result, reader);
      }
    }
  }

  private static <T> List<T> rows(ResultSet result, RowReader<T> reader) throws SQLException {
    List<T> rows = new ArrayList<>();
    while (result.next()) {
      rows.add(reader.read(result));
    }
    return rows;
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }
}
