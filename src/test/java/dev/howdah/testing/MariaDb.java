package dev.howdah.testing;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;

/** A real MariaDB server on loopback: one for each JVM, started on first use. */
public final class MariaDb extends DatabaseServer {
  private static final Duration START_LIMIT = Duration.ofSeconds(60);
  private static MariaDb shared;

  private MariaDb() throws IOException, InterruptedException {
    super("mysql", Scratch.newFolder("mariadb-"));
    String data = "--datadir=" + home.resolve("data");
    String owner = "--user=" + System.getProperty("user.name");
    awaitSuccess(
        start("install.log", "mariadb-install-db", "--no-defaults", data, owner, "--skip-test-db"),
        "install.log");
    Path init =
        Files.writeString(
            home.resolve("init.sql"),
            "GRANT ALL ON *.* TO '%s'@'127.0.0.1' IDENTIFIED BY '%s' WITH GRANT OPTION;\n"
                .formatted(USER, password));
    Process server =
        start(
            "server.log",
            // Debian keeps the server outside an ordinary user's PATH.
            Files.exists(Path.of("/usr/sbin/mariadbd")) ? "/usr/sbin/mariadbd" : "mariadbd",
            "--no-defaults",
            data,
            owner,
            "--bind-address=127.0.0.1",
            "--port=" + port,
            // Relative to the data folder, since a socket's path must be short.
            "--socket=mariadb.sock",
            "--init-file=" + init,
            "--skip-name-resolve",
            "--character-set-server=utf8mb4",
            "--max-allowed-packet=64M",
            "--innodb-flush-log-at-trx-commit=0");
    Runtime.getRuntime().addShutdownHook(new Thread(server::destroyForcibly));
    awaitConnections(server);
  }

  public static synchronized MariaDb shared() throws IOException, InterruptedException {
    if (shared == null) {
      shared = new MariaDb();
    }
    return shared;
  }

  @Override
  public void createDatabase(String database) throws SQLException {
    try (Connection connection = connect("");
        Statement statement = connection.createStatement()) {
      statement.execute("CREATE OR REPLACE DATABASE `" + database + "`");
    }
  }

  /** Pipes a script, such as a dump, through the command-line client. */
  public void load(String database, InputStream sql) throws IOException, InterruptedException {
    Process client =
        start(
            "client.log",
            "mariadb",
            "--no-defaults",
            "--host=127.0.0.1",
            "--port=" + port,
            "--user=" + USER,
            "--password=" + password,
            "--default-character-set=utf8mb4",
            "--max-allowed-packet=64M",
            database);
    try (OutputStream in = client.getOutputStream()) {
      sql.transferTo(in);
    } finally {
      // The client's own error says more than the broken pipe that it causes.
      awaitSuccess(client, "client.log");
    }
  }

  private Process start(String log, String... command) throws IOException {
    return new ProcessBuilder(command)
        .redirectErrorStream(true)
        .redirectOutput(home.resolve(log).toFile())
        .start();
  }

  private void awaitSuccess(Process process, String log) throws IOException, InterruptedException {
    if (process.waitFor() != 0) {
      throw new IOException(Files.readString(home.resolve(log)));
    }
  }

  private void awaitConnections(Process server) throws IOException, InterruptedException {
    Instant deadline = Instant.now().plus(START_LIMIT);
    while (true) {
      try {
        connect("").close();
        return;
      } catch (SQLException e) {
        if (!server.isAlive() || Instant.now().isAfter(deadline)) {
          throw new IOException(Files.readString(home.resolve("server.log")), e);
        }
        Thread.sleep(100);
      }
    }
  }
}
