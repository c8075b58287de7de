package dev.howdah.transfer.row;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** A growing array, without the locks that make the JDK's too slow for a call on each value. */
public final class ByteBuilder {
  private byte[] bytes = new byte[1024];
  private int size;

  public void add(byte value) {
    reserve(1)[size++] = value;
  }

  public void add(byte[] values) {
    add(values, 0, values.length);
  }

  public void add(byte[] values, int from, int to) {
    System.arraycopy(values, from, reserve(to - from), size, to - from);
    size += to - from;
  }

  /** The array, with room for so many more bytes. Follow a write to it with {@link #advance}. */
  public byte[] reserve(int more) {
    if (more > bytes.length - size) {
      bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(size, more), bytes.length * 2));
    }
    return bytes;
  }

  public void advance(int written) {
    size += written;
  }

  public int size() {
    return size;
  }

  /** The content, valid until the next write. Empties the builder. */
  public ByteBuffer drain() {
    ByteBuffer content = ByteBuffer.wrap(bytes, 0, size);
    size = 0;
    return content;
  }

  /** Empties the builder into a new array. */
  public byte[] take() {
    byte[] content = Arrays.copyOf(bytes, size);
    size = 0;
    return content;
  }

  public void drainTo(OutputStream out) throws IOException {
    out.write(bytes, 0, size);
    size = 0;
  }
}
