package dev.howdah.transfer.text;

import dev.howdah.transfer.TransferException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** A stream whose current row can be looked at by position. */
final class Lookahead implements Closeable {
  static final int END = -1;
  private static final int MAX_ROW_MEGABYTES = 512;

  private final InputStream in;
  private byte[] buffer = new byte[1 << 16];
  private int start;
  private int end;

  Lookahead(InputStream in) {
    this.in = in;
  }

  /** The byte at a position of the current row, or {@link #END}. */
  int at(int position) throws IOException {
    while (start + position >= end) {
      if (!fill()) {
        return END;
      }
    }
    return buffer[start + position] & 0xFF;
  }

  boolean matches(int position, byte[] expected) throws IOException {
    for (int i = 0; i < expected.length; i++) {
      if (at(position + i) != (expected[i] & 0xFF)) {
        return false;
      }
    }
    return true;
  }

  /** Bytes that have been looked at. */
  byte[] copy(int from, int to) {
    return Arrays.copyOfRange(buffer, start + from, start + to);
  }

  /** Makes a position the start of the current row. */
  void skip(int length) {
    start += length;
  }

  private boolean fill() throws IOException {
    if (start > 0) {
      System.arraycopy(buffer, start, buffer, 0, end - start);
      end -= start;
      start = 0;
    } else if (end == buffer.length) {
      if (end >= MAX_ROW_MEGABYTES << 20) {
        throw new TransferException(
            "A row is longer than " + MAX_ROW_MEGABYTES + " MB, or a quote is never closed.");
      }
      buffer = Arrays.copyOf(buffer, end * 2);
    }
    int read = in.read(buffer, end, buffer.length - end);
    end += Math.max(read, 0);
    return read >= 0;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
