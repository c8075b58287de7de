package dev.howdah.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** A real PostgreSQL server on loopback: one for each JVM, started on first use. */
public final class Postgres extends DatabaseServer {
  private static final Path RELEASES = Path.of("/usr/lib/postgresql");
  // PostgreSQL refuses to run as root.
  private static final boolean ROOT = System.getProperty("user.name").equals("root");
  private static Postgres shared;

  private final Path programs = newestPrograms();

  private Postgres() throws IOException, InterruptedException {
    // Not under target/, which the server's user may be unable to reach.
    super("postgresql", Files.createTempDirectory(Path.of("/tmp"), "howdah-postgres-"));
    if (ROOT) {
      for (Path own : List.of(home, passwordFile())) {
        Files.setOwner(
            own,
            own.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("postgres"));
      }
    }
    run(
        "initdb",
        "--username=" + USER,
        "--pwfile=" + passwordFile(),
        "--auth=scram-sha-256",
        "--encoding=UTF8",
        "--locale=C.UTF-8",
        "--no-sync");
    Files.writeString(
        home.resolve("data/postgresql.conf"),
        """
        listen_addresses = '127.0.0.1'
        port = %d
        unix_socket_directories = ''
        timezone = 'America/New_York'
        fsync = off
        """
            .formatted(port),
        StandardOpenOption.APPEND);
    Runtime.getRuntime().addShutdownHook(new Thread(this::stop));
    run("pg_ctl", "start", "--wait", "--log=server.log");
  }

  public static synchronized Postgres shared() throws IOException, InterruptedException {
    if (shared == null) {
      shared = new Postgres();
    }
    return shared;
  }

  @Override
  public void createDatabase(String database) throws SQLException {
    sql("postgres", "DROP DATABASE IF EXISTS \"" + database + "\" WITH (FORCE)");
    sql("postgres", "CREATE DATABASE \"" + database + "\"");
  }

  /** Executes one or more statements. */
  public void sql(String database, String script) throws SQLException {
    try (Connection connection = connect(database);
        Statement statement = connection.createStatement()) {
      statement.setEscapeProcessing(false);
      statement.execute(script);
    }
  }

  private static Path newestPrograms() throws IOException {
    try (Stream<Path> releases = Files.list(RELEASES)) {
      return releases
          .filter(release -> Files.exists(release.resolve("bin/initdb")))
          .max(Comparator.comparing(release -> Double.valueOf(release.getFileName().toString())))
          .orElseThrow(() -> new IOException("Install Debian's package postgresql."))
          .resolve("bin");
    }
  }

  private void run(String program, String... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    if (ROOT) {
      command.addAll(List.of("setpriv", "--reuid=postgres", "--regid=postgres", "--init-groups"));
    }
    command.add(programs.resolve(program).toString());
    command.addAll(List.of(arguments));
    command.add("--pgdata=data");
    Process process =
        new ProcessBuilder(command).directory(home.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(program + " failed in " + home + ": " + output);
    }
  }

  private void stop() {
    try {
      run("pg_ctl", "stop", "--wait", "--mode=immediate");
      PathUtils.deleteDirectory(home);
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
