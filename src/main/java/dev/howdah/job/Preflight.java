package dev.howdah.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.model.Environment;
import dev.howdah.model.Extraction;
import dev.howdah.model.Model;
import dev.howdah.model.Source;
import dev.howdah.model.Table;
import dev.howdah.plan.Plan;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.oozie.client.OozieClientException;

/** Finds out before a deploy what would otherwise fail in the night. */
final class Preflight {
  /** Noon UTC in January and in July 2020, in seconds. */
  private static final String ZONE_PROBE =
      "SELECT unix_timestamp('2020-01-01 12:00:00') = 1577880000 AND unix_timestamp('2020-07-01 12:00:00') = 1593604800";

  private final Engine engine;
  private final Model model;
  private final Environment environment;
  private final List<String> problems = new ArrayList<>();

  Preflight(Engine engine, Plan plan) {
    this.engine = engine;
    this.model = plan.model();
    this.environment = plan.environment();
  }

  void check(Consumer<String> warnings) throws IOException, OozieClientException, JobException {
    Set<Source> sources = new LinkedHashSet<>();
    for (Table table : model.tables()) {
      if (table.extraction() instanceof Extraction.Import extraction) {
        sources.add(extraction.source());
      }
    }
    model.exports().forEach(export -> sources.add(export.source()));
    checkShareLib(!sources.isEmpty());
    for (Source source : sources) {
      checkDriver(source);
      checkPasswordFile(source);
    }
    checkHive(warnings);
    if (!problems.isEmpty()) {
      throw new JobException(String.join("\n", problems) + "\nNothing was deployed.");
    }
  }

  private void checkShareLib(boolean imports) throws IOException, OozieClientException {
    List<String> installed = engine.oozie().listShareLib(null).lines().map(String::strip).toList();
    boolean looksUp = model.tables().stream().anyMatch(table -> !table.lookups().isEmpty());
    Stream.of("hive2", imports ? "sqoop" : "hive2", looksUp ? "pig" : "hive2")
        .distinct()
        .filter(library -> !installed.contains(library))
        .forEach(
            library ->
                problems.add(
                    "Oozie's sharelib has no '"
                        + library
                        + "'. Ask the cluster's administrator to install it."));
  }

  private void checkDriver(Source source) throws IOException, OozieClientException {
    String jar = source.dialect().name().toLowerCase(Locale.ROOT);
    if (environment.access(source).driverJar().isEmpty()
        && !engine.oozie().listShareLib("sqoop").matches("(?is).*/" + jar + "[^/\n]*\\.jar.*")) {
      problems.add(
          "Oozie's sqoop sharelib has no "
              + jar
              + " driver. Set 'driver_jar' for source "
              + source.name()
              + " in environment "
              + environment.name()
              + ".");
    }
  }

  private void checkPasswordFile(Source source) throws IOException {
    Optional<String> named = environment.access(source).passwordFile();
    if (named.isEmpty()) {
      return;
    }
    Path path = new Path(environment.qualify(named.get()));
    String subject = "The password file " + path + " of source " + source.name();
    FileSystem files = engine.fileSystem();
    if (!Objects.equals(path.toUri().getScheme(), files.getUri().getScheme())) {
      return; // A file on the cluster's nodes cannot be seen from here.
    }
    if (!files.exists(path)) {
      problems.add(
          subject
              + " does not exist. Create it with: printf %s \"$PASSWORD\" | hdfs dfs -put - "
              + path);
      return;
    }
    try (FSDataInputStream file = files.open(path)) {
      if (new String(file.readAllBytes(), UTF_8).matches("(?s).*[\r\n]")) {
        problems.add(
            subject
                + " ends in a newline, which Sqoop would take as part of the password. Write it with printf, not echo.");
      }
    }
  }

  private void checkHive(Consumer<String> warnings) {
    try (Connection hive = engine.hive();
        Statement statement = hive.createStatement();
        ResultSet inUtc = statement.executeQuery(ZONE_PROBE)) {
      if (environment.platform() != Environment.Platform.APACHE
          && inUtc.next()
          && !inUtc.getBoolean(1)) {
        problems.add(
            "HiveServer2 does not run in UTC, and before Hive 4 that changes some times. Start it and its tasks with -Duser.timezone=UTC.");
      }
    } catch (SQLException e) {
      if (String.valueOf(e.getMessage()).contains("client_protocol")) {
        warnings.accept(
            "HiveServer2 answers, but is too old for howdah's driver. Check yourself that it and its tasks run in UTC.");
      } else {
        problems.add(engine.causeOf(e));
      }
    }
  }
}
