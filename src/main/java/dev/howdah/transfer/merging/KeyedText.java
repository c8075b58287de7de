package dev.howdah.transfer.merging;

import dev.howdah.transfer.BadArguments;
import dev.howdah.transfer.Invocation;
import dev.howdah.transfer.TransferException;
import dev.howdah.transfer.format.Codec;
import dev.howdah.transfer.format.DataFile;
import dev.howdah.transfer.format.Format;
import dev.howdah.transfer.format.TextColumns;
import dev.howdah.transfer.store.Location;
import dev.howdah.transfer.text.TextReader;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import java.util.stream.IntStream;

/** Text rows. Each is passed on as the bytes that its file has. */
final class KeyedText extends KeyedRows {
  private final TextColumns columns;
  private final int keyIndex;
  private final OutputStream out;

  private KeyedText(TextColumns columns, int keyIndex, OutputStream out) {
    super(columns.names().get(keyIndex));
    this.columns = columns;
    this.keyIndex = keyIndex;
    this.out = new BufferedOutputStream(out, 1 << 16);
  }

  static KeyedText create(
      Location folder, String key, Optional<Format> format, Optional<TextColumns> known)
      throws IOException {
    TextColumns columns =
        known.orElseThrow(
            () ->
                new BadArguments(
                    "howdah imported neither folder, and does not read Sqoop's record classes."
                        + " Name the files' columns with --columns, and any other delimiter than a"
                        + " comma with --input-fields-terminated-by."));
    int keyIndex =
        IntStream.range(0, columns.names().size())
            .filter(i -> columns.names().get(i).equalsIgnoreCase(key))
            .findFirst()
            .orElseThrow(() -> noSuchKey(key, columns.names()));
    Format.Text text =
        (Format.Text) format.orElse(new Format.Text(columns.delimiters(), Codec.NONE));
    columns.saveIn(folder);
    return new KeyedText(columns, keyIndex, text.open(folder.child(PART + text.extension())));
  }

  @Override
  void readFile(DataFile file, Visitor visitor) throws IOException {
    int expected = columns.names().size();
    try (TextReader reader = new TextReader(file.openText(), columns.delimiters(), index -> true)) {
      try {
        for (byte[][] values = reader.next(); values != null; values = reader.next()) {
          if (values.length == expected) {
            visit(visitor, values[keyIndex], new byte[][] {reader.rawRow()});
          } else if (!reader.rowIsBlank()) {
            throw new TransferException(
                "The row has "
                    + Invocation.count(values.length, "value")
                    + ", not "
                    + expected
                    + ".");
          }
        }
      } catch (IOException e) {
        throw file.failure(reader, e);
      }
    }
  }

  @Override
  void writeRow(byte[][] row) throws IOException {
    out.write(row[0]);
    out.write(columns.delimiters().line());
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
