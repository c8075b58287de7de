package testcluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hive.service.server.HiveServer2;

/** HiveServer2 with a metastore in memory. */
public final class HiveServer {
  private HiveServer() {}

  public static void main(String[] args) throws IOException, SQLException {
    HiveConf conf = new HiveConf();
    createMetastore(conf.get("javax.jdo.option.ConnectionURL"));
    HiveServer2 server = new HiveServer2();
    server.init(conf);
    server.start();
    new File("hive.ready").createNewFile();
  }

  private static void createMetastore(String url) throws IOException, SQLException {
    try (InputStream schema = HiveServer.class.getResourceAsStream("/hive-schema-4.0.0.derby.sql");
        Connection derby = DriverManager.getConnection(url + ";create=true");
        Statement statement = derby.createStatement()) {
      String script = new String(schema.readAllBytes(), UTF_8).replaceAll("(?m)--.*$", "");
      for (String sql : script.strip().split(";")) {
        statement.execute(sql);
      }
    }
  }
}
