package dev.howdah.transfer.format;

import dev.howdah.transfer.TransferException;
import dev.howdah.transfer.row.Field;
import dev.howdah.transfer.row.Times;
import dev.howdah.transfer.store.Location;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.avro.Schema;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReadStoreImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.example.DummyRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.FileMetaData;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** Reads a Parquet file of flat rows. */
final class ParquetRowReader implements TypedReader {
  private final ParquetFileReader file;
  private final FileMetaData about;
  private final List<ParquetColumn> columns = new ArrayList<>();
  private final Layout layout;
  private List<ColumnReader> group = List.of();
  private long leftInGroup;
  private long row;

  ParquetRowReader(Location location) throws IOException {
    file = ParquetFileReader.open(location.openSeekable());
    about = file.getFileMetaData();
    Optional<Schema> avro =
        Optional.ofNullable(about.getKeyValueMetaData().get(AvroSchemas.PARQUET_KEY))
            .map(new Schema.Parser()::parse);
    List<Field> fields = new ArrayList<>();
    for (Type type : about.getSchema().getFields()) {
      if (!type.isPrimitive() || type.isRepetition(Type.Repetition.REPEATED)) {
        throw new TransferException("the field " + type.getName() + " is nested.");
      }
      ParquetColumn column = ParquetColumn.of(type.asPrimitiveType());
      columns.add(column);
      Schema.Field known = avro.map(schema -> schema.getField(type.getName())).orElse(null);
      fields.add(AvroSchemas.field(type.getName(), known, column.kind(), column.type()));
    }
    layout =
        new Layout(
            Optional.of(about.getSchema().getName()),
            fields,
            about.getSchema().getFields().stream().map(Type::getName).toList(),
            Times.in(about.getKeyValueMetaData().get(Times.ZONE_KEY)));
  }

  @Override
  public byte @Nullable [][] next() throws IOException {
    row++;
    while (leftInGroup == 0) {
      PageReadStore pages = file.readNextRowGroup();
      if (pages == null) {
        return null;
      }
      MessageType schema = about.getSchema();
      ColumnReadStoreImpl store =
          new ColumnReadStoreImpl(
              pages,
              new DummyRecordConverter(schema).getRootConverter(),
              schema,
              about.getCreatedBy());
      group = schema.getColumns().stream().map(store::getColumnReader).toList();
      leftInGroup = pages.getRowCount();
    }
    leftInGroup--;
    byte[][] values = new byte[columns.size()][];
    for (int i = 0; i < values.length; i++) {
      ColumnReader column = group.get(i);
      if (column.getCurrentDefinitionLevel() == column.getDescriptor().getMaxDefinitionLevel()) {
        values[i] = columns.get(i).toValue().apply(column);
      }
      column.consume();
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
    return new Format.Parquet(Codec.SNAPPY);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
