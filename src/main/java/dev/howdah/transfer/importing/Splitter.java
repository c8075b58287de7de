package dev.howdah.transfer.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.transfer.BadArguments;
import dev.howdah.transfer.Invocation;
import dev.howdah.transfer.TransferException;
import dev.howdah.transfer.args.Arguments;
import dev.howdah.transfer.args.Flag;
import dev.howdah.transfer.db.Catalog;
import dev.howdah.transfer.db.Column;
import dev.howdah.transfer.db.ValueReader;
import dev.howdah.transfer.db.Vendor;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.StringJoiner;

/** Finds conditions that share the rows evenly among mappers, looking no harder than it must. */
final class Splitter {
  /** The parts, and about how many rows they have if that came to light. */
  record Plan(List<String> conditions, OptionalLong rows) {}

  private static final int DEFAULT_MAPPERS = 4;
  private static final int MAX_MAPPERS = 1000;

  /** A primary key that uses this share of its range cannot be far from even. */
  private static final double DENSE = 0.8;

  /** Parts stay as Sqoop makes them while the largest is within this factor of the mean. */
  private static final double TOLERATED_SKEW = 1.25;

  private static final int TOLERATED_ROWS = 4;

  /** Up to this many keys, counting the rows is about as quick as asking for an estimate. */
  private static final int FEW_KEYS = 100_000;

  private final Invocation call;
  private final Catalog catalog;
  private final Source source;
  private final int mappers;
  private String filter;
  private OptionalLong rows = OptionalLong.empty();

  Splitter(Invocation call, Catalog catalog, Source source, String filter) throws BadArguments {
    this.call = call;
    this.catalog = catalog;
    this.source = source;
    this.filter = filter;
    this.mappers = mappers(call.given());
  }

  static int mappers(Arguments given) throws BadArguments {
    String typed = given.exactly(Flag.NUM_MAPPERS).orElse("" + DEFAULT_MAPPERS).strip();
    int mappers = typed.matches("\\d{1,4}") ? Integer.parseInt(typed) : 0;
    if (mappers < 1 || mappers > MAX_MAPPERS) {
      throw new BadArguments("--num-mappers must be a whole number from 1 to " + MAX_MAPPERS + ".");
    }
    return mappers;
  }

  Plan plan() throws SQLException, TransferException {
    Optional<String> boundaryQuery = call.given().optional(Flag.BOUNDARY_QUERY);
    Optional<String> typed =
        mappers > 1 || boundaryQuery.isPresent() ? splitBy() : Optional.empty();
    if (typed.isEmpty()) {
      return new Plan(List.of(filter), rows);
    }
    Source.Term key = source.term(typed.get(), catalog.vendor());
    Optional<String> obstacle = source.obstacleToSplitting().filter(reason -> mappers > 1);
    obstacle.ifPresent(reason -> call.say("One mapper reads all rows, since " + reason + "."));
    List<String> cuts = List.of();
    if (obstacle.isEmpty() || boundaryQuery.isPresent()) {
      cuts = cuts(key, boundaryQuery);
    }
    List<String> parts =
        Splits.conditions(key.inCondition(), obstacle.isEmpty() ? cuts : List.of());
    return new Plan(parts.stream().map(part -> both(filter, part)).toList(), rows);
  }

  private Optional<String> splitBy() throws SQLException, BadArguments {
    Optional<String> typed = call.given().optional(Flag.SPLIT_BY);
    if (typed.isEmpty() && source instanceof Source.OfTable table) {
      typed = catalog.primaryKey(table.table()).stream().findFirst();
    }
    if (typed.isEmpty() && mappers > 1 && !call.given().has(Flag.AUTORESET_TO_ONE_MAPPER)) {
      String what =
          source instanceof Source.OfTable table
              ? "The table " + table.table().name() + " has no primary key, so it"
              : "A query";
      throw new BadArguments(what + " needs --split-by, -m 1 or --autoreset-to-one-mapper.");
    }
    return typed;
  }

  private List<String> cuts(Source.Term key, Optional<String> boundaryQuery)
      throws SQLException, TransferException {
    String query =
        boundaryQuery.orElse(
            source.select("MIN(%1$s), MAX(%1$s)".formatted(key.inSelect()), filter));
    List<byte[]> bounds = new ArrayList<>();
    Column column;
    try (Statement statement = catalog.connection().createStatement();
        ResultSet row = statement.executeQuery(query)) {
      if (row.getMetaData().getColumnCount() != 2) {
        throw new BadArguments(
            "--boundary-query must give two values: the least and the greatest.");
      }
      column = catalog.columns(row.getMetaData()).get(0);
      bounds.addAll(values(catalog, row, column));
    } catch (SQLException e) {
      if (boundaryQuery.isPresent() || key.column().filter(Splitter::mayLackMinimum).isEmpty()) {
        throw e;
      }
      return quantiles(key, key.column().get());
    }
    if (bounds.size() < 2) {
      return List.of();
    }
    Optional<BigInteger> least = wholeNumber(column, bounds.get(0));
    Optional<BigInteger> greatest = wholeNumber(column, bounds.get(1));
    if (boundaryQuery.isPresent()) {
      keepWithin(key, column, bounds);
    }
    if (least.isEmpty() || greatest.isEmpty()) {
      return quantiles(key, column);
    }
    if (least.get().compareTo(greatest.get()) > 0) {
      throw new BadArguments("--boundary-query must give the lower bound first.");
    }
    List<String> cuts =
        Splits.evenCuts(least.get(), greatest.get(), mappers).stream()
            .map(Object::toString)
            .toList();
    // Users give a boundary query to spare the server such scans.
    boolean even =
        boundaryQuery.isPresent()
            || isDense(key, greatest.get().subtract(least.get()).doubleValue())
            || isEven(key, cuts);
    return even ? cuts : quantiles(key, column);
  }

  /** PostgreSQL can sort a UUID, but has no MIN for one. */
  private static boolean mayLackMinimum(Column column) {
    return !column.kind().isNumber() && !column.kind().isTemporal();
  }

  /** As in Sqoop, the bounds that a user gives also leave rows out. */
  private void keepWithin(Source.Term key, Column column, List<byte[]> bounds) {
    Vendor vendor = catalog.vendor();
    filter =
        both(
            filter,
            "%1$s >= %2$s AND %1$s <= %3$s OR %1$s IS NULL"
                .formatted(
                    key.inCondition(),
                    vendor.literal(column.kind(), bounds.get(0)),
                    vendor.literal(column.kind(), bounds.get(1))));
  }

  private static Optional<BigInteger> wholeNumber(Column column, byte[] value) {
    String text = new String(value, UTF_8);
    return column.kind().isNumber() && text.matches("-?\\d+")
        ? Optional.of(new BigInteger(text))
        : Optional.empty();
  }

  private boolean isDense(Source.Term key, double span) throws SQLException {
    if (span > FEW_KEYS
        && source instanceof Source.OfTable table
        && table.where().isEmpty()
        && filter.equals(Source.EVERY_ROW)
        && catalog
            .primaryKey(table.table())
            .equals(key.column().map(Column::label).stream().toList())) {
      rows = catalog.vendor().estimatedRows(catalog.connection(), table.table().sql());
      return rows.orElse(0) >= DENSE * span;
    }
    return false;
  }

  private boolean isEven(Source.Term key, List<String> cuts) throws SQLException {
    StringJoiner counts = new StringJoiner(", ");
    cuts.forEach(
        cut -> counts.add("COUNT(CASE WHEN " + key.inSelect() + " < " + cut + " THEN 1 END)"));
    counts.add("COUNT(" + key.inSelect() + ")");
    try (Statement statement = catalog.connection().createStatement();
        ResultSet row = statement.executeQuery(source.select(counts.toString(), filter))) {
      row.next();
      long largest = 0;
      long below = 0;
      for (int i = 1; i <= cuts.size() + 1; i++) {
        largest = Math.max(largest, row.getLong(i) - below);
        below = row.getLong(i);
      }
      rows = OptionalLong.of(below);
      return largest <= TOLERATED_SKEW * below / (cuts.size() + 1) + TOLERATED_ROWS;
    }
  }

  /** Reads the keys in order, and cuts after each equal share of them. */
  private List<String> quantiles(Source.Term key, Column column) throws SQLException {
    isEven(key, List.of());
    long count = rows.orElseThrow();
    String known = both(filter, key.inCondition() + " IS NOT NULL");
    Set<String> cuts = new LinkedHashSet<>();
    ValueReader reader = catalog.vendor().reader(column, Vendor.Clock.WALL);
    try (Statement statement = catalog.vendor().streaming(catalog.connection());
        ResultSet keys =
            statement.executeQuery(source.select(key.inSelect(), known) + " ORDER BY 1")) {
      int part = 1;
      for (long seen = 0; part < mappers && keys.next(); seen++) {
        byte[] value = seen > 0 && seen >= count * part / mappers ? reader.read(keys, 1) : null;
        if (value != null) {
          cuts.add(catalog.vendor().literal(column.kind(), value));
          part++;
        }
      }
    }
    return List.copyOf(cuts);
  }

  /** The values of a query's first row that are not NULL. All are like the given column. */
  static List<byte[]> firstRow(Catalog catalog, String query, Column column) throws SQLException {
    try (Statement statement = catalog.connection().createStatement();
        ResultSet row = statement.executeQuery(query)) {
      return values(catalog, row, column);
    }
  }

  private static List<byte[]> values(Catalog catalog, ResultSet row, Column column)
      throws SQLException {
    ValueReader reader = catalog.vendor().reader(column, Vendor.Clock.WALL);
    List<byte[]> values = new ArrayList<>();
    int count = row.next() ? row.getMetaData().getColumnCount() : 0;
    for (int i = 1; i <= count; i++) {
      Optional.ofNullable(reader.read(row, i)).ifPresent(values::add);
    }
    return values;
  }

  private static String both(String first, String second) {
    return first.equals(Source.EVERY_ROW) ? second : "(" + first + ") AND (" + second + ")";
  }
}
