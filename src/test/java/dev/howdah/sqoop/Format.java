package dev.howdah.sqoop;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.util.Utf8;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.ParquetReader;
import org.apache.parquet.hadoop.example.GroupReadSupport;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.parquet.schema.PrimitiveType;

/** Reads an import's files with each format's own library, and none of our code. */
public enum Format {
  TEXT("--as-textfile") {
    @Override
    public List<String> layout(Path part) {
      return List.of();
    }

    @Override
    public void read(Path part, Consumer<List<Object>> rows) throws IOException {
      try (BufferedReader lines = text(part)) {
        lines.lines().forEach(line -> rows.accept(List.of(line)));
      }
    }
  },

  AVRO("--as-avrodatafile") {
    @Override
    public List<String> layout(Path part) throws IOException {
      try (DataFileReader<GenericRecord> file = avro(part)) {
        List<String> layout = new ArrayList<>();
        file.getSchema().getFields().forEach(f -> layout.add(f.name() + " " + f.schema()));
        layout.add("codec " + Objects.toString(file.getMetaString("avro.codec")));
        return layout;
      }
    }

    @Override
    public void read(Path part, Consumer<List<Object>> rows) throws IOException {
      try (DataFileReader<GenericRecord> file = avro(part)) {
        int width = file.getSchema().getFields().size();
        for (GenericRecord record : file) {
          List<Object> row = new ArrayList<>(width);
          for (int field = 0; field < width; field++) {
            row.add(avroValue(record.get(field)));
          }
          rows.accept(row);
        }
      }
    }
  },

  PARQUET("--as-parquetfile") {
    @Override
    public List<String> layout(Path part) throws IOException {
      try (ParquetFileReader file =
          ParquetFileReader.open(HadoopInputFile.fromPath(hadoopPath(part), HADOOP))) {
        return file.getFileMetaData().getSchema().getFields().stream()
            .map(Object::toString)
            .toList();
      }
    }

    @Override
    public void read(Path part, Consumer<List<Object>> rows) throws IOException {
      try (ParquetReader<Group> file =
          ParquetReader.builder(new GroupReadSupport(), hadoopPath(part)).build()) {
        for (Group record = file.read(); record != null; record = file.read()) {
          int width = record.getType().getFieldCount();
          List<Object> row = new ArrayList<>(width);
          for (int field = 0; field < width; field++) {
            row.add(
                record.getFieldRepetitionCount(field) == 0 ? null : parquetValue(record, field));
          }
          rows.accept(row);
        }
      }
    }
  };

  private static final Configuration HADOOP = new Configuration();

  private final String flag;

  Format(String flag) {
    this.flag = flag;
  }

  public String flag() {
    return flag;
  }

  /** The fields' names and types, and Avro's codec. Stock's Parquet is always Snappy. */
  public abstract List<String> layout(Path part) throws IOException;

  /** Gives each record as plain Java values, and a line of text as one value. */
  public abstract void read(Path part, Consumer<List<Object>> rows) throws IOException;

  static Format of(Path part) {
    String name = part.getFileName().toString();
    if (name.endsWith(".parquet")) {
      return PARQUET;
    }
    return name.endsWith(".avro") ? AVRO : TEXT;
  }

  /** Uncompresses as the name says, and refuses bad UTF-8, so equal text means equal bytes. */
  static BufferedReader text(Path part) throws IOException {
    CompressionCodec codec = new CompressionCodecFactory(HADOOP).getCodec(hadoopPath(part));
    InputStream file = Files.newInputStream(part);
    InputStream plain = codec == null ? file : codec.createInputStream(file);
    return new BufferedReader(new InputStreamReader(plain, UTF_8.newDecoder()));
  }

  private static DataFileReader<GenericRecord> avro(Path part) throws IOException {
    return new DataFileReader<>(part.toFile(), new GenericDatumReader<>());
  }

  private static Object avroValue(Object value) {
    if (value instanceof ByteBuffer bytes) {
      return HexFormat.of().formatHex(bytes.array(), bytes.position(), bytes.limit());
    }
    return value instanceof Utf8 ? value.toString() : value;
  }

  private static Object parquetValue(Group record, int field) {
    PrimitiveType type = record.getType().getType(field).asPrimitiveType();
    return switch (type.getPrimitiveTypeName()) {
      case BOOLEAN -> record.getBoolean(field, 0);
      case INT32 -> record.getInteger(field, 0);
      case INT64 -> record.getLong(field, 0);
      case FLOAT -> record.getFloat(field, 0);
      case DOUBLE -> record.getDouble(field, 0);
      case BINARY, FIXED_LEN_BYTE_ARRAY, INT96 ->
          type.getLogicalTypeAnnotation() == null
              ? HexFormat.of().formatHex(record.getBinary(field, 0).getBytes())
              : record.getString(field, 0);
    };
  }

  private static org.apache.hadoop.fs.Path hadoopPath(Path file) {
    return new org.apache.hadoop.fs.Path(file.toUri());
  }
}
