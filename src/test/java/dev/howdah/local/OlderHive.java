package dev.howdah.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.util.Map;
import java.util.Properties;
import org.apache.commons.io.IOUtils;

/** An older Hive on MapReduce, under a class loader of its own, over this JVM's lake. */
final class OlderHive {
  /** System properties: the {@link OlderRelease}, and the settings that end its URL. */
  static final String RELEASE = "older.hive.release";

  static final String SESSION_SETTINGS = "older.hive.settings";

  private static ClassLoader loader;

  private OlderHive() {}

  interface Work<T> {
    T doIn(Connection session) throws Exception;
  }

  static synchronized <T> T inSession(Map<String, String> hivevars, Work<T> work) throws Exception {
    if (loader == null) {
      // Our classes are there for the lake's file system.
      loader =
          OlderRelease.valueOf(System.getProperty(RELEASE))
              .loader(settingsFolder(), Path.of("target/classes"));
    }
    Properties properties = new Properties();
    hivevars.forEach((name, value) -> properties.setProperty("hivevar:" + name, value));
    String url = "jdbc:hive2:///default?" + System.getProperty(SESSION_SETTINGS);
    ClassLoader ours = Thread.currentThread().getContextClassLoader();
    Thread.currentThread().setContextClassLoader(loader);
    try (Connection session = driver().connect(url, properties)) {
      return work.doIn(session);
    } finally {
      Thread.currentThread().setContextClassLoader(ours);
    }
  }

  private static Driver driver() throws ReflectiveOperationException {
    return loader
        .loadClass("org.apache.hive.jdbc.HiveDriver")
        .asSubclass(Driver.class)
        .getConstructor()
        .newInstance();
  }

  private static Path settingsFolder() throws IOException {
    Path folder = Files.createDirectories(LakeFolder.current().tmp().resolve("older-hive"));
    String hadoop = IOUtils.resourceToString("/" + JvmSettings.HADOOP_SITE, UTF_8);
    Files.writeString(folder.resolve("core-site.xml"), hadoop);
    Files.writeString(folder.resolve("mapred-site.xml"), hadoop);
    Files.copy(Path.of("src/it/older-hive/hive-site.xml"), folder.resolve("hive-site.xml"));
    return folder;
  }
}
