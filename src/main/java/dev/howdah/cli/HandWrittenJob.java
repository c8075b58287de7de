package dev.howdah.cli;

import dev.howdah.local.ClusterAddresses;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.apache.commons.text.StringSubstitutor;
import org.apache.hadoop.conf.Configuration;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.util.XConfiguration;

/** The properties of a hand-written workflow's job, as a local lake needs them. */
final class HandWrittenJob {
  /** Keys with which Oozie would call a server, or start something else than the workflow. */
  private static final String NOT_FOR_A_LAPTOP =
      "oozie\\.(.*notification\\..*|(coord|bundle)\\.application\\.path|libpath)";

  private final Configuration values = new XConfiguration();

  /** Later sources win: the application's defaults, the file, the command line. */
  HandWrittenJob(Path defaults, Optional<Path> file, Map<String, String> overrides)
      throws IOException, UsageException {
    Properties properties = new Properties();
    properties.setProperty(OozieClient.USER_NAME, System.getProperty("user.name"));
    if (Files.exists(defaults)) {
      try (InputStream xml = Files.newInputStream(defaults)) {
        properties.putAll(new XConfiguration(xml).toProperties());
      }
    }
    if (file.isPresent()) {
      properties.putAll(read(file.get()));
    }
    properties.putAll(overrides);
    for (String name : properties.stringPropertyNames()) {
      if (!name.matches(NOT_FOR_A_LAPTOP)) {
        values.set(name, ClusterAddresses.inLake(properties.getProperty(name).strip()));
      }
    }
  }

  private static Properties read(Path file) throws IOException, UsageException {
    Properties properties = new Properties();
    try {
      properties.load(new StringReader(Files.readString(file).replaceFirst("^\uFEFF", "")));
    } catch (CharacterCodingException e) {
      throw new UsageException(file + " is not UTF-8, which Oozie expects. Save it as UTF-8.");
    } catch (IllegalArgumentException e) {
      throw new UsageException(
          file
              + " has a backslash before u that starts no Unicode escape. Write it as two backslashes.");
    }
    if (properties.stringPropertyNames().stream()
        .anyMatch(name -> name.matches("(?s)<.*|.*\0.*"))) {
      throw new UsageException(
          file
              + " is not a properties file. Save it as NAME=VALUE lines, and not as XML or UTF-16.");
    }
    return properties;
  }

  /** The text with the properties that it names filled in. */
  String resolve(String text) {
    return new StringSubstitutor(values::get).replace(text);
  }

  Optional<String> applicationPath() {
    return Optional.ofNullable(values.get(OozieClient.APP_PATH));
  }

  Properties running(String workflow) {
    Properties properties = new Properties();
    values.forEach(entry -> properties.setProperty(entry.getKey(), entry.getValue()));
    properties.setProperty(OozieClient.APP_PATH, workflow);
    return properties;
  }
}
