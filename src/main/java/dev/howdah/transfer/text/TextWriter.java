package dev.howdah.transfer.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.transfer.row.ByteBuilder;
import dev.howdah.transfer.row.Field;
import dev.howdah.transfer.row.Kind;
import dev.howdah.transfer.row.RowWriter;
import dev.howdah.transfer.row.Spelling;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;

/** Writes rows as delimited text. */
public final class TextWriter implements RowWriter {
  private static final int FLUSH_SIZE = 1 << 18;

  private final OutputStream out;
  private final Field[] fields;
  private final Delimiters delimiters;
  private final Quotes quotes;
  private final byte[] separator;
  private final byte[] nullText;
  private final ByteBuilder text = new ByteBuilder();

  private final ByteSearch special;

  /** For each field, what stands for NULL, and whether its values need no look at all. */
  private final byte[][] nulls;

  private final boolean[] harmless;
  private long quoted;

  public TextWriter(OutputStream out, List<Field> fields, Delimiters delimiters) {
    this.out = out;
    this.fields = fields.toArray(Field[]::new);
    this.delimiters = delimiters;
    quotes = new Quotes(delimiters);
    separator = delimiters.fieldBytes();
    nullText = delimiters.nullText().getBytes(UTF_8);
    String marks = "" + delimiters.line() + delimiters.enclosure() + delimiters.escape() + "\r";
    special = ByteSearch.of(ArrayUtils.add(marks.getBytes(US_ASCII), separator[0]));
    boolean marksInNumbers = (marks + delimiters.field()).matches("(?s).*[\\w .:+-].*");
    nulls = new byte[fields.size()][];
    harmless = new boolean[fields.size()];
    for (int i = 0; i < fields.size(); i++) {
      Kind kind = fields.get(i).kind();
      enclose(kind == Kind.TEXT ? nullText : delimiters.nullOther().getBytes(UTF_8));
      nulls[i] = text.take();
      harmless[i] =
          kind != Kind.TEXT
              && kind != Kind.BINARY
              && !marksInNumbers
              && !delimiters.alwaysEnclosed();
    }
    quoted = 0;
  }

  @Override
  public void write(byte[][] row) throws IOException {
    for (int i = 0; i < fields.length; i++) {
      if (i > 0) {
        addSeparator();
      }
      if (row[i] == null) {
        text.add(nulls[i]);
      } else if (harmless[i]) {
        text.add(Spelling.of(fields[i], row[i]));
      } else {
        add(fields[i].kind(), Spelling.of(fields[i], row[i]));
      }
    }
    text.add((byte) delimiters.line());
    if (text.size() >= FLUSH_SIZE) {
      text.drainTo(out);
    }
  }

  private void addSeparator() {
    if (separator.length == 1) {
      text.add(separator[0]);
    } else {
      text.add(separator);
    }
  }

  private void add(Kind kind, byte[] value) {
    // A number that equals the text for NULL stays: users choose 0 for NULL on purpose.
    boolean looksNull = kind == Kind.TEXT ? Arrays.equals(value, nullText) : value.length == 0;
    if (!looksNull && !delimiters.alwaysEnclosed() && !holdsSpecial(value)) {
      text.add(value);
    } else if (looksNull || quotes.wouldBeMisread(value)) {
      long before = quoted;
      enclose(Quotes.add(value));
      quoted = before + 1;
    } else {
      enclose(value);
    }
  }

  private boolean holdsSpecial(byte[] value) {
    return special.findsAnyIn(value)
        || (value.length > 0
            && (value[0] == Quotes.QUOTE || value[0] == Quotes.BYTE_ORDER_MARK[0]));
  }

  /** Applies the enclosure and the escape that the user asked for. */
  private void enclose(byte[] value) {
    if (delimiters.isPlain()) {
      text.add(value);
    } else if (delimiters.enclosure() == Delimiters.NONE) {
      for (int i = 0; i < value.length; i++) {
        if (value[i] == delimiters.escape() || quotes.isDelimiterAt(value, i)) {
          text.add((byte) delimiters.escape());
        }
        text.add(value[i]);
      }
    } else {
      encloseIfNeeded(value);
    }
  }

  private void encloseIfNeeded(byte[] value) {
    byte enclosure = (byte) delimiters.enclosure();
    byte escape = (byte) delimiters.escape();
    boolean doubling = escape == Delimiters.NONE;
    boolean enclosed = needsEnclosure(value, doubling);
    if (enclosed) {
      text.add(enclosure);
    }
    for (byte character : value) {
      if (!doubling && (character == escape || character == enclosure)) {
        text.add(escape);
      } else if (enclosed && character == enclosure) {
        text.add(enclosure);
      }
      text.add(character);
    }
    if (enclosed) {
      text.add(enclosure);
      quoted += doubling && ArrayUtils.contains(value, enclosure) ? 1 : 0;
    }
  }

  private boolean needsEnclosure(byte[] value, boolean doubling) {
    return delimiters.alwaysEnclosed()
        || quotes.holdsDelimiter(value)
        || (doubling && value.length > 0 && value[0] == (byte) delimiters.enclosure());
  }

  @Override
  public long quotedValues() {
    return quoted;
  }

  @Override
  public void close() throws IOException {
    try (out) {
      text.drainTo(out);
    }
  }
}
