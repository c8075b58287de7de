package dev.howdah.source;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.howdah.model.Extraction;
import dev.howdah.model.LakeType;
import dev.howdah.model.Origin;
import dev.howdah.model.SourceColumn;
import dev.howdah.model.Table;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.file.SeekableByteArrayInput;
import org.apache.avro.io.DatumWriter;
import org.apache.avro.io.Encoder;

/** Turns a model's delimited file into what an import would have staged. */
public final class FileLanding {
  private static final byte[] SYNC_MARKER = "howdah-file-sync".getBytes(US_ASCII);

  private final DelimitedFile file;
  private final Map<FileColumn, LakeType> types = new HashMap<>();
  private final List<CanonicalText> columns = new ArrayList<>();
  private Optional<FileSurvey> survey = Optional.empty();

  private FileLanding(Origin.File origin, List<SourceColumn> wanted) throws SourceException {
    file = new DelimitedFile(origin, wanted.size());
    for (SourceColumn column : wanted) {
      FileColumn found = find(column, file.columns());
      types.put(found, column.column().type());
      columns.add(new CanonicalText(origin, found, column.column(), this::survey));
    }
  }

  /**
   * An Avro container with one nullable string field for each column. The same values give the same
   * bytes.
   *
   * @param table one whose extraction is a landing
   */
  public static byte[] avro(Table table) throws SourceException {
    if (!(table.extraction() instanceof Extraction.Landing landing)) {
      throw new IllegalArgumentException(table.name() + " does not come from a file");
    }
    try {
      return new FileLanding(landing.file(), table.readColumns()).write(schema(table));
    } catch (SourceException e) {
      throw e.reading(table.name());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private FileSurvey survey() throws SourceException {
    if (survey.isEmpty()) {
      survey = Optional.of(FileSurvey.of(file, column -> Optional.ofNullable(types.get(column))));
    }
    return survey.get();
  }

  private static FileColumn find(SourceColumn wanted, List<FileColumn> found)
      throws SourceException {
    return found.stream()
        .filter(column -> column.isCalled(wanted.sourceName()))
        .findFirst()
        .orElseThrow(
            () ->
                new SourceException(
                    "%s has no column '%s' among %s; restore it, or run 'howdah sync' to drop it."
                        .formatted(
                            found.get(0).header(),
                            wanted.sourceName(),
                            found.stream().map(FileColumn::name).toList())));
  }

  private static Schema schema(Table table) {
    SchemaBuilder.FieldAssembler<Schema> fields = SchemaBuilder.record("landed_row").fields();
    for (SourceColumn column : table.readColumns()) {
      fields = fields.optionalString(column.stagedName());
    }
    return fields.endRecord();
  }

  private byte[] write(Schema schema) throws IOException, SourceException {
    byte[] header = header(schema);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    bytes.writeBytes(header);
    try (DataFileWriter<List<Optional<String>>> writer = new DataFileWriter<>(new RowEncoder())) {
      writer.appendTo(new SeekableByteArrayInput(header), bytes);
      if (!file.read(row -> append(row, writer)).isEmpty()) {
        for (Row row : survey().lastRows()) {
          append(row, writer);
        }
      }
    }
    return bytes.toByteArray();
  }

  private void append(Row row, DataFileWriter<List<Optional<String>>> writer)
      throws SourceException {
    List<Optional<String>> values = new ArrayList<>(columns.size());
    for (CanonicalText column : columns) {
      values.add(column.of(row));
    }
    try {
      writer.append(values);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Avro's generic writer looks up the branch of each value's union by name, which is slow. */
  private static final class RowEncoder implements DatumWriter<List<Optional<String>>> {
    @Override
    public void setSchema(Schema schema) {}

    @Override
    public void write(List<Optional<String>> values, Encoder out) throws IOException {
      for (Optional<String> value : values) {
        out.writeIndex(value.isPresent() ? 1 : 0);
        if (value.isPresent()) {
          out.writeString(value.get());
        }
      }
    }
  }

  /** Avro 1.8 draws a random marker for a new file, but keeps that of a file that it appends to. */
  private static byte[] header(Schema schema) throws IOException {
    ByteArrayOutputStream empty = new ByteArrayOutputStream();
    try (DataFileWriter<List<Optional<String>>> writer = new DataFileWriter<>(new RowEncoder())) {
      writer.create(schema, empty);
    }
    byte[] header = empty.toByteArray();
    System.arraycopy(
        SYNC_MARKER, 0, header, header.length - SYNC_MARKER.length, SYNC_MARKER.length);
    return header;
  }
}
