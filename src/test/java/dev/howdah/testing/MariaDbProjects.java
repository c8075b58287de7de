package dev.howdah.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;

/** Projects whose source is a new database on the shared MariaDB server. */
public final class MariaDbProjects {
  private MariaDbProjects() {}

  /** Loads the script into a database of the project's name, and lets init propose the model. */
  public static Project init(Project project, String database, InputStream script)
      throws Exception {
    MariaDb server = MariaDb.shared();
    server.createDatabase(database);
    try (script) {
      server.load(database, script);
    }
    Outcome.of(
            "init",
            "--connect",
            server.url(database),
            "--username",
            server.user(),
            "--password-file",
            server.passwordFile().toString(),
            "--out",
            project.model().toString())
        .succeeded();
    return project;
  }

  /** Replaces the proposed tables. */
  public static Project tables(Project project, String tables) throws IOException {
    String model = Files.readString(project.model());
    Files.writeString(
        project.model(),
        model.substring(0, model.indexOf("\ntables:")) + "\ntables:\n" + tables.indent(2));
    return project;
  }

  public static void sql(String database, String script) throws Exception {
    MariaDb.shared().load(database, new ByteArrayInputStream(script.getBytes(UTF_8)));
  }
}
