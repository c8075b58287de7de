package dev.howdah.model;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * The normalized location of a schema, so that two JDBC URLs can be compared without connecting.
 *
 * @param databases one entry for each host of the URL
 * @param schemas the schemas in which a table's name is resolved
 */
public record SchemaAddress(Set<String> databases, Set<String> schemas) {
  private static final Pattern SERVER_URL =
      Pattern.compile("[^?]*?//(?<hosts>[^/?]*)/?(?<database>[^?]*).*", Pattern.DOTALL);
  private static final Pattern DEFAULT_SCHEMA = Pattern.compile("[?&;](?:current)?schema=([^&;]*)");

  /**
   * Normalizes a JDBC URL.
   *
   * @param schema the schema that qualifies the table's name, if any
   * @param modelDirectory where a relative H2 path starts
   */
  public static SchemaAddress parse(String url, Optional<String> schema, Path modelDirectory) {
    Dialect dialect = Dialect.of(url).orElse(Dialect.H2);
    String address = dialect.sessionUrl(url, modelDirectory).toLowerCase(Locale.ROOT);
    Optional<Set<String>> named = schema.map(name -> Set.of(name.toLowerCase(Locale.ROOT)));
    if (dialect == Dialect.H2) {
      String file = StringUtils.substringBefore(address, ";").replaceFirst("^jdbc:h2:(file:)?", "");
      return new SchemaAddress(
          Set.of(StringUtils.defaultIfEmpty(FilenameUtils.normalize(file), file)),
          named.orElse(parseSearchPath(address)));
    }
    Matcher server = SERVER_URL.matcher(address);
    boolean hasHosts = server.matches();
    String hosts = hasHosts ? server.group("hosts") : "";
    String database = hasHosts ? server.group("database") : address.replaceAll("\\?.*|^[^?]*:", "");
    // In MySQL, a schema and a database are the same thing.
    return dialect == Dialect.MYSQL
        ? new SchemaAddress(normalizeHosts(hosts, ":3306", ""), named.orElse(Set.of(database)))
        : new SchemaAddress(
            normalizeHosts(hosts, ":5432", "/" + database), named.orElse(parseSearchPath(address)));
  }

  public boolean sharesDatabase(SchemaAddress other) {
    return !Collections.disjoint(databases, other.databases);
  }

  public boolean overlaps(SchemaAddress other) {
    return sharesDatabase(other) && !Collections.disjoint(schemas, other.schemas);
  }

  private static Set<String> normalizeHosts(String hosts, String defaultPort, String suffix) {
    return Stream.of(hosts.split(",", -1))
        .map(host -> host.replaceFirst("^(127\\.0\\.0\\.1|\\[::1]|)(?=:|$)", "localhost"))
        .map(host -> host + (host.matches(".*:\\d+") ? "" : defaultPort) + suffix)
        .collect(toSet());
  }

  private static Set<String> parseSearchPath(String address) {
    Matcher setting = DEFAULT_SCHEMA.matcher(address);
    return setting.find()
        ? Stream.of(setting.group(1).split(",|%2c", -1)).collect(toSet())
        : Set.of("public");
  }
}
