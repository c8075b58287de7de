package dev.howdah.transfer.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.transfer.TransferException;
import dev.howdah.transfer.store.Location;
import dev.howdah.transfer.text.Delimiters;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The column names and delimiters of imported text, kept in a hidden file beside it. A merge needs
 * them, and Sqoop keeps them in the class that it generates.
 */
public record TextColumns(List<String> names, Delimiters delimiters) {
  private static final String FILE = ".columns";
  private static final String HEADING = "howdah columns, format 1";

  public static Optional<TextColumns> in(Location folder) throws IOException {
    Location file = folder.child(FILE);
    if (!file.exists()) {
      return Optional.empty();
    }
    List<String> lines = file.read().lines().toList();
    if (lines.size() < 5 || !lines.get(0).equals(HEADING)) {
      throw new TransferException(file + " is damaged, or was written by a later howdah.");
    }
    List<String> values = lines.stream().map(line -> URLDecoder.decode(line, UTF_8)).toList();
    String marks = values.get(1);
    return Optional.of(
        new TextColumns(
            values.subList(4, values.size()),
            new Delimiters(
                marks.charAt(0),
                marks.charAt(1),
                marks.charAt(2),
                false,
                marks.charAt(3),
                values.get(2),
                values.get(3))));
  }

  public void saveIn(Location folder) throws IOException {
    String marks =
        "" + delimiters.field() + delimiters.line() + delimiters.enclosure() + delimiters.escape();
    StringBuilder text = new StringBuilder(HEADING).append('\n');
    Stream.concat(Stream.of(marks, delimiters.nullText(), delimiters.nullOther()), names.stream())
        .forEach(value -> text.append(URLEncoder.encode(value, UTF_8)).append('\n'));
    folder.child(FILE).write(text.toString());
  }
}
