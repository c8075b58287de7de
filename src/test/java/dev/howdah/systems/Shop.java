package dev.howdah.systems;

import dev.howdah.sqoop.Shell;
import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** A small model, to which a test adds the keys that it is about. */
final class Shop {
  private static final String PROD =
      """
      environments:
        prod:
          oozie: http://oozie.example.com:11000/oozie
          name_node: hdfs://nn:8020
          resource_manager: rm:8032
          hive: jdbc:hive2://hive.example.com:10000
          root: /data/shop
          sources: {db: {password_file: /user/etl/db.password}}
      """;

  private final Project project = new Project("shop");

  Shop() throws IOException, SQLException {
    project
        .sql("CREATE TABLE t (id INT PRIMARY KEY, name VARCHAR(9))")
        .tables(
            """
            sales: {kind: copy, from: db.t}
            staff: {kind: scd1, from: db.t, merge: append}
            """)
        .sync();
  }

  Project project() {
    return project;
  }

  /** Adds a log table, whose files land in logs/. */
  Shop withClicks() throws IOException {
    add(
        """
          clicks:
            kind: log
            path: logs/
            pattern: combined
            event_time: {column: time, format: "dd/MMM/yyyy:HH:mm:ss Z"}
        """);
    project.sync();
    return this;
  }

  Shop add(String yaml) throws IOException {
    Files.writeString(project.model(), yaml, StandardOpenOption.APPEND);
    return this;
  }

  Shop prod(String keys) throws IOException {
    return add(PROD + keys.indent(4));
  }

  /** Returns the folder systems/. */
  Path generate(String... options) {
    Path out = project.folder().resolve("generated files");
    Stream<String> command = Stream.of("generate", project.model().toString(), "--out=" + out);
    Outcome.of(Stream.concat(command, Stream.of(options)).toArray(String[]::new)).succeeded();
    return out.resolve("systems");
  }

  /** Writes a script, which {@link #shell} finds by its name before any real program. */
  Path program(String name, String body) throws IOException {
    Path file = Files.createDirectories(project.folder().resolve("bin")).resolve(name);
    Files.writeString(file, "#!/bin/sh\n" + body);
    return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
  }

  Shell shell(Map<String, String> variables) {
    Map<String, String> all = new HashMap<>(variables);
    all.put("PATH", project.folder().resolve("bin") + ":" + System.getenv("PATH"));
    return new Shell(project.folder(), project.folder(), all);
  }

  /** The class path that a pom in src/it describes. */
  String classPath(String pom) throws IOException, InterruptedException {
    Path file = Path.of("src/it", pom, "pom.xml").toAbsolutePath();
    shell(Map.of("POM", file.toString()))
        .run("mvn --batch-mode --quiet --file \"$POM\" compile >&2")
        .succeeded();
    return Files.readString(Path.of("target", pom, "classpath.txt")).strip();
  }

  static String yaml(Object text) {
    return "'" + text.toString().replace("'", "''") + "'";
  }
}
