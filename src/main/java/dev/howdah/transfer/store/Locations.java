package dev.howdah.transfer.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.GlobPattern;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/** Finds what a path on a command line means. Hadoop starts only when one needs it. */
public final class Locations {
  private static final Pattern LOCAL_URI = Pattern.compile("file:(?://[^/]*(?=/))?(.*)");
  private static final Pattern URI_WITH_SCHEME = Pattern.compile("[a-zA-Z][\\w+.-]*:/.*");

  private final Path workingFolder;
  private final List<Path> configurationFiles;
  private final Map<String, String> settings;
  private @Nullable Configuration hadoop;

  public Locations(
      Path workingFolder, List<Path> configurationFiles, Map<String, String> settings) {
    this.workingFolder = workingFolder;
    this.configurationFiles = List.copyOf(configurationFiles);
    this.settings = Map.copyOf(settings);
  }

  public Location resolve(String name) throws IOException {
    Matcher local = LOCAL_URI.matcher(name);
    if (local.matches()) {
      return new LocalLocation(workingFolder.resolve(local.group(1)));
    }
    if (!URI_WITH_SCHEME.matcher(name).matches() && isLocalByDefault()) {
      return new LocalLocation(workingFolder.resolve(name));
    }
    var path = new org.apache.hadoop.fs.Path(name);
    return new HadoopLocation(path.getFileSystem(hadoop()), path);
  }

  /** A path on this machine, whatever the default file system. */
  public Path local(String name) {
    return workingFolder.resolve(name);
  }

  /** What a path with wildcards names, or the path itself if it exists. */
  public List<Location> matching(String pattern) throws IOException {
    return matching(resolve(pattern));
  }

  private static List<Location> matching(Location pattern) throws IOException {
    if (pattern.exists()) {
      return List.of(pattern);
    }
    GlobPattern name = new GlobPattern(pattern.name());
    List<Location> found = new ArrayList<>();
    for (Location parent : matching(pattern.parent().orElseThrow())) {
      if (parent.isFolder()) {
        parent.list().stream()
            .filter(entry -> name.matches(entry.name()))
            .filter(entry -> !name.hasWildcard() || !entry.isHidden())
            .forEach(found::add);
      }
    }
    return found;
  }

  private boolean isLocalByDefault() {
    boolean unconfigured =
        configurationFiles.isEmpty()
            && !settings.containsKey("fs.defaultFS")
            && !settings.containsKey("fs.default.name");
    return unconfigured || FileSystem.getDefaultUri(hadoop()).getScheme().equals("file");
  }

  private Configuration hadoop() {
    if (hadoop == null) {
      Configuration loaded = new Configuration();
      configurationFiles.forEach(
          file -> loaded.addResource(new org.apache.hadoop.fs.Path(file.toUri())));
      settings.forEach(loaded::set);
      if (loaded.get("hadoop.security.authentication", "").equalsIgnoreCase("kerberos")) {
        UserGroupInformation.setConfiguration(loaded);
      }
      hadoop = loaded;
    }
    return hadoop;
  }
}
