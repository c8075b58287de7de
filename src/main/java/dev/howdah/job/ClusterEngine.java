package dev.howdah.job;

import dev.howdah.model.Environment;
import dev.howdah.render.HiveUrl;
import java.io.IOException;
import java.net.URI;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hive.jdbc.HiveConnection;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.WorkflowAction;
import org.jspecify.annotations.Nullable;

/** A cluster's Oozie, HDFS and HiveServer2. With Kerberos, the user's ticket opens all three. */
public final class ClusterEngine implements Engine {
  private static final Duration CONNECT_LIMIT = Duration.ofSeconds(30);

  private final Environment environment;
  private final Configuration hadoop;
  private @Nullable FileSystem files;
  private @Nullable OozieClient oozie;

  public ClusterEngine(Environment environment) {
    // The clients' own logging would only repeat what the errors below say.
    if (!org.apache.log4j.Logger.getRootLogger().getAllAppenders().hasMoreElements()) {
      org.apache.log4j.Logger.getRootLogger()
          .addAppender(new org.apache.log4j.varia.NullAppender());
    }
    this.environment = environment;
    this.hadoop = hadoopSettings(environment);
    if (environment.hivePrincipal().isPresent()) {
      UserGroupInformation.setConfiguration(hadoop);
    }
  }

  private static Configuration hadoopSettings(Environment environment) {
    Configuration settings = new Configuration();
    HadoopFiles.ofUser()
        .forEach(file -> settings.addResource(new org.apache.hadoop.fs.Path(file.toUri())));
    settings.set("fs.defaultFS", environment.services().nameNode());
    // The default waits 400 ms to close a file, and an application has hundreds.
    settings.setInt("dfs.client.block.write.locateFollowingBlock.initial.delay.ms", 3);
    settings.setInt("dfs.client.block.write.locateFollowingBlock.retries", 13);
    environment
        .hivePrincipal()
        .ifPresent(any -> settings.set("hadoop.security.authentication", "kerberos"));
    return settings;
  }

  @Override
  public FileSystem fileSystem() throws IOException {
    if (files == null) {
      files =
          connect(
              "HDFS",
              "name_node",
              environment.services().nameNode(),
              () -> {
                FileSystem connected =
                    FileSystem.newInstance(URI.create(environment.services().nameNode()), hadoop);
                connected.exists(new org.apache.hadoop.fs.Path(environment.lakeRoot()));
                return connected;
              });
    }
    return files;
  }

  @Override
  public OozieClient oozie() throws IOException {
    if (oozie == null) {
      oozie =
          connect(
              "Oozie",
              "oozie",
              environment.services().oozie(),
              () -> {
                OozieClient client = new QuietOozieClient(environment.services().oozie());
                client.getSystemMode();
                return client;
              });
    }
    return oozie;
  }

  @Override
  public Connection hive() throws SQLException {
    String url =
        environment
            .hivePrincipal()
            .map(
                principal ->
                    HiveUrl.of(environment).replaceFirst("\\?", ";principal=" + principal + "?"))
            .orElse(HiveUrl.of(environment));
    Properties login = new Properties();
    login.setProperty("user", System.getProperty("user.name"));
    try {
      return connect(
          "HiveServer2",
          "hive",
          environment.services().hive(),
          () -> new HiveConnection(url, login));
    } catch (IOException e) {
      throw new SQLException(e.getMessage(), e);
    }
  }

  @Override
  public String causeOf(WorkflowAction failed) {
    String ooziesWord =
        Objects.requireNonNullElse(failed.getErrorMessage(), "it ended as " + failed.getStatus());
    Optional<ContainerLog> log = ContainerLog.of(failed);
    if (log.isEmpty()) {
      return ooziesWord;
    }
    String fallback = ooziesWord + ". See '" + log.get().command() + "'.";
    try {
      return LauncherError.in(log.get().text()).orElse(fallback);
    } catch (IOException e) {
      return fallback + " howdah cannot read that log: " + RootCause.of(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return fallback;
    }
  }

  @Override
  public String causeOf(SQLException failure) {
    // A failure to connect already names the service and its setting.
    return failure.getCause() instanceof IOException unreachable
        ? String.valueOf(unreachable.getMessage())
        : RootCause.of(Objects.requireNonNullElse(failure.getMessage(), "Hive gave no reason"));
  }

  @Override
  public Duration pollInterval() {
    return Duration.ofSeconds(1);
  }

  @Override
  public String logLocation() {
    return "howdah logs MODEL --env " + environment.name();
  }

  @Override
  public void close() throws IOException {
    if (files != null) {
      files.close();
    }
  }

  /** Each client retries for minutes by default, so the limit is kept from outside. */
  private <T> T connect(String service, String key, String address, Callable<T> connector)
      throws IOException {
    FutureTask<T> attempt = new FutureTask<>(connector);
    Thread thread = new Thread(attempt, "connect to " + service);
    thread.setDaemon(true);
    thread.start();
    String problem =
        "Cannot use "
            + service
            + " at "
            + address
            + " ('"
            + key
            + "' of environment "
            + environment.name()
            + "): ";
    try {
      return attempt.get(CONNECT_LIMIT.toSeconds(), TimeUnit.SECONDS);
    } catch (ExecutionException e) {
      throw new IOException(
          problem
              + String.valueOf(ExceptionUtils.getRootCause(e).getMessage())
                  .lines()
                  .findFirst()
                  .orElse(""),
          e);
    } catch (TimeoutException | InterruptedException e) {
      attempt.cancel(true);
      throw new IOException(problem + "no answer in " + CONNECT_LIMIT.toSeconds() + " seconds", e);
    }
  }
}
