package dev.howdah.transfer.merging;

import dev.howdah.transfer.TransferException;
import dev.howdah.transfer.format.DataFile;
import dev.howdah.transfer.format.Format;
import dev.howdah.transfer.format.Layout;
import dev.howdah.transfer.format.TypedReader;
import dev.howdah.transfer.row.Field;
import dev.howdah.transfer.row.FieldType;
import dev.howdah.transfer.row.RowWriter;
import dev.howdah.transfer.store.Location;
import java.io.IOException;
import java.sql.Types;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Avro or Parquet rows. All take the layout of the newest file; an added column is NULL. */
final class KeyedRecords extends KeyedRows {
  private final Layout layout;
  private final int keyIndex;
  private final RowWriter out;

  private KeyedRecords(Layout layout, int keyIndex, RowWriter out) {
    super(layout.fields().get(keyIndex).label());
    this.layout = layout;
    this.keyIndex = keyIndex;
    this.out = out;
  }

  static KeyedRecords create(Location folder, String key, Optional<Format> wanted, DataFile model)
      throws IOException {
    try (TypedReader reader = model.openTyped()) {
      Layout layout = reader.layout();
      int keyIndex =
          layout
              .find(key, Layout.names(List.of(key)).get(0))
              .orElseThrow(() -> noSuchKey(key, layout.names()));
      Format format = wanted.orElse(reader.format());
      return new KeyedRecords(
          layout, keyIndex, format.create(folder.child(PART + format.extension()), layout, 2));
    }
  }

  @Override
  void readFile(DataFile file, Visitor visitor) throws IOException {
    try (TypedReader reader = file.openTyped()) {
      int[] places = places(reader.layout(), file);
      try {
        for (byte[][] values = reader.next(); values != null; values = reader.next()) {
          byte[][] row = new byte[layout.fields().size()][];
          for (int i = 0; i < places.length; i++) {
            row[places[i]] = values[i];
          }
          visit(visitor, row[keyIndex], row);
        }
      } catch (IOException | RuntimeException e) {
        throw file.failure(reader, e);
      }
    }
  }

  /** Where each of a file's columns goes in the result. */
  private int[] places(Layout own, DataFile file) throws TransferException {
    int[] places = new int[own.fields().size()];
    for (int i = 0; i < places.length; i++) {
      Field field = own.fields().get(i);
      OptionalInt place = layout.find(field.label(), own.names().get(i));
      String problem = "";
      if (place.isEmpty()) {
        problem = "is missing from the newer rows";
      } else if (field.kind() != field.type().kind()) {
        problem = "has a logical type, which only export reads";
      } else if (layout.fields().get(place.getAsInt()).type() != field.type()) {
        problem = "has another type in the newer rows than " + field.type();
      } else if (mayBeTime(field) && !own.times().agreesWith(layout.times())) {
        problem = "was written in the zone " + own.times().zone() + ", unlike the newer rows";
      }
      if (!problem.isEmpty()) {
        throw new TransferException(
            "The column " + field.label() + " of " + file.location() + " " + problem + ".");
      }
      places[i] = place.getAsInt();
    }
    return places;
  }

  private static boolean mayBeTime(Field field) {
    return field.type() == FieldType.LONG && field.sqlType() != Types.BIGINT;
  }

  @Override
  void writeRow(byte[][] row) throws IOException {
    out.write(row);
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
