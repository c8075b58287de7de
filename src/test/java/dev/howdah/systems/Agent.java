package dev.howdah.systems;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/** A Flume agent's process, started by its generated script. */
record Agent(Process process, Path log) implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  static Agent start(Path script, String classPath) throws IOException {
    Path log = script.resolveSibling("agent.log");
    ProcessBuilder shell =
        new ProcessBuilder("sh", script.toString())
            .redirectErrorStream(true)
            .redirectOutput(Redirect.to(log.toFile()));
    shell
        .environment()
        .putAll(
            Map.of(
                "PATH",
                Path.of("src/it/flume/bin").toAbsolutePath() + ":" + System.getenv("PATH"),
                "JAVA_HOME",
                System.getProperty("java.home"),
                "FLUME_CLASSPATH",
                classPath));
    return new Agent(shell.start(), log);
  }

  void await(Callable<Boolean> condition) throws Exception {
    Instant limit = Instant.now().plus(PATIENCE);
    while (!condition.call()) {
      if (!process.isAlive() || Instant.now().isAfter(limit)) {
        throw new AssertionError("The agent did not get there:\n" + Files.readString(log));
      }
      Thread.sleep(100);
    }
  }

  /** As a service manager stops it. */
  void stop() throws InterruptedException {
    process.destroy();
    assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)).isTrue();
  }

  /** Kills it, unless it has stopped. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
