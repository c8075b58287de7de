package dev.howdah.transfer.merging;

import dev.howdah.transfer.BadArguments;
import dev.howdah.transfer.TransferException;
import dev.howdah.transfer.format.DataFile;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads rows with their keys, and writes some of them on unchanged. */
abstract sealed class KeyedRows implements Closeable permits KeyedText, KeyedRecords {
  static final String PART = "part-r-00000";

  @FunctionalInterface
  interface Visitor {
    void visit(String key, byte[][] row, long number) throws IOException;
  }

  private final String key;
  private long read;
  private long written;

  KeyedRows(String key) {
    this.key = key;
  }

  /** Visits the rows of files, and returns how many there are. */
  final long forEach(List<DataFile> files, Visitor visitor) throws IOException {
    read = 0;
    for (DataFile file : files) {
      readFile(file, visitor);
    }
    return read;
  }

  abstract void readFile(DataFile file, Visitor visitor) throws IOException;

  final void visit(Visitor visitor, byte @Nullable [] keyValue, byte[][] row) throws IOException {
    if (keyValue == null) {
      throw new TransferException("The merge key " + key + " is NULL.");
    }
    // One character a byte, so that keys are equal only when their bytes are.
    visitor.visit(new String(keyValue, StandardCharsets.ISO_8859_1), row, read++);
  }

  final void write(byte[][] row) throws IOException {
    writeRow(row);
    written++;
  }

  abstract void writeRow(byte[][] row) throws IOException;

  final long written() {
    return written;
  }

  static BadArguments noSuchKey(String key, List<String> columns) {
    return new BadArguments(
        "--merge-key names " + key + ", but the columns are: " + String.join(", ", columns) + ".");
  }
}
