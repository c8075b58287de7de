package dev.howdah.local;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.util.List;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.mapreduce.util.ConfigUtil;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.oozie.service.ConfigurationService;

/** The JVM-wide settings that keep the engines inside the lake's folder. */
final class JvmSettings {
  static final String HADOOP_SITE = "dev/howdah/local/hadoop-site.xml";

  private static boolean readyForEngines;

  private JvmSettings() {}

  /** Makes a folder this JVM's lake. Quick, and starts nothing. */
  static synchronized void bindTo(LakeFolder folder) throws IOException {
    if (System.getProperty(LakeFolder.PROPERTY) != null) {
      LakeFolder bound = LakeFolder.current();
      if (!bound.equals(folder)) {
        throw new IOException("This process already serves the lake at " + bound.root() + ".");
      }
      return;
    }
    folder.prepare();
    System.setProperty(LakeFolder.PROPERTY, folder.root().toString());
    // Snappy, Zstandard and Oozie write here.
    System.setProperty("java.io.tmpdir", folder.tmp().toString());
    EngineLog.open();
  }

  /** What every engine needs before it starts. */
  static synchronized void prepareForEngines() throws IllegalAccessException {
    if (readyForEngines) {
      return;
    }
    EngineLog.captureConsole();

    // With a home, Derby's URL needs no path, in which a semicolon would be syntax.
    LakeFolder folder = LakeFolder.current();
    System.setProperty("derby.system.home", folder.root().toString());
    System.setProperty("derby.stream.error.file", folder.logs().resolve("derby.log").toString());

    // The last default resource wins, so those that Hadoop adds on first use must come first.
    ConfigUtil.loadResources();
    HdfsConfiguration.init();
    var unused = new YarnConfiguration();
    Configuration.addDefaultResource(HADOOP_SITE);
    forgetServerDefaults();

    // Loading this class stops every Hadoop configuration from reading system properties, and
    // ours find the lake through one.
    MethodHandles.lookup().ensureInitialized(ConfigurationService.class);
    Configuration.setRestrictSystemPropertiesDefault(false);
    readyForEngines = true;
  }

  /**
   * Hive and Tez copy every setting several times for each vertex, which is a third of a small
   * job's time. These thousand are for servers that a local lake does not have.
   */
  private static void forgetServerDefaults() throws IllegalAccessException {
    List<?> defaults =
        (List<?>) FieldUtils.readStaticField(Configuration.class, "defaultResources", true);
    defaults.removeAll(List.of("hdfs-default.xml", "yarn-default.xml"));
  }
}
