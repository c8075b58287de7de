package dev.howdah.source;

import static java.util.stream.Collectors.joining;

import dev.howdah.model.Dialect;
import dev.howdah.model.LakeType;
import dev.howdah.model.RelationName;
import dev.howdah.model.TextMatch;
import dev.howdah.model.lock.LockedColumn;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The catalog of all the user schemas of a PostgreSQL database. */
final class PostgresCatalog extends Catalog {
  private static final String UNICODE_COLLATION = "und-x-icu";
  private static final Set<String> COLLATED = Set.of("text", "varchar", "bpchar");

  /** A partition's rows come with its parent's, and an extension's tables are not the user's. */
  private static final String RELATIONS =
      """
      SELECT n.nspname, c.relname, pg_table_is_visible(c.oid),
        c.relkind IN ('r', 'p') AND NOT c.relispartition AND NOT EXISTS (
          SELECT FROM pg_depend d
          WHERE d.classid = c.tableoid AND d.objid = c.oid AND d.deptype = 'e')
      FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
      WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f')
        AND n.nspname !~ '^pg_' AND n.nspname <> 'information_schema'""";

  /** The tables that inherit from one show their rows in it, and its key does not bind them. */
  private static final String PRIMARY_KEY =
      """
      SELECT a.attname
      FROM pg_constraint k
        JOIN pg_class c ON c.oid = k.conrelid
        JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum = ANY (k.conkey)
      WHERE c.oid = to_regclass(?) AND k.contype = 'p'
        AND (c.relkind = 'p' OR NOT EXISTS (SELECT FROM pg_inherits WHERE inhparent = c.oid))
      ORDER BY array_position(k.conkey, a.attnum)""";

  private static final String PARENTS =
      """
      SELECT CASE WHEN NOT pg_table_is_visible(c.oid) THEN n.nspname END, c.relname
      FROM pg_constraint k
        JOIN pg_class c ON c.oid = k.confrelid
        JOIN pg_namespace n ON n.oid = c.relnamespace
      WHERE k.conrelid = to_regclass(?) AND k.contype = 'f' AND k.confrelid <> k.conrelid""";

  private final boolean knowsUnicodeCase;

  PostgresCatalog(Connection connection) throws SQLException {
    super(connection, Dialect.POSTGRESQL);
    knowsUnicodeCase =
        !query(
                "SELECT 1 FROM pg_collation WHERE collname = ? AND pg_collation_is_visible(oid)",
                UNICODE_COLLATION,
                row -> true)
            .isEmpty();
  }

  /** A table on the search path is listed under both of its names, and proposed under the short. */
  @Override
  List<Relation> relations() throws SQLException {
    return query(
            RELATIONS,
            row -> {
              RelationName full = new RelationName(Optional.of(row.getString(1)), row.getString(2));
              boolean proposed = row.getBoolean(4);
              return row.getBoolean(3)
                  ? List.of(
                      new Relation(RelationName.of(full.name()), proposed),
                      new Relation(full, false))
                  : List.of(new Relation(full, proposed));
            })
        .stream()
        .flatMap(List::stream)
        .toList();
  }

  @Override
  List<CatalogColumn> columns(RelationName table) throws SQLException {
    String quoted = table.quoted(dialect);
    List<String> nullable =
        query(
            "SELECT attname FROM pg_attribute WHERE attrelid = to_regclass(?) AND NOT attnotnull",
            quoted,
            row -> row.getString(1));
    // The table's row type shows its columns also to a user who may read only some of them.
    List<String> rowType =
        query(
            "SELECT format_type(reltype, NULL) FROM pg_class WHERE oid = to_regclass(?)",
            quoted,
            row -> row.getString(1));
    if (rowType.isEmpty()) {
      throw new SQLException("the table " + table.label() + " has been dropped");
    }
    return resultColumns("SELECT (CAST(NULL AS " + rowType.get(0) + ")).*").stream()
        .map(
            column ->
                new CatalogColumn(
                    column.name(),
                    column.type(),
                    column.match(),
                    nullable.contains(column.name()),
                    false))
        .toList();
  }

  /** The server describes a domain as its base type. */
  @Override
  List<LockedColumn> resultColumns(String query) throws SQLException {
    String noRows = "SELECT * FROM (" + query + ") q LIMIT 0";
    List<String> names = new ArrayList<>();
    List<String> types = new ArrayList<>();
    try (Statement statement = connection.createStatement()) {
      statement.setEscapeProcessing(false);
      try (ResultSet result = statement.executeQuery(noRows)) {
        ResultSetMetaData shape = result.getMetaData();
        for (int column = 1; column <= shape.getColumnCount(); column++) {
          names.add(shape.getColumnLabel(column));
          types.add(type(shape, column));
        }
      }
    }
    List<TextMatch> matches = matches(noRows, names, types);
    return IntStream.range(0, names.size())
        .mapToObj(i -> LockedColumn.found(names.get(i), types.get(i), matches.get(i)))
        .toList();
  }

  /** A collation's name does not tell whether it ignores case, so compare two letters in it. */
  private List<TextMatch> matches(String noRows, List<String> names, List<String> types)
      throws SQLException {
    String tests =
        IntStream.range(0, names.size())
            .mapToObj(
                i ->
                    COLLATED.contains(types.get(i))
                        ? "CASE WHEN pg_collation_for(e.%1$s) IS NOT NULL THEN COALESCE(e.%1$s, 'a') = 'A' END"
                            .formatted(dialect.quote(names.get(i)))
                        : String.valueOf(types.get(i).equals("citext")))
            .collect(joining(", "));
    return query(
            "SELECT " + tests + " FROM (SELECT 1) one LEFT JOIN (" + noRows + ") e ON TRUE",
            row -> {
              List<TextMatch> matches = new ArrayList<>();
              for (int i = 0; i < types.size(); i++) {
                matches.add(new TextMatch(row.getBoolean(i + 1), types.get(i).equals("bpchar")));
              }
              return matches;
            })
        .get(0);
  }

  /** Keeps only what decides the mapping, so that a longer VARCHAR changes no lock. */
  private String type(ResultSetMetaData shape, int column) throws SQLException {
    if (shape.getColumnType(column) == Types.ARRAY) {
      return "array";
    }
    String name = shape.getColumnTypeName(column);
    return switch (name) {
      case "smallserial" -> "int2";
      case "serial" -> "int4";
      case "bigserial" -> "int8";
      case "numeric" -> numeric(shape.getPrecision(column), shape.getScale(column));
      default -> {
        // The driver qualifies a type whose schema is not on the search path.
        if (name.endsWith(".\"citext\"")) {
          yield "citext";
        }
        if (dialect.mapping(name).isPresent()) {
          yield name;
        }
        yield shape.getColumnType(column) == Types.VARCHAR ? "enum" : "other";
      }
    };
  }

  /** The scale may be negative or above the precision; this spells a type that holds the same. */
  private static String numeric(int precision, int storedScale) {
    if (precision == 0) {
      return "numeric";
    }
    // The driver passes on the 11 bits of a negative scale without their sign.
    int scale = ((storedScale & 0x7ff) ^ 0x400) - 0x400;
    int fraction = Math.max(scale, 0);
    return "numeric(" + (Math.max(precision - scale, 0) + fraction) + "," + fraction + ")";
  }

  @Override
  List<String> primaryKey(RelationName table) throws SQLException {
    return query(PRIMARY_KEY, table.quoted(dialect), row -> row.getString(1));
  }

  @Override
  List<RelationName> parents(RelationName table) throws SQLException {
    return query(
        PARENTS,
        table.quoted(dialect),
        row -> new RelationName(Optional.ofNullable(row.getString(1)), row.getString(2)));
  }

  @Override
  String unfitTime(String text) {
    // PostgreSQL has infinity, years BC and years beyond 9999.
    return text + " !~ '^(?!1582-10-(0[5-9]|1[0-4]))[0-9]{4}-[-0-9 :.]*$'";
  }

  @Override
  Optional<String> unfitDecimal(String text, LakeType.Decimal type) {
    // NaN fits every numeric, and one without a precision has any number of digits.
    return Optional.of(
        "%s !~ '^-?0?[0-9]{0,%s}([.][0-9]{0,%s}0*)?$'"
            .formatted(text, type.precision() - type.scale(), type.scale()));
  }

  @Override
  String lowerCase(String text) {
    return "convert_to(lower(CAST(%s AS text) COLLATE %s), 'UTF8')"
        .formatted(text, dialect.quote(knowsUnicodeCase ? UNICODE_COLLATION : "default"));
  }
}
