package dev.howdah.transfer.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.transfer.TransferException;
import dev.howdah.transfer.row.ByteBuilder;
import dev.howdah.transfer.row.RowReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Reads delimited text, as Sqoop, Hive or {@link TextWriter} wrote it. */
public final class TextReader implements RowReader {
  private final Lookahead in;
  private final Delimiters delimiters;
  private final IntPredicate isText;
  private final Quotes quotes;
  private final byte[] separator;
  private final int separatorStart;
  private final byte[] nullText;
  private final byte[] nullOther;
  private final ByteBuilder decoded = new ByteBuilder();
  private final List<byte[]> values = new ArrayList<>();

  private int position;
  private int rowLength;
  private long line;
  private long nextLine = 1;

  /** The predicate says by its index whether a column is text, in which empty is not NULL. */
  public TextReader(InputStream stream, Delimiters delimiters, IntPredicate isText)
      throws IOException {
    this.in = new Lookahead(stream);
    this.delimiters = delimiters;
    this.isText = isText;
    quotes = new Quotes(delimiters);
    separator = delimiters.fieldBytes();
    separatorStart = separator[0] & 0xFF;
    nullText = delimiters.nullText().getBytes(UTF_8);
    nullOther = delimiters.nullOther().getBytes(UTF_8);
    position = in.matches(0, Quotes.BYTE_ORDER_MARK) ? Quotes.BYTE_ORDER_MARK.length : 0;
  }

  @Override
  public byte @Nullable [][] next() throws IOException {
    in.skip(position);
    position = 0;
    line = nextLine++;
    if (in.at(0) == Lookahead.END) {
      return null;
    }
    values.clear();
    values.add(value());
    while (in.matches(position, separator)) {
      position += separator.length;
      values.add(value());
    }
    rowLength = position;
    position += lineEndAt(position);
    return values.toArray(new byte[0][]);
  }

  /** The latest row as the file has it, without its line end. */
  public byte[] rawRow() {
    return in.copy(0, rowLength);
  }

  public boolean rowIsBlank() {
    return rowLength == 0;
  }

  @Override
  public String place() {
    return "line " + line;
  }

  private byte @Nullable [] value() throws IOException {
    int start = position;
    byte[] value = delimiters.isPlain() ? plainValue() : markedValue();
    boolean text = isText.test(values.size());
    byte[] nothing = text ? nullText : nullOther;
    // MySQL and Hive write \N without escaping its backslash.
    if (Arrays.equals(value, nothing)
        || (!text && value.length == 0)
        || (position - start == nothing.length && in.matches(start, nothing))) {
      return null;
    }
    return quotes.remove(value);
  }

  private byte[] plainValue() throws IOException {
    int start = position;
    int afterQuotes = in.at(start) == Quotes.QUOTE ? endOfQuoted(start) : -1;
    if (afterQuotes >= 0) {
      position = afterQuotes;
      byte[] value = in.copy(start, position);
      for (byte character : value) {
        nextLine += character == '\n' ? 1 : 0;
      }
      return value;
    }
    while (!valueEndsAt(position)) {
      position++;
    }
    return in.copy(start, position);
  }

  /** The position after a whole value in quotes, or -1 if the quote is only its first letter. */
  private int endOfQuoted(int start) throws IOException {
    for (int i = start + 1; in.at(i) != Lookahead.END; i++) {
      if (in.at(i) == Quotes.QUOTE && in.at(++i) != Quotes.QUOTE) {
        return valueEndsAt(i) ? i : -1;
      }
    }
    return -1;
  }

  private byte[] markedValue() throws IOException {
    int enclosure = delimiters.enclosure();
    if (enclosure == Delimiters.NONE || in.at(position) != enclosure) {
      while (!valueEndsAt(position)) {
        takeCharacter();
      }
      return decoded.take();
    }
    position++;
    while (in.at(position) != enclosure || in.at(++position) == enclosure) {
      takeCharacter();
    }
    if (!valueEndsAt(position)) {
      throw new TransferException("A value goes on after its closing " + (char) enclosure + ".");
    }
    return decoded.take();
  }

  private void takeCharacter() throws IOException {
    if (delimiters.escape() != Delimiters.NONE && in.at(position) == delimiters.escape()) {
      position++;
    }
    int character = in.at(position++);
    if (character == Lookahead.END) {
      throw new TransferException("The file ends within a value.");
    }
    nextLine += character == '\n' ? 1 : 0;
    decoded.add((byte) character);
  }

  private boolean valueEndsAt(int index) throws IOException {
    int character = in.at(index);
    if (character == separatorStart) {
      return separator.length == 1 || in.matches(index, separator);
    }
    return character == Lookahead.END
        || character == delimiters.line()
        || (character == '\r' && lineEndAt(index) > 0);
  }

  /** The length of the line end at a position, or 0. As for Hadoop, CR and CRLF count as LF. */
  private int lineEndAt(int index) throws IOException {
    int character = in.at(index);
    if (character == '\r' && delimiters.line() == '\n') {
      return in.at(index + 1) == '\n' ? 2 : 1;
    }
    return character == delimiters.line() ? 1 : 0;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
