package dev.howdah.local;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.Properties;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.conf.MetastoreConf;
import org.apache.hadoop.hive.ql.exec.tez.TezSessionPoolManager;
import org.apache.hive.jdbc.HiveConnection;

/** This JVM's Hive. */
final class EmbeddedHive {
  private static final Startup HIVE = new Startup("Hive", EmbeddedHive::startHive);
  private static final Startup TEZ = new Startup("Tez", EmbeddedHive::startTez);

  private EmbeddedHive() {}

  static void warmUp() {
    HIVE.begin();
    TEZ.begin();
  }

  static Connection connect() throws SQLException {
    return connect(Map.of());
  }

  /** A new session in which the given variables are set. */
  static Connection connect(Map<String, String> hivevars) throws SQLException {
    warmUp();
    try {
      HIVE.await();
      TEZ.await();
    } catch (IOException e) {
      throw new SQLException(e.getMessage(), e);
    }
    return newSession(hivevars);
  }

  private static Connection newSession(Map<String, String> hivevars) throws SQLException {
    Properties properties = new Properties();
    hivevars.forEach((name, value) -> properties.setProperty("hivevar:" + name, value));
    // Given the bare jdbc:hive2://, the driver ignores the properties.
    return new HiveConnection("jdbc:hive2:///default", properties);
  }

  private static void startHive() throws IOException, SQLException {
    Metastore.createIfMissing(LakeFolder.current());
    useOurSite();
    newSession(Map.of()).close();
  }

  private static void startTez() throws Exception {
    useOurSite();
    HiveConf conf = new HiveConf();
    TezSessionPoolManager pool = TezSessionPoolManager.getInstance();
    pool.setupPool(conf);
    pool.startPool(conf, null);
  }

  private static void useOurSite() {
    var site = EmbeddedHive.class.getResource("hive-site.xml");
    HiveConf.setHiveSiteLocation(site);
    MetastoreConf.setHiveSiteLocation(site);
  }
}
