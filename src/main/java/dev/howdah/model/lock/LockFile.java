package dev.howdah.model.lock;

import static dev.howdah.model.yaml.Shape.key;
import static java.util.stream.Collectors.joining;

import dev.howdah.model.ModelException;
import dev.howdah.model.Names;
import dev.howdah.model.Problem;
import dev.howdah.model.Problems;
import dev.howdah.model.RelationName;
import dev.howdah.model.TextMatch;
import dev.howdah.model.yaml.Fields;
import dev.howdah.model.yaml.Shape;
import dev.howdah.model.yaml.Text;
import dev.howdah.model.yaml.Value;
import dev.howdah.model.yaml.YamlFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Reads and writes schema.lock.yaml. */
public final class LockFile {
  public static final int FORMAT = 1;
  private static final String IGNORES_CASE = "case";
  private static final String IGNORES_SPACES = "trailing_spaces";
  private static final Pattern PLAIN = Pattern.compile("[A-Za-z][A-Za-z0-9_.]*");

  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\x{feff}\\x{fffe}\\x{ffff}]");

  private static final Shape.Mapping COLUMN =
      Shape.mapping(
          key("name", "The source's name for it"),
          key("as", "The lake's name, where that differs"),
          key("type", "The source's type"),
          key("ignores", Shape.VALUES, "What the source's comparisons ignore"),
          key("added", "The source gained it later"),
          key("dropped", "The source no longer has it"));
  private static final Shape.Mapping TABLE =
      Shape.mapping(
          key("origin", "What the model named when these columns were read"),
          key("source_schema", "The schema, outside the search path"),
          key("source_name", "The source's spelling of the table's name"),
          key("primary_key", Shape.VALUES, "The source's key"),
          key("columns", new Shape.Items(COLUMN), "In the lake's order"));
  private static final Shape.Mapping ROOT =
      Shape.mapping(
          key("format", "This file's version"),
          key("tables", new Shape.Named(TABLE), "By their names in the lake"));

  private LockFile() {}

  public static Path beside(Path model) {
    return model.resolveSibling("schema.lock.yaml");
  }

  /** An absent file is an empty lock. */
  public static SchemaLock read(Path file) throws ModelException {
    if (!Files.exists(file)) {
      return SchemaLock.EMPTY;
    }
    Problems problems = new Problems();
    Fields root = YamlFile.read(file, "the lock file", problems).fields(ROOT);
    Optional<Text> format = root.require("format", "1").flatMap(Value::text);
    if (format.isPresent() && !format.get().value().equals(String.valueOf(FORMAT))) {
      throw new ModelException(
          List.of(
              new Problem(
                  format.get().at(),
                  "this howdah reads format " + FORMAT + ", not " + format.get().value(),
                  "Upgrade howdah.")));
    }
    SortedMap<String, LockedTable> tables = new TreeMap<>();
    root.entries("tables").forEach(table -> tables.put(table.key().value(), table(table)));
    problems.throwIfAny();
    return new SchemaLock(tables);
  }

  private static LockedTable table(Value table) {
    Fields fields = table.fields(TABLE);
    Optional<String> schema = fields.text("source_schema").map(Text::value);
    return new LockedTable(
        required(fields, "origin"),
        fields.text("source_name").map(name -> new RelationName(schema, name.value())),
        fields.texts("primary_key").stream().map(Text::value).toList(),
        fields.get("columns").stream()
            .flatMap(list -> list.items().stream())
            .map(LockFile::column)
            .toList());
  }

  private static LockedColumn column(Value column) {
    Fields fields = column.fields(COLUMN);
    String name = required(fields, "name");
    List<String> ignores = fields.texts("ignores").stream().map(Text::value).toList();
    return new LockedColumn(
        name,
        Names.clean(fields.text("as").map(Text::value).orElse(name)),
        required(fields, "type"),
        new TextMatch(ignores.contains(IGNORES_CASE), ignores.contains(IGNORES_SPACES)),
        isTrue(fields, "added"),
        isTrue(fields, "dropped"));
  }

  private static boolean isTrue(Fields fields, String key) {
    return fields.text(key).filter(text -> text.value().equals("true")).isPresent();
  }

  private static String required(Fields fields, String key) {
    return fields.require(key, "VALUE").flatMap(Value::text).map(Text::value).orElse("");
  }

  /** Replaces the file in one step, and leaves it alone if it is already up to date. */
  public static void write(Path file, SchemaLock lock) throws IOException {
    String text = format(lock);
    if (!Files.exists(file) || !Files.readString(file).equals(text)) {
      Path draft = Files.writeString(file.resolveSibling("." + file.getFileName() + ".new"), text);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  private static String format(SchemaLock lock) {
    StringBuilder text =
        new StringBuilder(
            "# Written by 'howdah sync'. Keep it in version control with the model.\n");
    text.append("format: ").append(FORMAT).append("\ntables:\n");
    lock.tables()
        .forEach(
            (name, table) -> {
              text.append("  ")
                  .append(name)
                  .append(":\n    origin: ")
                  .append(scalar(table.origin()))
                  .append('\n');
              table.sourceName().ifPresent(source -> text.append(format(source)));
              text.append("    primary_key: ")
                  .append(list(table.primaryKey()))
                  .append("\n    columns:\n");
              table
                  .columns()
                  .forEach(column -> text.append("      - ").append(format(column)).append('\n'));
            });
    return text.toString();
  }

  private static String format(RelationName source) {
    return source.schema().map(schema -> "    source_schema: " + scalar(schema) + "\n").orElse("")
        + "    source_name: "
        + scalar(source.name())
        + "\n";
  }

  private static String format(LockedColumn column) {
    StringJoiner fields = new StringJoiner(", ", "{", "}").add("name: " + scalar(column.name()));
    if (!column.lakeName().equals(column.name())) {
      fields.add("as: " + scalar(column.lakeName()));
    }
    fields.add("type: " + scalar(column.type()));
    List<String> ignores = new ArrayList<>();
    if (column.match().ignoresCase()) {
      ignores.add(IGNORES_CASE);
    }
    if (column.match().ignoresTrailingSpaces()) {
      ignores.add(IGNORES_SPACES);
    }
    if (!ignores.isEmpty()) {
      fields.add("ignores: " + list(ignores));
    }
    if (column.added()) {
      fields.add("added: true");
    }
    return (column.dropped() ? fields.add("dropped: true") : fields).toString();
  }

  /** Texts as a one-line YAML list. */
  public static String list(List<String> texts) {
    return texts.stream().map(LockFile::scalar).collect(joining(", ", "[", "]"));
  }

  /** A text as a YAML value that is safe inside braces. */
  public static String scalar(String text) {
    return PLAIN.matcher(text).matches() && !text.equalsIgnoreCase("null")
        ? text
        : '"'
            + UNPRINTABLE
                .matcher(text.replace("\\", "\\\\").replace("\"", "\\\""))
                .replaceAll(match -> "\\\\u%04x".formatted((int) match.group().charAt(0)))
            + '"';
  }
}
