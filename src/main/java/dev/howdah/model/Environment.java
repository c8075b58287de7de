package dev.howdah.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A place where the application runs.
 *
 * @param root the folder for the application and the lake, on the name node's file system
 * @param recipients who is told of a failed load
 * @param hivePrincipal set on a cluster with Kerberos
 * @param impala the JDBC URL of an Impala that is told of each commit
 */
public record Environment(
    String name,
    Platform platform,
    Services services,
    String root,
    List<String> recipients,
    Optional<String> queue,
    List<Property> properties,
    int retries,
    Optional<String> hivePrincipal,
    Optional<String> impala,
    List<SourceAccess> sources,
    Systems systems) {

  public record Services(String oozie, String nameNode, String resourceManager, String hive) {}

  /** A Hadoop or Hive setting for every action. */
  public record Property(String name, String value) {}

  /**
   * How this environment reaches a source.
   *
   * @param passwordFile a URI, or a path on the name node's file system
   * @param driverJar a jar on this machine, which is deployed with the application
   */
  public record SourceAccess(
      String source,
      String url,
      String user,
      Optional<String> passwordFile,
      Optional<Path> driverJar) {}

  public enum Platform {
    HDP_2_6("hdp-2.6"),
    HDP_3_1("hdp-3.1"),
    APACHE("apache");

    private final String label;

    Platform(String label) {
      this.label = label;
    }

    @Override
    public String toString() {
      return label;
    }
  }

  /** An environment with nothing but addresses. */
  public static Environment plain(
      String name, Services services, String root, List<SourceAccess> sources) {
    return new Environment(
        name,
        Platform.APACHE,
        services,
        root,
        List.of(),
        Optional.empty(),
        List.of(),
        0,
        Optional.empty(),
        Optional.empty(),
        sources,
        Systems.NONE);
  }

  /** Example values, for a job.properties that its user edits by hand. */
  public static Environment example(Settings settings) {
    String root = "/data/" + settings.name();
    return plain(
        "example",
        new Services(
            "http://oozie.example.com:11000/oozie",
            "hdfs://nn.example.com:8020",
            "rm.example.com:8032",
            "jdbc:hive2://hive.example.com:10000"),
        root,
        settings.sources().stream()
            .map(
                source ->
                    new SourceAccess(
                        source.name(),
                        source.url(),
                        source.user(),
                        source.passwordFile().map(any -> root + "/" + source.name() + ".password"),
                        Optional.empty()))
            .toList());
  }

  public boolean isLocal() {
    return services.resourceManager().equals("local");
  }

  public String lakeRoot() {
    return services.nameNode() + root;
  }

  public String appRoot() {
    return lakeRoot() + "/app";
  }

  /** A path as a URI that names its file system. */
  public String qualify(String path) {
    return path.startsWith("/") ? services.nameNode() + path : path;
  }

  public SourceAccess access(Source source) {
    return sources.stream()
        .filter(access -> access.source().equals(source.name()))
        .findFirst()
        .orElseThrow();
  }
}
