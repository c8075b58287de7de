package dev.howdah.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.apache.commons.io.IOUtils;

/** Creates Hive's Derby database, whole or not at all. */
final class Metastore {
  /** Hive's own script, which the build unpacks. */
  private static final String SCHEMA = "/dev/howdah/local/hive-schema-4.0.0.derby.sql";

  private static final String SHUT_DOWN_CLEANLY = "08006";

  private Metastore() {}

  static void createIfMissing(LakeFolder folder) throws IOException, SQLException {
    if (Files.exists(folder.metastore())) {
      return;
    }
    Path unfinished = folder.tmp().resolve("metastore");
    String url = "jdbc:derby:" + folder.root().relativize(unfinished);
    try (Connection derby = DriverManager.getConnection(url + ";create=true");
        Statement statement = derby.createStatement()) {
      derby.setAutoCommit(false);
      for (String sql : SqlScript.split(IOUtils.resourceToString(SCHEMA, UTF_8))) {
        statement.execute(sql);
      }
      derby.commit();
    }
    shutDown(url);
    Files.move(unfinished, folder.metastore(), ATOMIC_MOVE);
  }

  private static void shutDown(String url) throws SQLException {
    try {
      DriverManager.getConnection(url + ";shutdown=true").close();
    } catch (SQLException e) {
      // Derby reports success by an exception too.
      if (!SHUT_DOWN_CLEANLY.equals(e.getSQLState())) {
        throw e;
      }
    }
  }
}
