package dev.howdah.transfer.format;

import dev.howdah.transfer.row.Field;
import dev.howdah.transfer.row.FieldType;
import dev.howdah.transfer.row.Numbers;
import dev.howdah.transfer.row.RowWriter;
import dev.howdah.transfer.row.Spelling;
import dev.howdah.transfer.row.UnfitValue;
import dev.howdah.transfer.store.Location;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.commons.io.output.CountingOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.api.WriteSupport;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.DelegatingPositionOutputStream;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.RecordConsumer;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;
import org.jspecify.annotations.Nullable;

/** Writes rows as a Parquet file. */
final class ParquetRowWriter implements RowWriter {
  /** A writer holds a whole row group, and needs as much again to encode and compress it. */
  private static final int HEAP_PER_ROW_GROUP = 4;

  /** Small enough that the pages being filled stay in the processor's cache. */
  private static final int PAGE_SIZE = 128 << 10;

  private final ParquetWriter<byte[][]> file;

  ParquetRowWriter(Location location, Layout layout, Codec codec, int writers) throws IOException {
    long share = Runtime.getRuntime().maxMemory() / writers / HEAP_PER_ROW_GROUP;
    file =
        new Builder(location, layout)
            .withConf(new Configuration(false))
            .withPageSize(PAGE_SIZE)
            .withRowGroupSize(Math.min(share, ParquetWriter.DEFAULT_BLOCK_SIZE))
            .withCompressionCodec(
                switch (codec) {
                  case NONE -> CompressionCodecName.UNCOMPRESSED;
                  case SNAPPY -> CompressionCodecName.SNAPPY;
                  case GZIP, DEFLATE, BZIP2 -> CompressionCodecName.GZIP;
                })
            .build();
  }

  @Override
  public void write(byte[][] row) throws IOException {
    try {
      file.write(row);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private static Type column(String name, FieldType type) {
    PrimitiveTypeName primitive =
        switch (type) {
          case BOOLEAN -> PrimitiveTypeName.BOOLEAN;
          case INT -> PrimitiveTypeName.INT32;
          case LONG -> PrimitiveTypeName.INT64;
          case FLOAT -> PrimitiveTypeName.FLOAT;
          case DOUBLE -> PrimitiveTypeName.DOUBLE;
          case STRING, BYTES -> PrimitiveTypeName.BINARY;
        };
    return type == FieldType.STRING
        ? Types.optional(primitive).as(LogicalTypeAnnotation.stringType()).named(name)
        : Types.optional(primitive).named(name);
  }

  private static final class Builder extends ParquetWriter.Builder<byte[][], Builder> {
    private final Layout layout;

    Builder(Location location, Layout layout) {
      super(new Output(location));
      this.layout = layout;
    }

    @Override
    protected Builder self() {
      return this;
    }

    @Override
    protected WriteSupport<byte[][]> getWriteSupport(Configuration unused) {
      return new Rows(layout);
    }
  }

  private static final class Rows extends WriteSupport<byte[][]> {
    private final Layout layout;
    private final Field[] fields;
    private final String[] names;
    private @Nullable RecordConsumer consumer;

    Rows(Layout layout) {
      this.layout = layout;
      fields = layout.fields().toArray(Field[]::new);
      names = layout.names().toArray(String[]::new);
    }

    @Override
    public WriteContext init(Configuration unused) {
      List<Type> columns =
          IntStream.range(0, names.length)
              .mapToObj(i -> column(names[i], fields[i].type()))
              .toList();
      Map<String, String> metadata = new HashMap<>(layout.times().metadata());
      metadata.put(AvroSchemas.PARQUET_KEY, AvroSchemas.of(layout).toString());
      return new WriteContext(new MessageType(AvroSchemas.recordName(layout), columns), metadata);
    }

    @Override
    public void prepareForWrite(RecordConsumer next) {
      consumer = next;
    }

    @Override
    public void write(byte[][] row) {
      RecordConsumer out = Objects.requireNonNull(consumer);
      out.startMessage();
      for (int i = 0; i < fields.length; i++) {
        if (row[i] != null) {
          out.startField(names[i], i);
          add(out, fields[i], row[i]);
          out.endField(names[i], i);
        }
      }
      out.endMessage();
    }

    private void add(RecordConsumer out, Field field, byte[] value) {
      try {
        switch (field.type()) {
          case BOOLEAN -> out.addBoolean(Numbers.toBoolean(field, value));
          case INT -> out.addInteger(Numbers.toInt(field, value));
          case LONG -> out.addLong(layout.times().toLong(field, value));
          case FLOAT -> out.addFloat((float) Numbers.toDouble(field, value));
          case DOUBLE -> out.addDouble(Numbers.toDouble(field, value));
          case STRING -> out.addBinary(Binary.fromConstantByteArray(Spelling.of(field, value)));
          case BYTES -> out.addBinary(Binary.fromConstantByteArray(value));
        }
      } catch (UnfitValue e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private record Output(Location location) implements OutputFile {
    @Override
    public PositionOutputStream create(long blockSize) throws IOException {
      CountingOutputStream out =
          new CountingOutputStream(new BufferedOutputStream(location.create(), 1 << 16));
      return new DelegatingPositionOutputStream(out) {
        @Override
        public long getPos() {
          return out.getByteCount();
        }
      };
    }

    @Override
    public PositionOutputStream createOrOverwrite(long blockSize) throws IOException {
      return create(blockSize);
    }

    @Override
    public boolean supportsBlockSize() {
      return false;
    }

    @Override
    public long defaultBlockSize() {
      return 0;
    }
  }
}
