package dev.howdah.transfer.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.transfer.BadArguments;
import dev.howdah.transfer.args.Arguments;
import dev.howdah.transfer.args.Flag;
import dev.howdah.transfer.args.Tool;
import dev.howdah.transfer.db.Column;
import dev.howdah.transfer.db.Database;
import dev.howdah.transfer.db.Vendor;
import dev.howdah.transfer.row.Field;
import dev.howdah.transfer.row.FieldType;
import dev.howdah.transfer.row.Kind;
import dev.howdah.transfer.row.Numbers;
import dev.howdah.transfer.row.Spelling;
import dev.howdah.transfer.row.Times;
import dev.howdah.transfer.row.UnfitValue;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * How one column gets from the database into its field.
 *
 * @param expression what is selected for it
 * @param change what is done to each value that is not NULL
 * @param mapped whether the user chose the field's type, so that it must not be widened
 */
record Reading(
    Column column,
    Field field,
    String expression,
    Vendor.Clock clock,
    Change change,
    boolean mapped) {
  private static final Pattern HIVE_DELIMITERS = Pattern.compile("[\n\r\1]");

  /** The clock is that of the format: text shows an instant on the wall, and the others in UTC. */
  static List<Reading> of(
      List<Column> columns,
      Vendor.Clock clock,
      Arguments given,
      Database database,
      Connection connection)
      throws SQLException, BadArguments {
    Map<String, FieldType> types = mappedTypes(given, columns);
    Vendor vendor = database.vendor();
    List<Reading> readings = new ArrayList<>();
    for (Column column : columns) {
      FieldType type = types.get(column.label());
      Vendor.Clock shown = type == FieldType.STRING ? Vendor.Clock.WALL : clock;
      Field field = column.field();
      Reading reading =
          new Reading(
              column,
              column.kind() == Kind.INSTANT && shown == Vendor.Clock.WALL
                  ? field.as(Kind.DATETIME, field.type())
                  : field,
              vendor.exactly(connection, column, shown).orElse(vendor.quote(column.label())),
              shown,
              Change.NONE,
              false);
      if (column.kind().isTemporal() && database.wantsZeroDatesNull()) {
        reading = reading.then(value -> Times.isZero(value) ? null : value);
      }
      readings.add((type == null ? reading : reading.as(type)).withoutHiveDelimiters(given));
    }
    return readings;
  }

  private static Map<String, FieldType> mappedTypes(Arguments given, List<Column> columns)
      throws BadArguments {
    Map<String, FieldType> types = new HashMap<>();
    for (String entry : given.list(Flag.MAP_COLUMN_JAVA)) {
      String name = StringUtils.substringBeforeLast(entry, "=").strip();
      FieldType type =
          FieldType.ofJavaName(StringUtils.substringAfterLast(entry, '=').strip())
              .orElseThrow(
                  () ->
                      new BadArguments(
                          "--map-column-java takes COLUMN=String, Integer, Long, Float, Double or Boolean, not "
                              + entry
                              + "."));
      if (given.tool() == Tool.IMPORT || Column.find(columns, name).isPresent()) {
        types.put(Column.named(columns, name, Flag.MAP_COLUMN_JAVA).label(), type);
      }
    }
    return types;
  }

  private Reading as(FieldType type) {
    Kind kind = field.kind();
    if (kind == type.kind() || (kind.isTemporal() && type == FieldType.LONG)) {
      return new Reading(column, field.as(kind, type), expression, clock, change, true);
    }
    Field chosen = field.as(type.kind(), type);
    Reading spelt = kind.isNumber() ? then(value -> Spelling.of(field, value)) : this;
    Reading checked =
        type.kind() == Kind.INTEGER
            ? spelt.then(value -> Numbers.text(Numbers.toLong(chosen, value)))
            : spelt;
    return new Reading(column, chosen, expression, clock, checked.change, true);
  }

  private Reading withoutHiveDelimiters(Arguments given) {
    if (field.kind() != Kind.TEXT
        || !(given.has(Flag.HIVE_DROP_IMPORT_DELIMS) || given.has(Flag.HIVE_DELIMS_REPLACEMENT))) {
      return this;
    }
    String other = Matcher.quoteReplacement(given.exactly(Flag.HIVE_DELIMS_REPLACEMENT).orElse(""));
    return then(
        value ->
            HIVE_DELIMITERS.matcher(new String(value, UTF_8)).replaceAll(other).getBytes(UTF_8));
  }

  @FunctionalInterface
  interface Change {
    Change NONE = value -> value;

    byte @Nullable [] apply(byte[] value) throws UnfitValue;
  }

  private Reading then(Change next) {
    Change both =
        value -> {
          byte[] changed = change.apply(value);
          return changed == null ? null : next.apply(changed);
        };
    return new Reading(column, field, expression, clock, both, mapped);
  }
}
