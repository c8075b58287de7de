package dev.howdah.sqoop;

import dev.howdah.testing.MariaDb;
import dev.howdah.testing.Outcome;
import dev.howdah.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One Sqoop with a working folder and a home of its own. Its lines may use $URL, $LOGIN, $DB (the
 * flags for both), $DB_USER, $PASSWORD and $PASSWORD_FILE.
 */
public final class Side {
  private final Shell shell;
  private final String program;
  private final Database database;

  public Side(Sqoop sqoop, Database database, String label)
      throws IOException, InterruptedException {
    this.database = database;
    Path root = Scratch.newFolder("sqoop-" + label + "-");
    Path tmp = Files.createDirectory(root.resolve("tmp"));
    program = Shell.quoted(sqoop.command(Files.createDirectory(root.resolve("home")), tmp));
    MariaDb server = database.server();
    String url = server.url(database.name());
    String password = Files.readString(server.passwordFile());
    String login = "--username " + server.user() + " --password " + password;
    shell =
        new Shell(
            Files.createDirectory(root.resolve("work")),
            root,
            new HashMap<>(
                Map.of(
                    "URL",
                    url,
                    "LOGIN",
                    login,
                    "DB",
                    "--connect " + url + " " + login,
                    "DB_USER",
                    server.user(),
                    "PASSWORD",
                    password,
                    "PASSWORD_FILE",
                    server.passwordFile().toString(),
                    "LC_ALL",
                    "C.UTF-8")));
  }

  public Side with(String variable, String value) {
    shell.variables().put(variable, value);
    return this;
  }

  public Path folder() {
    return shell.folder();
  }

  public Database database() {
    return database;
  }

  public Outcome sqoop(String arguments) throws IOException, InterruptedException {
    return shell.run(program + " " + arguments);
  }

  /** Runs on a terminal, at which the password is typed. */
  Outcome sqoopWithPrompt(String arguments) throws IOException, InterruptedException {
    String line = Shell.quoted(List.of(program + " " + arguments));
    return shell.run("SHELL=$BASH script -qec " + line + " /dev/null <<<\"$PASSWORD\" >&2");
  }

  void shell(String line) throws IOException, InterruptedException {
    shell.run(line).succeeded();
  }
}
