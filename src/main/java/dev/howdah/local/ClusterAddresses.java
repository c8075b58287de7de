package dev.howdah.local;

import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;

/** Points a hand-written application's file systems at the local lake. */
public final class ClusterAddresses {
  private static final Pattern FILE_SYSTEM =
      Pattern.compile("(?i)\\b(?:hdfs|s?webhdfs|viewfs|maprfs)://(?:\\$\\{[^}]*}|[\\w.:@-])*");

  private ClusterAddresses() {}

  public static String inLake(String text) {
    return FILE_SYSTEM.matcher(text).replaceAll(LocalLake.NAME_NODE);
  }

  /** Only a hand-written application's files are links. In a generated one, an address is meant. */
  static String inLake(String text, Path file) throws IOException {
    return new LakeFileSystem(LakeFolder.current()).isLink(file) ? inLake(text) : text;
  }
}
