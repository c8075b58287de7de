package dev.howdah.transfer;

import dev.howdah.testing.Rows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A test with an empty H2 database, and a session that logs in to it. */
public abstract class H2Source {
  protected static final String PASSWORD = "s3cret";

  @TempDir protected Path folder;
  protected Session session;
  protected String url;
  private Connection h2;

  @BeforeEach
  void createSource() throws SQLException, IOException {
    url = "jdbc:h2:mem:" + UUID.randomUUID();
    h2 = DriverManager.getConnection(url, "etl", PASSWORD);
    Files.writeString(folder.resolve("pass word"), PASSWORD + "\n");
    session =
        new Session(folder, "--connect", url, "--username", "etl", "--password-file", "pass word");
  }

  @AfterEach
  void dropSource() throws SQLException {
    h2.close();
  }

  protected void sql(String script) throws SQLException {
    try (Statement statement = h2.createStatement()) {
      statement.execute(script);
    }
  }

  protected List<String> rows(String query) throws SQLException {
    return Rows.of(h2, query);
  }
}
