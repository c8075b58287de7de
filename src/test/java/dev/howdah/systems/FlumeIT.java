package dev.howdah.systems;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Flume 1.11, started from the generated files, lands the lines of a log. */
@Tag("full")
class FlumeIT {
  private static final String OPEN = "_clicks\\.\\d+\\.log\\.tmp";
  private static final String CLOSED = "clicks\\.\\d+\\.log";
  private static final String AWKWARD = "it's 100%Y ${sys:user.home} \\t (1) *";

  private static String classPath;

  @BeforeAll
  static void fetchFlume() throws Exception {
    classPath = new Shop().classPath("flume");
  }

  @Test
  void theNextRunLoadsTheLinesOfClosedFiles() throws Exception {
    Shop shop = new Shop().withClicks();
    Project project = shop.project();
    Path log = project.folder().resolve("access_log");
    Path landing = project.folder().resolve("logs");
    Path script = script(shop, project.model(), log, "1s");
    String longUrl = "/" + "é".repeat(50_000);
    Files.write(log, List.of(hit("/twice"), hit("/twice"), hit("/東京🚗"), hit(longUrl)));

    try (Agent agent = Agent.start(script, classPath)) {
      agent.await(() -> lines(landing, CLOSED).size() >= 4);
      // Written seconds later, when no batch is under way that a stop would make it send again.
      agent.await(() -> !lines(project.folder().resolve("state"), "position.json").isEmpty());
      agent.stop();
    }
    Files.write(log, List.of(hit("/meanwhile")), APPEND);
    project.edit("roll: 1s", "roll: 1h");
    shop.generate();
    try (Agent agent = Agent.start(script, classPath)) {
      agent.await(() -> !lines(landing, OPEN).isEmpty());
      project.command("run", "--only", "clicks").succeeded();
      assertThat(project.rows("SELECT url FROM clicks"))
          .containsExactlyInAnyOrder("/twice", "/twice", "/東京🚗", longUrl);
      agent.stop();
    }

    assertThat(lines(landing, CLOSED)).hasSize(5).contains(hit("/meanwhile"));
  }

  @Test
  void aKilledAgentLosesNoLineAndChangesNoByte() throws Exception {
    Shop shop = new Shop().withClicks();
    Path folder = shop.project().folder().resolve(AWKWARD);
    Path landing = folder.resolve("logs");
    Path logs = Files.createDirectory(shop.project().folder().resolve(AWKWARD.replace("*", "")));
    Path script = script(shop, folder.resolve("model.yaml"), logs.resolve("a+b (1).*"), "1h");
    List<String> written = new ArrayList<>(List.of("not UTF-8: \u00ff\u00c3", " \tspaces ", ""));
    IntStream.range(0, 2_500).forEach(line -> written.add(hit("/" + line)));
    Files.write(logs.resolve("a+b (1).monday"), written, ISO_8859_1);
    Files.write(logs.resolve("a+b (1).sunday.gz"), List.of("compressed"), UTF_8);
    Files.write(logs.resolve("aab 1.monday"), List.of("another log"), UTF_8);

    try (Agent killed = Agent.start(script, classPath)) {
      killed.await(() -> lines(landing, OPEN).size() >= written.size());
    }
    assertThat(lines(landing, CLOSED)).isEmpty();
    Files.write(logs.resolve("a+b (1).tuesday"), List.of("last"), UTF_8);
    try (Agent agent = Agent.start(script, classPath)) {
      agent.await(() -> lines(landing, OPEN).contains("last"));
      agent.stop();
    }

    assertThat(landing.toFile().list()).hasSize(2).allMatch(name -> name.matches(CLOSED));
    written.add("last");
    // After a kill Flume may send lines again.
    assertThat(Set.copyOf(lines(landing, CLOSED))).isEqualTo(Set.copyOf(written));
  }

  private static Path script(Shop shop, Path model, Path tail, String roll) throws IOException {
    shop.add(
        "local:\n  model: %s\n  flume: {clicks: {tail: %s, state: %s, roll: %s}}\n"
            .formatted(
                Shop.yaml(model), Shop.yaml(tail), Shop.yaml(model.resolveSibling("state")), roll));
    return shop.generate().resolve("local/flume/clicks.sh");
  }

  private static String hit(String url) {
    return "192.0.2.1 - - [01/Mar/2027:10:00:00 +0000] \"GET %s HTTP/1.1\" 200 5 \"-\" \"curl\""
        .formatted(url);
  }

  /** The lines of the files with such names, a byte to a character. */
  private static List<String> lines(Path folder, String names) throws IOException {
    List<String> lines = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(any -> any.getFileName().toString().matches(names)).toList()) {
        lines.addAll(Files.readAllLines(file, ISO_8859_1));
      }
    } catch (NoSuchFileException notYetMadeOrJustRenamed) {
      return List.of();
    }
    return lines;
  }
}
