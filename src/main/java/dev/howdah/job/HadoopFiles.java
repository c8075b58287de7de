package dev.howdah.job;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The user's Hadoop configuration. */
public final class HadoopFiles {
  private HadoopFiles() {}

  /** The files in HADOOP_CONF_DIR, or none if that is not set. */
  public static List<Path> ofUser() {
    String folder = System.getenv().getOrDefault("HADOOP_CONF_DIR", "");
    return Stream.of("core-site.xml", "hdfs-site.xml", "yarn-site.xml")
        .map(name -> Path.of(folder, name))
        .filter(file -> !folder.isEmpty() && Files.exists(file))
        .toList();
  }
}
