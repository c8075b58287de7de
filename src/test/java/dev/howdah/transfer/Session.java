package dev.howdah.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.local.LakeForImports;
import dev.howdah.testing.Outcome;
import dev.howdah.transfer.format.DataFile;
import dev.howdah.transfer.format.Layout;
import dev.howdah.transfer.format.TypedReader;
import dev.howdah.transfer.row.Kind;
import dev.howdah.transfer.store.LocalLocation;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Runs Sqoop command lines in this JVM, in one folder and with one login. */
public record Session(Path folder, List<String> login) {
  private static final Pattern WORD = Pattern.compile("\\{([^}]*)}|\\S+");

  public Session(Path folder, String... login) {
    this(folder, List.of(login));
  }

  /** Braces keep words together, and DB stands for the login. Returns what it printed and said. */
  public Outcome run(String line) throws IOException, InterruptedException {
    List<String> words = new ArrayList<>();
    WORD.matcher(line)
        .results()
        .map(word -> word.group(1) == null ? word.group() : word.group(1))
        .forEach(word -> words.addAll(word.equals("DB") ? login : List.of(word)));
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Sqoop.run(
        words,
        new Host(
            folder,
            List.of(),
            Map.of(),
            folder.resolve("jobs"),
            name -> Files.readString(folder.resolve(name)),
            new Streams(new PrintWriter(out), new PrintWriter(err)),
            LakeForImports::open,
            Host.Drivers.NONE));
    return new Outcome(0, out.toString(), err.toString());
  }

  /** The lines of a folder's text files. */
  public List<String> lines(String name) throws IOException {
    List<String> lines = new ArrayList<>();
    for (DataFile file : DataFile.in(new LocalLocation(folder.resolve(name)))) {
      lines.addAll(file.location().read().lines().toList());
    }
    return lines;
  }

  /** The rows of a folder's Avro or Parquet files, as {@code name=value} pairs. */
  public List<String> records(String name) throws IOException {
    List<String> records = new ArrayList<>();
    for (DataFile file : DataFile.in(new LocalLocation(folder.resolve(name)))) {
      try (TypedReader reader = file.openTyped()) {
        for (byte[][] row = reader.next(); row != null; row = reader.next()) {
          records.add(text(reader.layout(), row));
        }
      }
    }
    return records;
  }

  private static String text(Layout layout, byte[][] row) {
    StringJoiner text = new StringJoiner(" ");
    for (int i = 0; i < row.length; i++) {
      String value = "null";
      if (row[i] != null) {
        boolean binary = layout.fields().get(i).kind() == Kind.BINARY;
        value = binary ? HexFormat.of().formatHex(row[i]) : new String(row[i], UTF_8);
      }
      text.add(layout.names().get(i) + "=" + value);
    }
    return text.toString();
  }

  public void write(String name, String text) throws IOException {
    new LocalLocation(folder.resolve(name)).write(text);
  }

  private record Streams(PrintWriter out, PrintWriter err) implements Host.Terminal {}
}
