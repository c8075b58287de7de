package dev.howdah.transfer.format;

import dev.howdah.transfer.row.FieldType;
import dev.howdah.transfer.row.Kind;
import dev.howdah.transfer.row.Numbers;
import dev.howdah.transfer.row.Times;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.time.temporal.JulianFields;
import java.util.function.Function;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DateLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;

/** How the values of one Parquet column are read. */
record ParquetColumn(Kind kind, FieldType type, Function<ColumnReader, byte[]> toValue) {
  static ParquetColumn of(PrimitiveType column) {
    LogicalTypeAnnotation logical = column.getLogicalTypeAnnotation();
    if (logical instanceof DecimalLogicalTypeAnnotation decimal) {
      return asText(Kind.DECIMAL, in -> LogicalValues.decimal(integer(in), decimal.getScale()));
    }
    if (logical instanceof DateLogicalTypeAnnotation) {
      return asText(Kind.DATE, in -> LogicalValues.date(in.getInteger()));
    }
    if (logical instanceof TimeLogicalTypeAnnotation time) {
      ChronoUnit unit = LogicalValues.unit(time.getUnit().name());
      return asText(Kind.TIME, in -> LogicalValues.time(integer(in).longValue(), unit));
    }
    if (logical instanceof TimestampLogicalTypeAnnotation timestamp) {
      ChronoUnit unit = LogicalValues.unit(timestamp.getUnit().name());
      Kind kind = timestamp.isAdjustedToUTC() ? Kind.INSTANT : Kind.DATETIME;
      return asText(kind, in -> LogicalValues.timestamp(in.getLong(), unit, kind));
    }
    if (logical instanceof IntLogicalTypeAnnotation whole && !whole.isSigned()) {
      BigInteger range = BigInteger.ONE.shiftLeft(whole.getBitWidth());
      return asText(Kind.INTEGER, in -> Numbers.text(integer(in).mod(range)));
    }
    return plain(column);
  }

  private static ParquetColumn plain(PrimitiveType column) {
    return switch (column.getPrimitiveTypeName()) {
      case BOOLEAN -> as(FieldType.BOOLEAN, in -> Numbers.text(in.getBoolean() ? 1 : 0));
      case INT32 -> as(FieldType.INT, in -> Numbers.text(in.getInteger()));
      case INT64 -> as(FieldType.LONG, in -> Numbers.text(in.getLong()));
      case FLOAT -> as(FieldType.FLOAT, in -> Numbers.text(in.getFloat()));
      case DOUBLE -> as(FieldType.DOUBLE, in -> Numbers.text(in.getDouble()));
      case INT96 -> asText(Kind.INSTANT, ParquetColumn::hiveTimestamp);
      case BINARY, FIXED_LEN_BYTE_ARRAY ->
          as(
              column.getLogicalTypeAnnotation() == null ? FieldType.BYTES : FieldType.STRING,
              in -> in.getBinary().getBytes());
    };
  }

  private static ParquetColumn as(FieldType type, Function<ColumnReader, byte[]> toValue) {
    return new ParquetColumn(type.kind(), type, toValue);
  }

  private static ParquetColumn asText(Kind kind, Function<ColumnReader, byte[]> toValue) {
    return new ParquetColumn(kind, FieldType.STRING, toValue);
  }

  private static BigInteger integer(ColumnReader in) {
    PrimitiveTypeName stored = in.getDescriptor().getPrimitiveType().getPrimitiveTypeName();
    return switch (stored) {
      case INT32 -> BigInteger.valueOf(in.getInteger());
      case INT64 -> BigInteger.valueOf(in.getLong());
      default -> new BigInteger(in.getBinary().getBytes());
    };
  }

  /** The nanosecond of the day, then the Julian day. */
  private static byte[] hiveTimestamp(ColumnReader in) {
    ByteBuffer bytes = in.getBinary().toByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
    LocalTime time = LocalTime.ofNanoOfDay(bytes.getLong());
    LocalDate day = LocalDate.EPOCH.with(JulianFields.JULIAN_DAY, bytes.getInt());
    return Numbers.text(Times.text(day.atTime(time).toInstant(ZoneOffset.UTC)));
  }
}
