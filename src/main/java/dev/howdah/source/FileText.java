package dev.howdah.source;

import dev.howdah.model.Location;
import dev.howdah.model.Origin;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/** A file's characters, in the encoding of its byte-order mark or else of the model. */
record FileText(Origin.File file) {
  /** The landed rows are held in memory, and take about as much room as the file. */
  private static final int MOST_MEGABYTES = 250;

  private static final int HEAD_CHARACTERS = 1 << 20;

  BufferedReader open() throws IOException {
    return open(CodingErrorAction.REPORT);
  }

  private BufferedReader open(CodingErrorAction onBadBytes) throws IOException {
    BOMInputStream bytes =
        BOMInputStream.builder()
            .setPath(file.path())
            .setByteOrderMarks(
                ByteOrderMark.UTF_8,
                ByteOrderMark.UTF_16LE,
                ByteOrderMark.UTF_16BE,
                ByteOrderMark.UTF_32LE,
                ByteOrderMark.UTF_32BE)
            .get();
    Charset charset = bytes.hasBOM() ? Charset.forName(bytes.getBOMCharsetName()) : file.encoding();
    return new BufferedReader(
        new InputStreamReader(
            bytes,
            charset.newDecoder().onMalformedInput(onBadBytes).onUnmappableCharacter(onBadBytes)));
  }

  /** Enough of the start to show the layout. */
  String head() throws SourceException {
    try (BufferedReader reader = open()) {
      if (Files.size(file.path()) > MOST_MEGABYTES * 1_000_000L) {
        throw new SourceException(
            "%s is larger than %d MB; split it, or load it from a database."
                .formatted(file.path(), MOST_MEGABYTES));
      }
      char[] characters = new char[(int) Math.min(HEAD_CHARACTERS, Files.size(file.path()))];
      String head = new String(characters, 0, IOUtils.read(reader, characters));
      if (head.indexOf('\0') >= 0) {
        throw new CharacterCodingException();
      }
      return head;
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  SourceException unreadable(IOException cause) {
    if (cause instanceof CharacterCodingException) {
      return notText();
    }
    return new SourceException(
        cause instanceof NoSuchFileException
            ? "the file " + file.path() + " does not exist."
            : file.path() + " is not a readable file.",
        cause);
  }

  /** Reads the file again, since a decoder fails ahead of the line that is being parsed. */
  SourceException notText() {
    try (BufferedReader reader = open(CodingErrorAction.REPLACE)) {
      long soundLines =
          reader
              .lines()
              .takeWhile(line -> line.indexOf('\ufffd') < 0 && line.indexOf('\0') < 0)
              .count();
      return new SourceException(
          ("%s is not %s text; give the table an 'encoding', such as windows-1252,"
                  + " or save the file as CSV in UTF-8.")
              .formatted(new Location(file.path(), (int) soundLines + 1), file.encoding()));
    } catch (IOException e) {
      return unreadable(e);
    }
  }
}
