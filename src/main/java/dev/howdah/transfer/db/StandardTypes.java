package dev.howdah.transfer.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.transfer.TransferException;
import dev.howdah.transfer.row.Field;
import dev.howdah.transfer.row.FieldType;
import dev.howdah.transfer.row.Kind;
import dev.howdah.transfer.row.Numbers;
import dev.howdah.transfer.row.Times;
import dev.howdah.transfer.row.UnfitValue;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.function.Function;

/** Values through JDBC's typed getters and setters, which any driver has. */
final class StandardTypes {
  /** A binary precision up to this is a float's. */
  private static final int FLOAT_BITS = 24;

  private StandardTypes() {}

  static Field field(ResultSetMetaData columns, int index) throws SQLException {
    int sqlType = columns.getColumnType(index);
    Field text = new Field(columns.getColumnLabel(index), sqlType, Kind.TEXT, FieldType.STRING);
    return switch (sqlType) {
      case Types.BIT, Types.BOOLEAN -> typed(text, FieldType.BOOLEAN);
      case Types.TINYINT, Types.SMALLINT, Types.INTEGER -> typed(text, FieldType.INT);
      case Types.BIGINT -> typed(text, FieldType.LONG);
      case Types.REAL -> typed(text, FieldType.FLOAT);
      case Types.FLOAT ->
          typed(
              text, columns.getPrecision(index) <= FLOAT_BITS ? FieldType.FLOAT : FieldType.DOUBLE);
      case Types.DOUBLE -> typed(text, FieldType.DOUBLE);
      case Types.DECIMAL, Types.NUMERIC -> text.as(Kind.DECIMAL, FieldType.STRING);
      case Types.DATE -> text.as(Kind.DATE, FieldType.LONG);
      case Types.TIME -> text.as(Kind.TIME, FieldType.LONG);
      case Types.TIMESTAMP -> text.as(Kind.DATETIME, FieldType.LONG);
      case Types.TIMESTAMP_WITH_TIMEZONE -> text.as(Kind.INSTANT, FieldType.LONG);
      case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB ->
          typed(text, FieldType.BYTES);
      default -> text;
    };
  }

  static Field typed(Field field, FieldType type) {
    return field.as(type.kind(), type);
  }

  static ValueReader reader(Column column, Vendor.Clock clock) {
    return switch (column.kind()) {
      case BINARY -> ResultSet::getBytes;
      case BOOLEAN -> reading(Boolean.class, yes -> yes ? "1" : "0");
      case INTEGER, DECIMAL -> reading(BigDecimal.class, BigDecimal::toPlainString);
      case FLOAT -> reading(Float.class, Object::toString);
      case DOUBLE -> reading(Double.class, Object::toString);
      case DATE -> reading(LocalDate.class, Object::toString);
      case TIME -> reading(LocalTime.class, Times::text);
      case DATETIME -> reading(LocalDateTime.class, Times::text);
      case INSTANT -> reading(OffsetDateTime.class, time -> text(time.toInstant(), clock));
      case TEXT ->
          (row, index) -> {
            String text = row.getString(index);
            return text == null ? null : text.getBytes(UTF_8);
          };
    };
  }

  private static <T> ValueReader reading(Class<T> type, Function<T, String> toText) {
    return (row, index) -> {
      T value = row.getObject(index, type);
      return value == null ? null : Numbers.text(toText.apply(value));
    };
  }

  private static String text(Instant instant, Vendor.Clock clock) {
    ZonedDateTime local = instant.atZone(ZoneId.systemDefault());
    boolean shared = !local.withEarlierOffsetAtOverlap().equals(local.withLaterOffsetAtOverlap());
    return clock == Vendor.Clock.UTC || shared
        ? Times.text(instant)
        : Times.text(local.toLocalDateTime());
  }

  static void bind(PreparedStatement statement, int index, Column column, byte[] value)
      throws SQLException, IOException {
    if (column.kind() == Kind.BINARY) {
      statement.setBytes(index, value);
      return;
    }
    String text = text(column, value);
    try {
      statement.setObject(
          index,
          switch (column.kind()) {
            case BOOLEAN -> Numbers.toBoolean(column.field(), value);
            case INTEGER, DECIMAL -> new BigDecimal(text);
            case FLOAT, DOUBLE -> Double.valueOf(text);
            case DATE -> Times.parse(text).toLocalDate();
            case TIME -> LocalTime.parse(text);
            case DATETIME -> Times.parse(text);
            case INSTANT ->
                Times.parse(text)
                    .atZone(text.endsWith("Z") ? ZoneOffset.UTC : ZoneId.systemDefault())
                    .toOffsetDateTime();
            case TEXT, BINARY -> text;
          });
    } catch (NumberFormatException | DateTimeException e) {
      throw new UnfitValue(column.label(), value, column.typeName());
    }
  }

  static String text(Column column, byte[] value) throws TransferException {
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(value)).toString();
    } catch (CharacterCodingException e) {
      throw new TransferException(
          "The column " + column.label() + " holds text that is not UTF-8.");
    }
  }
}
