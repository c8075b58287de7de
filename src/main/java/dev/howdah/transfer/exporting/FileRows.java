package dev.howdah.transfer.exporting;

import dev.howdah.transfer.Invocation;
import dev.howdah.transfer.TransferException;
import dev.howdah.transfer.args.Flag;
import dev.howdah.transfer.db.Column;
import dev.howdah.transfer.format.DataFile;
import dev.howdah.transfer.format.Layout;
import dev.howdah.transfer.format.TypedReader;
import dev.howdah.transfer.row.Kind;
import dev.howdah.transfer.row.RowReader;
import dev.howdah.transfer.store.Location;
import dev.howdah.transfer.text.Delimiters;
import dev.howdah.transfer.text.TextReader;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of one file, as values of the table's columns. */
final class FileRows implements Closeable {
  private final DataFile file;
  private final RowReader reader;
  private final int[] positions;
  private final Conversion[] conversions;
  private final boolean mayHaveMore;
  private int width = -1;
  private byte @Nullable [][] ahead;
  private boolean ended;

  FileRows(DataFile file, List<Column> columns, Invocation call) throws IOException {
    this.file = file;
    mayHaveMore = call.given().has(Flag.COLUMNS);
    positions = IntStream.range(0, columns.size()).toArray();
    conversions = columns.stream().map(Conversion::fromText).toArray(Conversion[]::new);
    if (file.content() == DataFile.Content.TEXT) {
      boolean[] isText = new boolean[columns.size()];
      IntStream.of(positions).forEach(i -> isText[i] = columns.get(i).kind() == Kind.TEXT);
      reader =
          new TextReader(
              file.openText(),
              Delimiters.input(call.given(), Delimiters.DEFAULT),
              index -> index < isText.length && isText[index]);
    } else {
      TypedReader typed = file.openTyped();
      reader = typed;
      matchByName(typed.layout(), columns);
    }
  }

  private void matchByName(Layout layout, List<Column> columns) throws TransferException {
    List<String> names = Layout.names(columns.stream().map(Column::label).toList());
    for (int i = 0; i < positions.length; i++) {
      Column column = columns.get(i);
      positions[i] =
          layout
              .find(column.label(), names.get(i))
              .orElseThrow(
                  () ->
                      new TransferException(
                          "%s has no field for the column %s, only %s. Choose with --columns."
                              .formatted(
                                  file.location(),
                                  column.label(),
                                  String.join(", ", layout.names()))));
      conversions[i] =
          Conversion.from(layout.fields().get(positions[i]).kind(), column, layout.times());
    }
  }

  /** The next row without taking it, or null at the end. */
  byte @Nullable [][] peek() throws TransferException {
    if (ahead == null && !ended) {
      try {
        ahead = read();
      } catch (IOException | RuntimeException e) {
        throw file.failure(reader, e);
      }
      ended = ahead == null;
    }
    return ahead;
  }

  byte @Nullable [][] next() throws TransferException {
    byte[][] row = peek();
    ahead = null;
    return row;
  }

  private byte @Nullable [][] read() throws IOException {
    byte[][] values = reader.next();
    if (reader instanceof TextReader text) {
      while (values != null && text.rowIsBlank() && positions.length > 1) {
        values = reader.next();
      }
      if (values != null) {
        checkWidth(values);
      }
    }
    if (values == null) {
      return null;
    }
    byte[][] row = new byte[positions.length][];
    for (int i = 0; i < row.length; i++) {
      byte[] value = values[positions[i]];
      if (value != null) {
        row[i] = conversions[i].apply(value);
      }
    }
    return row;
  }

  /** Sqoop drops the values that are too many, though a stray delimiter may have shifted them. */
  private void checkWidth(byte[][] values) throws TransferException {
    boolean endsInDelimiter =
        values.length == positions.length + 1 && values[positions.length] == null;
    if (width < 0) {
      width =
          mayHaveMore || endsInDelimiter
              ? Math.max(values.length, positions.length)
              : positions.length;
    }
    if (values.length != width) {
      String advice =
          values.length == 1
              ? " Is --input-fields-terminated-by right?"
              : " If the file has other columns than the table, name them with --columns.";
      throw new TransferException(
          "The row has "
              + Invocation.count(values.length, "value")
              + ", not "
              + width
              + "."
              + advice);
    }
  }

  /** The file, and how far it has been read. */
  String place() {
    return file.location() + ", " + reader.place();
  }

  Location location() {
    return file.location();
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
