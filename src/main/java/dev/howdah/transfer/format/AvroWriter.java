package dev.howdah.transfer.format;

import dev.howdah.transfer.row.ByteBuilder;
import dev.howdah.transfer.row.Field;
import dev.howdah.transfer.row.FieldType;
import dev.howdah.transfer.row.Kind;
import dev.howdah.transfer.row.Numbers;
import dev.howdah.transfer.row.RowWriter;
import dev.howdah.transfer.row.Spelling;
import dev.howdah.transfer.row.Times;
import dev.howdah.transfer.row.UnfitValue;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.BinaryData;

/** Writes rows as an Avro file. */
final class AvroWriter implements RowWriter {
  private static final byte NULL_BRANCH = 0;
  private static final byte VALUE_BRANCH = 2;
  private static final int LONGEST_NUMBER = 10;
  private static final int BLOCK_SIZE = 1 << 18;

  private final DataFileWriter<Object> file = new DataFileWriter<>(new GenericDatumWriter<>());
  private final Field[] fields;
  private final Times times;

  // Avro's own encoder takes a lock for each value, which costs more than reading the row.
  private final ByteBuilder record = new ByteBuilder();

  AvroWriter(OutputStream out, Layout layout, Codec codec) throws IOException {
    fields = layout.fields().toArray(Field[]::new);
    times = layout.times();
    file.setCodec(
        switch (codec) {
          case NONE -> CodecFactory.nullCodec();
          case GZIP, DEFLATE -> CodecFactory.deflateCodec(CodecFactory.DEFAULT_DEFLATE_LEVEL);
          case SNAPPY -> CodecFactory.snappyCodec();
          case BZIP2 -> CodecFactory.bzip2Codec();
        });
    file.setSyncInterval(BLOCK_SIZE);
    times.metadata().forEach(file::setMeta);
    file.create(AvroSchemas.of(layout), out);
  }

  /** Writes a file to nowhere, for the classes that this loads. */
  static void rehearse() {
    Layout layout =
        Layout.of(Optional.empty(), List.of(new Field("a", 0, Kind.TEXT, FieldType.STRING)));
    try (RowWriter file = new AvroWriter(OutputStream.nullOutputStream(), layout, Codec.NONE)) {
      file.write(new byte[1][]);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void write(byte[][] row) throws IOException {
    for (int i = 0; i < fields.length; i++) {
      if (row[i] == null) {
        record.add(NULL_BRANCH);
      } else {
        record.add(VALUE_BRANCH);
        add(fields[i], row[i]);
      }
    }
    file.appendEncoded(record.drain());
  }

  private void add(Field field, byte[] value) throws UnfitValue {
    switch (field.type()) {
      case BOOLEAN -> record.add((byte) (Numbers.toBoolean(field, value) ? 1 : 0));
      case INT -> addNumber(Numbers.toInt(field, value));
      case LONG -> addNumber(times.toLong(field, value));
      case FLOAT ->
          record.advance(
              BinaryData.encodeFloat(
                  (float) Numbers.toDouble(field, value), room(), record.size()));
      case DOUBLE ->
          record.advance(
              BinaryData.encodeDouble(Numbers.toDouble(field, value), room(), record.size()));
      case STRING -> addBytes(Spelling.of(field, value));
      case BYTES -> addBytes(value);
    }
  }

  private void addBytes(byte[] value) {
    addNumber(value.length);
    record.add(value);
  }

  private void addNumber(long number) {
    record.advance(BinaryData.encodeLong(number, room(), record.size()));
  }

  private byte[] room() {
    return record.reserve(LONGEST_NUMBER);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
