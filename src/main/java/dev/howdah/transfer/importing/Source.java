package dev.howdah.transfer.importing;

import dev.howdah.transfer.BadArguments;
import dev.howdah.transfer.args.Arguments;
import dev.howdah.transfer.args.Flag;
import dev.howdah.transfer.db.Catalog;
import dev.howdah.transfer.db.Column;
import dev.howdah.transfer.db.MySql;
import dev.howdah.transfer.db.Vendor;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** The rows that an import is asked for. */
sealed interface Source {
  String EVERY_ROW = "1 = 1";

  static Source of(Arguments given, Catalog catalog) throws SQLException, BadArguments {
    if (!given.has(Flag.QUERY)) {
      Catalog.Table table = catalog.table(given.required(Flag.TABLE));
      return new OfTable(table, Column.chosen(table.columns(), given), given.optional(Flag.WHERE));
    }
    String sql = StringUtils.stripEnd(given.required(Flag.QUERY), "; \t\r\n");
    Catalog.Shape shape = catalog.shape(sql.replace(QueryOutline.CONDITIONS, "(1 = 0)"));
    return new OfQuery(sql, Column.chosen(shape.columns(), given), shape);
  }

  /** The columns to import. */
  List<Column> columns();

  /** The columns that can be split on or checked, imported or not. */
  List<Column> available();

  /** A statement that gives these expressions for the rows that meet a condition. */
  String select(String expressions, String condition);

  /** The statement of a mapper, given each column as it is to be selected. */
  String rows(List<String> expressions, String condition, Vendor vendor);

  /** A column or expression that the user names, as the condition and as a select list need it. */
  Term term(String typed, Vendor vendor);

  /** Why only one mapper would give the right rows. */
  Optional<String> obstacleToSplitting();

  record Term(String inCondition, String inSelect, Optional<Column> column) {}

  record OfTable(Catalog.Table table, List<Column> columns, Optional<String> where)
      implements Source {
    @Override
    public List<Column> available() {
      return table.columns();
    }

    @Override
    public String select(String expressions, String condition) {
      // The line break ends a comment in the user's condition.
      return "SELECT %s FROM %s WHERE %s(%s)"
          .formatted(
              expressions,
              table.sql(),
              where.map(sql -> "(" + sql + "\n) AND ").orElse(""),
              condition);
    }

    @Override
    public String rows(List<String> expressions, String condition, Vendor vendor) {
      return select(String.join(", ", expressions), condition);
    }

    @Override
    public Term term(String typed, Vendor vendor) {
      Optional<Column> column = Column.find(available(), typed);
      String sql = column.map(found -> vendor.quote(found.label())).orElse("(" + typed + ")");
      return new Term(sql, sql, column);
    }

    @Override
    public Optional<String> obstacleToSplitting() {
      return Optional.empty();
    }
  }

  record OfQuery(String sql, List<Column> columns, Catalog.Shape shape) implements Source {
    @Override
    public List<Column> available() {
      return shape.columns();
    }

    @Override
    public String select(String expressions, String condition) {
      return "SELECT " + expressions + " FROM (" + where(condition) + "\n) t1";
    }

    @Override
    public String rows(List<String> expressions, String condition, Vendor vendor) {
      List<String> plain =
          available().stream().map(column -> vendor.quote(column.label())).toList();
      if (expressions.equals(plain)) {
        return where(condition);
      }
      // MySQL drops the order of an inner query that has no limit.
      boolean keepOrder = vendor instanceof MySql && QueryOutline.of(sql).isOrderedWithoutLimit();
      return new OfQuery(keepOrder ? sql + "\nLIMIT " + Long.MAX_VALUE : sql, columns, shape)
          .select(String.join(", ", expressions), condition);
    }

    private String where(String condition) {
      return sql.replace(QueryOutline.CONDITIONS, "(" + condition + ")");
    }

    @Override
    public Term term(String typed, Vendor vendor) {
      String unqualified = typed.replaceFirst("^[\\w`\"]+\\.(?=[\\w`\"]+$)", "");
      Optional<Column> column = Column.find(available(), unqualified);
      // Sqoop's parser removes the double quotes around a name, which PostgreSQL needs.
      boolean exact = column.filter(found -> found.label().equals(typed)).isPresent();
      return new Term(
          exact && vendor.isBundled() ? vendor.quote(typed) : "(" + typed + ")",
          column.map(found -> vendor.quote(found.label())).orElse(unqualified),
          column);
    }

    @Override
    public Optional<String> obstacleToSplitting() {
      return QueryOutline.of(sql)
          .obstacleToSplitting()
          .map(word -> "the query has " + word)
          .or(
              () ->
                  Optional.of("the query gives rows whatever $CONDITIONS says")
                      .filter(reason -> shape.hasRows()));
    }
  }
}
