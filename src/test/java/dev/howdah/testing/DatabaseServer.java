package dev.howdah.testing;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.UUID;

/** A real database server on a free port of loopback, with one superuser. */
public abstract sealed class DatabaseServer permits MariaDb, Postgres {
  static final String USER = "howdah";

  final Path home;
  final String password = UUID.randomUUID().toString();
  final int port;
  private final String scheme;

  DatabaseServer(String scheme, Path home) throws IOException {
    this.scheme = scheme;
    this.home = home;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      port = free.getLocalPort();
    }
    Files.writeString(passwordFile(), password);
  }

  /** Creates an empty database, in place of any with that name. */
  public abstract void createDatabase(String database) throws SQLException;

  public final String url(String database) {
    return "jdbc:" + scheme + "://127.0.0.1:" + port + "/" + database;
  }

  public final String user() {
    return USER;
  }

  public final Path passwordFile() {
    return home.resolve("password");
  }

  /** PostgreSQL's driver puts the session in the JVM's zone. */
  public final Connection connect(String database) throws SQLException {
    return DriverManager.getConnection(url(database), USER, password);
  }
}
