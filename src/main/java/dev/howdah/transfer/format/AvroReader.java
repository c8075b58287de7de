package dev.howdah.transfer.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.transfer.TransferException;
import dev.howdah.transfer.row.Field;
import dev.howdah.transfer.row.FieldType;
import dev.howdah.transfer.row.Kind;
import dev.howdah.transfer.row.Numbers;
import dev.howdah.transfer.row.Times;
import dev.howdah.transfer.store.Location;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.SeekableInput;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericFixed;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.util.Utf8;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.SeekableInputStream;
import org.jspecify.annotations.Nullable;

/** Reads an Avro file of flat records. */
final class AvroReader implements TypedReader {
  private record Decoding(Kind kind, FieldType type, Function<Object, byte[]> toValue) {}

  private final long length;
  private final DataFileReader<GenericRecord> file;
  private final List<Decoding> decodings = new ArrayList<>();
  private final Layout layout;
  private @Nullable GenericRecord reused;
  private long row;

  AvroReader(Location location) throws IOException {
    InputFile input = location.openSeekable();
    length = input.getLength();
    file = new DataFileReader<>(new Input(input.newStream(), length), new PlainReader());
    List<Field> fields = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (Schema.Field field : file.getSchema().getFields()) {
      Decoding decoding = decoding(field);
      decodings.add(decoding);
      names.add(field.name());
      fields.add(AvroSchemas.field(field.name(), field, decoding.kind(), decoding.type()));
    }
    Optional<String> table =
        Optional.ofNullable(file.getSchema().getProp(AvroSchemas.TABLE))
            .filter(name -> !name.equals(AvroSchemas.QUERY));
    layout = new Layout(table, fields, names, Times.in(file.getMetaString(Times.ZONE_KEY)));
  }

  private static Decoding decoding(Schema.Field field) throws TransferException {
    List<Schema> branches =
        field.schema().getType() == Schema.Type.UNION
            ? field.schema().getTypes().stream()
                .filter(branch -> branch.getType() != Schema.Type.NULL)
                .toList()
            : List.of(field.schema());
    Schema schema = branches.size() == 1 ? branches.get(0) : field.schema();
    Optional<Decoding> logical = logical(schema);
    if (logical.isPresent()) {
      return logical.get();
    }
    FieldType type =
        switch (schema.getType()) {
          case BOOLEAN, INT, LONG, FLOAT, DOUBLE -> FieldType.valueOf(schema.getType().name());
          case STRING, ENUM, NULL -> FieldType.STRING;
          case BYTES, FIXED -> FieldType.BYTES;
          default ->
              throw new TransferException(
                  "the field %s has the type %s, which no column can hold."
                      .formatted(field.name(), schema.getType().getName()));
        };
    return new Decoding(type.kind(), type, AvroReader::bytes);
  }

  private static Optional<Decoding> logical(Schema schema) {
    String name = Objects.toString(schema.getProp("logicalType"), "");
    String unit = StringUtils.substringAfterLast(name, '-');
    return switch (StringUtils.substringBeforeLast(name, "-")) {
      case "decimal" -> {
        int scale = NumberUtils.toInt(String.valueOf(schema.getObjectProp("scale")));
        yield asText(
            Kind.DECIMAL, value -> LogicalValues.decimal(new BigInteger(bytes(value)), scale));
      }
      case "date" -> asText(Kind.DATE, value -> LogicalValues.date((Integer) value));
      case "time" ->
          asText(
              Kind.TIME,
              value -> LogicalValues.time(((Number) value).longValue(), LogicalValues.unit(unit)));
      case "timestamp", "local-timestamp" -> {
        Kind kind = name.startsWith("local") ? Kind.DATETIME : Kind.INSTANT;
        yield asText(
            kind, value -> LogicalValues.timestamp((Long) value, LogicalValues.unit(unit), kind));
      }
      default -> Optional.empty();
    };
  }

  private static Optional<Decoding> asText(Kind kind, Function<Object, byte[]> toValue) {
    return Optional.of(new Decoding(kind, FieldType.STRING, toValue));
  }

  private static byte[] bytes(Object value) {
    if (value instanceof Utf8 text) {
      return Arrays.copyOf(text.getBytes(), text.getByteLength());
    }
    if (value instanceof ByteBuffer buffer) {
      byte[] copy = new byte[buffer.remaining()];
      buffer.duplicate().get(copy);
      return copy;
    }
    if (value instanceof GenericFixed fixed) {
      return fixed.bytes().clone();
    }
    return value instanceof Boolean yes
        ? Numbers.text(yes ? 1 : 0)
        : value.toString().getBytes(UTF_8);
  }

  @Override
  public byte @Nullable [][] next() throws IOException {
    row++;
    if (!file.hasNext()) {
      // Avro takes a file that stops within a block for one that has ended.
      if (file.previousSync() != length) {
        throw new TransferException("The file is cut short.");
      }
      return null;
    }
    GenericRecord read = file.next(reused);
    reused = read;
    byte[][] values = new byte[decodings.size()][];
    for (int i = 0; i < values.length; i++) {
      if (read.get(i) != null) {
        values[i] = decodings.get(i).toValue().apply(read.get(i));
      }
    }
    return values;
  }

  @Override
  public String place() {
    return "row " + row;
  }

  @Override
  public Layout layout() {
    return layout;
  }

  @Override
  public Format format() {
    String codec = Objects.toString(file.getMetaString("avro.codec"), "null");
    return new Format.Avro(
        switch (codec) {
          case "null" -> Codec.NONE;
          case "snappy" -> Codec.SNAPPY;
          default -> Codec.DEFLATE;
        });
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  /** Never loads a class that a file's schema names. */
  private static final class PlainReader extends GenericDatumReader<GenericRecord> {
    @Override
    protected Class<?> findStringClass(Schema schema) {
      return CharSequence.class;
    }
  }

  private record Input(SeekableInputStream in, long length) implements SeekableInput {
    @Override
    public void seek(long position) throws IOException {
      in.seek(position);
    }

    @Override
    public long tell() throws IOException {
      return in.getPos();
    }

    @Override
    public int read(byte[] buffer, int offset, int count) throws IOException {
      return in.read(buffer, offset, count);
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
