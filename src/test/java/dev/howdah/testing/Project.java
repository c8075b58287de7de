package dev.howdah.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** A user's folder with a model, worked on through the command line and the shared lake. */
public final class Project {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final String name;
  private final Path folder;
  private final List<String> lakeOptions;

  public Project(String name) {
    this(name, List.of("--lake", SharedLake.folder().toString()));
  }

  /** A project whose commands are pointed at a lake by the given options. */
  public Project(String name, List<String> lakeOptions) {
    this(name, Scratch.newFolder(name + "-"), lakeOptions);
  }

  private Project(String name, Path folder, List<String> lakeOptions) {
    this.name = name;
    this.folder = folder;
    this.lakeOptions = lakeOptions;
  }

  /** The same folder, with commands pointed at one of its model's environments. */
  public Project in(String environment) {
    return new Project(name, folder, List.of("--env", environment));
  }

  public String name() {
    return name;
  }

  public Path folder() {
    return folder;
  }

  public Path model() {
    return folder.resolve("model.yaml");
  }

  /** The project's own H2 database, which models call db. */
  public Connection source() throws SQLException {
    return DriverManager.getConnection(sourceUrl());
  }

  private String sourceUrl() {
    return "jdbc:h2:" + folder.resolve("source") + ";DATABASE_TO_LOWER=TRUE";
  }

  public Project sql(String script) throws SQLException {
    try (Connection source = source();
        Statement statement = source.createStatement()) {
      statement.execute(script);
    }
    return this;
  }

  /** Writes a model in UTC with these tables, which come from the H2 database. */
  public Project tables(String tables) throws IOException {
    return tables("UTC", "UTC", tables);
  }

  public Project tables(String businessZone, String sourceZone, String tables) throws IOException {
    Files.writeString(
        model(),
        "name: %s\ntimezone: %s\nsources:\n  db: {url: '%s', timezone: %s}\ntables:\n%s"
            .formatted(name, businessZone, sourceUrl(), sourceZone, tables.indent(2)));
    return this;
  }

  /** Appends the model's exports, which must follow its tables. */
  public Project addExports(String exports) throws IOException {
    Files.writeString(model(), "exports:\n" + exports.indent(2), StandardOpenOption.APPEND);
    return this;
  }

  /** The rows of a query on the H2 database, formatted as {@link #rows} formats the lake's. */
  public List<String> querySource(String sql) throws SQLException {
    try (Connection source = source()) {
      return Rows.of(source, sql, "NULL");
    }
  }

  /** A path below the project's root in the shared lake. */
  public Path resolveInLake(String path) {
    return SharedLake.folder().resolve("files").resolve(name).resolve(path);
  }

  /** Replaces a piece of the model. */
  public Project edit(String from, String to) throws IOException {
    String text = Files.readString(model());
    assertThat(text).contains(from);
    Files.writeString(model(), text.replace(from, to));
    return this;
  }

  public Project sync() {
    command("sync").succeeded();
    return this;
  }

  /** A command that takes the model and a lake. */
  public Outcome command(String command, String... options) {
    return Outcome.of(
        Stream.of(List.of(command, model().toString()), List.of(options), lakeOptions)
            .flatMap(List::stream)
            .toArray(String[]::new));
  }

  public Outcome run(String at, String... options) {
    return command(
        "run", Stream.concat(Stream.of("--at", at), Stream.of(options)).toArray(String[]::new));
  }

  /** A query's rows, each as its values with | between them. */
  public List<String> rows(String sql) throws IOException {
    return parseRows(command("query", sql, "--format", "jsonl").succeeded().out());
  }

  public static List<String> parseRows(String jsonl) throws IOException {
    List<String> rows = new ArrayList<>();
    for (String line : jsonl.split("\n", -1)) {
      if (!line.isEmpty()) {
        StringJoiner row = new StringJoiner("|");
        for (JsonNode value : JSON.readTree(line)) {
          row.add(value.isNull() ? "NULL" : value.asText());
        }
        rows.add(row.toString());
      }
    }
    return rows;
  }
}
