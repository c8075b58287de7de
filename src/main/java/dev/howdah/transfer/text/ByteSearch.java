package dev.howdah.transfer.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Looks for any of five bytes, eight places at a time. Wide text spends most of its time here. */
record ByteSearch(long first, long second, long third, long fourth, long fifth) {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());
  private static final long ONES = 0x0101010101010101L;
  private static final long HIGH_BITS = 0x8080808080808080L;

  static ByteSearch of(byte[] wanted) {
    return new ByteSearch(
        repeated(wanted[0]),
        repeated(wanted[1]),
        repeated(wanted[2]),
        repeated(wanted[3]),
        repeated(wanted[4]));
  }

  private static long repeated(byte value) {
    return ONES * (value & 0xFF);
  }

  boolean findsAnyIn(byte[] value) {
    long found = 0;
    if (value.length < Long.BYTES) {
      for (byte character : value) {
        found |= matches(repeated(character));
      }
    } else {
      int last = value.length - Long.BYTES;
      for (int i = 0; i < last; i += Long.BYTES) {
        found |= matches((long) WORDS.get(value, i));
      }
      found |= matches((long) WORDS.get(value, last));
    }
    return (found & HIGH_BITS) != 0;
  }

  private long matches(long word) {
    return zeros(word ^ first)
        | zeros(word ^ second)
        | zeros(word ^ third)
        | zeros(word ^ fourth)
        | zeros(word ^ fifth);
  }

  /** Has a high bit set exactly if some byte of the word is zero. */
  private static long zeros(long word) {
    return (word - ONES) & ~word;
  }
}
