package dev.howdah.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.NetworkInterface;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.oozie.client.CoordinatorAction;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.WorkflowJob;

/** The cluster of src/it/cluster: one for each JVM, started on first use and ended with the JVM. */
public final class TestCluster {
  static final String OOZIE = "http://127.0.0.1:11000/oozie";
  public static final String NAME_NODE = "hdfs://127.0.0.1:8020";
  static final String RESOURCE_MANAGER = "127.0.0.1:8032";
  public static final String HIVE = "jdbc:hive2://127.0.0.1:10000";

  private static final Duration PATIENCE = Duration.ofMinutes(30);
  private static TestCluster shared;

  private final OozieClient oozie = new OozieClient(OOZIE);
  private final FileSystem files;

  private TestCluster() throws IOException {
    for (NetworkInterface network : NetworkInterface.networkInterfaces().toList()) {
      assertThat(network.isLoopback() || !network.isUp())
          .as("The cluster needs a network of its own: run mvn verify -Pfull -Dgroups=cluster")
          .isTrue();
    }
    if (!isRunning()) {
      start();
    }
    files = FileSystem.newInstance(URI.create(NAME_NODE), new Configuration());
  }

  public static synchronized TestCluster shared() throws IOException {
    if (shared == null) {
      shared = new TestCluster();
    }
    return shared;
  }

  /** One that was started by hand in this network outlives the test, and can be looked into. */
  private static boolean isRunning() throws IOException {
    try (Socket socket = new Socket("127.0.0.1", URI.create(OOZIE).getPort())) {
      return socket.isConnected();
    } catch (ConnectException e) {
      return false;
    }
  }

  private static void start() throws IOException {
    Process cluster =
        new ProcessBuilder("src/it/cluster/run", Scratch.newFolder("cluster-").toString())
            .redirectErrorStream(true)
            .start();
    Runtime.getRuntime().addShutdownHook(new Thread(cluster::destroyForcibly));
    List<String> said = new ArrayList<>();
    assertThat(cluster.inputReader().lines().peek(said::add).anyMatch("ready"::equals))
        .as(() -> "The cluster did not start: " + said)
        .isTrue();
  }

  /** A model's environment 'test' on this cluster, with further keys. */
  public static String environment(String root, String more) {
    return """
        environments:
          test:
            oozie: %s
            name_node: %s
            resource_manager: %s
            hive: %s
            root: %s
        %s"""
        .formatted(OOZIE, NAME_NODE, RESOURCE_MANAGER, HIVE, root, more.indent(4));
  }

  public OozieClient oozie() {
    return oozie;
  }

  public FileSystem files() {
    return files;
  }

  public void write(String path, String text) throws IOException {
    try (OutputStream file = files.create(new Path(path))) {
      file.write(text.getBytes(UTF_8));
    }
  }

  /** The emails that Oozie has sent with the given text in them. */
  List<String> emails(String about) throws IOException {
    try (InputStream mail = URI.create(OOZIE + "/mail").toURL().openStream()) {
      return Stream.of(new String(mail.readAllBytes(), UTF_8).split("\f"))
          .filter(email -> email.contains(about))
          .toList();
    }
  }

  /** Waits until the coordinator has started a load. */
  CoordinatorAction firstLoadOf(String coordinator) throws Exception {
    return await(
        "a load of " + coordinator,
        () ->
            oozie.getCoordJobInfo(coordinator).getActions().stream()
                .filter(action -> action.getExternalId() != null)
                .findFirst());
  }

  public WorkflowJob.Status endOf(String workflow) throws Exception {
    return await(
        "the end of " + workflow,
        () ->
            Optional.of(oozie.getJobInfo(workflow).getStatus())
                .filter(status -> status != WorkflowJob.Status.PREP)
                .filter(status -> status != WorkflowJob.Status.RUNNING));
  }

  static <T> T await(String what, Callable<Optional<T>> look) throws Exception {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (Instant.now().isBefore(deadline)) {
      Optional<T> found = look.call();
      if (found.isPresent()) {
        return found.get();
      }
      Thread.sleep(500);
    }
    throw new AssertionError("Gave up waiting for " + what);
  }
}
