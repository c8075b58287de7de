package dev.howdah.transfer.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.transfer.BadArguments;
import dev.howdah.transfer.TransferException;
import dev.howdah.transfer.args.Arguments;
import dev.howdah.transfer.args.Flag;
import dev.howdah.transfer.db.Catalog;
import dev.howdah.transfer.db.Column;
import dev.howdah.transfer.row.Kind;
import dev.howdah.transfer.row.Times;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Optional;

/**
 * The rows that are new since an earlier import.
 *
 * @param lastValue where the next import starts
 */
record Increment(String condition, String lastValue) {
  enum Mode {
    APPEND,
    LASTMODIFIED;

    static Optional<Mode> of(Arguments given) throws BadArguments {
      Optional<String> name = given.optional(Flag.INCREMENTAL);
      if (name.isEmpty()) {
        return Optional.empty();
      }
      return switch (name.get().toLowerCase(Locale.ROOT)) {
        case "append" -> Optional.of(APPEND);
        case "lastmodified" -> Optional.of(LASTMODIFIED);
        default -> throw new BadArguments("--incremental takes append or lastmodified.");
      };
    }
  }

  /** Empty when no row is new. */
  static Optional<Increment> of(Mode mode, Arguments given, Source source, Catalog catalog)
      throws SQLException, TransferException {
    String typed = given.required(Flag.CHECK_COLUMN);
    Source.Term check = source.term(typed, catalog.vendor());
    Column column =
        check.column().isPresent()
            ? check.column().get()
            : Column.named(source.available(), typed, Flag.CHECK_COLUMN);
    boolean dated = column.kind().isTemporal() && column.kind() != Kind.TIME;
    if (!dated && (mode == Mode.LASTMODIFIED || !column.kind().isNumber())) {
      throw new BadArguments(
          "--check-column needs a date or time%s, but %s is a %s."
              .formatted(
                  mode == Mode.APPEND ? " or a number" : "", column.label(), column.typeName()));
    }
    Bounds bounds = new Bounds(check, column, catalog, given);
    return mode == Mode.APPEND ? bounds.afterLastValue(source) : Optional.of(bounds.untilNow());
  }

  private record Bounds(Source.Term check, Column column, Catalog catalog, Arguments given) {
    Optional<Increment> afterLastValue(Source source) throws SQLException, TransferException {
      String from = since(" > ");
      String query = source.select("MAX(" + check.inSelect() + ")", from);
      Optional<String> greatest =
          Splitter.firstRow(catalog, query, column).stream()
              .map(value -> new String(value, UTF_8))
              .findFirst();
      return greatest.map(value -> new Increment(between(from, " <= ", value), value));
    }

    Increment untilNow() throws SQLException, BadArguments {
      LocalDateTime now;
      try (Statement statement = catalog.connection().createStatement();
          ResultSet row = statement.executeQuery(catalog.vendor().nowQuery())) {
        row.next();
        // A column in whole seconds gives a row that comes later an earlier time than this.
        now = row.getObject(1, LocalDateTime.class).truncatedTo(ChronoUnit.SECONDS);
      }
      // Likewise a date. Today's rows wait for tomorrow, unless a merge can read them again.
      LocalDateTime next = column.kind() == Kind.DATE ? now.truncatedTo(ChronoUnit.DAYS) : now;
      String until = Times.text(given.has(Flag.MERGE_KEY) ? now : next);
      return new Increment(between(since(" >= "), " < ", until), Times.text(next) + ".0");
    }

    private String since(String comparison) throws BadArguments {
      Optional<String> last = given.optional(Flag.LAST_VALUE).map(String::strip);
      if (last.isEmpty()) {
        return Source.EVERY_ROW;
      }
      return check.inCondition() + comparison + literal(checked(last.get()));
    }

    /** A server may compare with a text that it cannot read, and find no row or every row. */
    private String checked(String value) throws BadArguments {
      try {
        if (column.kind().isNumber()) {
          return new BigDecimal(value).toPlainString();
        }
        // Scripts start with 0 or with MySQL's zero date.
        return value.matches("[0 :.-]+")
            ? "0001-01-01 00:00:00"
            : Times.text(Times.parse(value.replace('/', '-'))) + (value.endsWith("Z") ? "Z" : "");
      } catch (NumberFormatException | DateTimeException e) {
        throw new BadArguments(
            "--last-value must be %s, like the column %s, not %s."
                .formatted(
                    column.kind().isNumber() ? "a number" : "a time such as 2024-01-31 23:59:00",
                    column.label(),
                    value));
      }
    }

    /** A row without a value is new on the first run, and a merge can take it every time. */
    private String between(String from, String comparison, String until) {
      String range = from + " AND " + check.inCondition() + comparison + literal(until);
      return given.optional(Flag.LAST_VALUE).isEmpty() || given.has(Flag.MERGE_KEY)
          ? range + " OR " + check.inCondition() + " IS NULL"
          : range;
    }

    private String literal(String value) {
      return catalog.vendor().literal(column.kind(), value.getBytes(UTF_8));
    }
  }
}
