package dev.howdah.transfer.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.transfer.row.ByteBuilder;
import java.util.Arrays;

/**
 * The double quotes that howdah puts around a value which Sqoop's text would lose.
 *
 * <p>A reader removes quotes only from a value that needs them. So a value such as {@code "hi"},
 * which Sqoop writes as it is, stays as it is both ways.
 */
final class Quotes {
  static final byte QUOTE = '"';
  static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

  private final boolean plain;
  private final byte[] field;
  private final byte line;
  private final byte[] nullText;
  private final byte[] nullOther;

  Quotes(Delimiters delimiters) {
    plain = delimiters.isPlain();
    field = delimiters.fieldBytes();
    line = (byte) delimiters.line();
    nullText = delimiters.nullText().getBytes(UTF_8);
    nullOther = delimiters.nullOther().getBytes(UTF_8);
  }

  /** Whether a reader would split this value or take it for a quoted one. */
  boolean wouldBeMisread(byte[] value) {
    if (plain && holdsDelimiter(value)) {
      return true;
    }
    if (value.length == 0 || value[0] != QUOTE) {
      return startsWith(value, 0, BYTE_ORDER_MARK);
    }
    int closing = closingQuote(value);
    // A reader looks beyond the value for a missing quote, unless Sqoop's own marks end it.
    return closing < 0 ? plain : closing == value.length - 1 && mayBeQuoted(content(value));
  }

  boolean holdsDelimiter(byte[] value) {
    for (int i = 0; i < value.length; i++) {
      if (isDelimiterAt(value, i)) {
        return true;
      }
    }
    return false;
  }

  /** Hadoop ends a line at CR and at LF, whatever the file's delimiter. */
  boolean isDelimiterAt(byte[] value, int index) {
    byte at = value[index];
    return at == line
        || (line == '\n' && at == '\r')
        || (at == field[0] && startsWith(value, index, field));
  }

  /** A value without the quotes that a writer added, if it did. */
  byte[] remove(byte[] value) {
    if (value.length < 2 || value[0] != QUOTE || closingQuote(value) != value.length - 1) {
      return value;
    }
    byte[] content = content(value);
    return mayBeQuoted(content) ? content : value;
  }

  static byte[] add(byte[] value) {
    ByteBuilder quoted = new ByteBuilder();
    quoted.add(QUOTE);
    for (byte character : value) {
      quoted.add(character);
      if (character == QUOTE) {
        quoted.add(QUOTE);
      }
    }
    quoted.add(QUOTE);
    return quoted.take();
  }

  private boolean mayBeQuoted(byte[] content) {
    return content.length == 0
        || Arrays.equals(content, nullText)
        || Arrays.equals(content, nullOther)
        || wouldBeMisread(content);
  }

  private static int closingQuote(byte[] value) {
    for (int i = 1; i < value.length; i++) {
      if (value[i] == QUOTE) {
        if (i + 1 == value.length || value[i + 1] != QUOTE) {
          return i;
        }
        i++;
      }
    }
    return -1;
  }

  private static byte[] content(byte[] quoted) {
    ByteBuilder content = new ByteBuilder();
    for (int i = 1; i < quoted.length - 1; i += quoted[i] == QUOTE ? 2 : 1) {
      content.add(quoted[i]);
    }
    return content.take();
  }

  private static boolean startsWith(byte[] value, int index, byte[] prefix) {
    int end = index + prefix.length;
    return end <= value.length && Arrays.equals(value, index, end, prefix, 0, prefix.length);
  }
}
