package dev.howdah.lint;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RulesTest {
  @TempDir Path app;

  @BeforeEach
  void copyTheCleanApplication() throws IOException {
    PathUtils.copyDirectory(Path.of("src/test/resources/dev/howdah/lint/app"), app);
  }

  @Test
  void aFolderIsSearchedForApplicationsOnly() throws IOException {
    Files.writeString(app.resolve("hive-site.xml"), "<configuration>");
    Files.writeString(Files.createDirectory(app.resolve(".old")).resolve("workflow.xml"), "<");
    Files.createSymbolicLink(app.resolve("loop"), app);
    Files.move(app.resolve("bundle.xml"), app.resolve("Everything.XML"));

    assertThat(validate(app).succeeded().out())
        .isEqualTo(app + " is valid: 3 files, 0 warnings.\n");
  }

  @ParameterizedTest(name = "{0}.xml:{3}")
  @CsvFileSource(resources = "mistakes.psv", delimiter = '|', quoteCharacter = '`')
  void aMistakeIsFoundAtItsLine(String name, String from, String to, String finding)
      throws IOException {
    Path file = edit(name + ".xml", from, to);

    Outcome outcome = validate(file);

    assertThat(outcome.err()).contains(file + ":" + finding);
    assertThat(outcome.status()).as(outcome.err()).isEqualTo(finding.contains(" error: ") ? 2 : 0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.1", "0.2", "0.2.5", "0.3", "0.4", "0.4.5", "0.5", "1.0"})
  void everyWorkflowSchemaIsKnown(String version) throws IOException {
    Path file = edit("workflow.xml", "workflow:0.5", "workflow:" + version);

    assertThat(validate(file).succeeded().out()).contains("is valid: 1 file");
  }

  @Test
  void anExternalEntityIsNotRead() throws IOException {
    Path other = Files.writeString(app.resolve("other.txt"), "${private(}");
    edit("workflow.xml", "Échec", "&other;");
    Path file =
        edit(
            "workflow.xml",
            "?>",
            "?><!DOCTYPE w [<!ENTITY other SYSTEM '" + other.toUri() + "'>]>");

    assertThat(errorsOf(file)).contains(":1: error: a DOCTYPE").doesNotContain("private");
  }

  @Test
  void whatIsTooLargeOrTooDeepIsRefusedQuickly() throws IOException {
    assertThat(errorsOf(workflow(" ".repeat(5_000_000)))).contains("more than 1,000,000 bytes");
    assertThat(errorsOf(workflow(" ".repeat(100_000)))).contains("Oozie takes 100000");
    assertThat(errorsOf(workflow("<a>".repeat(200_000)))).contains("more than 100 deep");
    assertThat(errorsOf(workflow("<kill>${" + "(".repeat(90_000) + "}</kill>")))
        .contains("nested too deeply");
    assertThat(errorsOf(workflow(action("n0", "a".repeat(5000) + " b"))))
        .contains("Start the name with a letter");
  }

  @Test
  void longNamesDependOnTheRelease() throws IOException {
    assertThat(validate(withNodeNamed("n".repeat(50))).succeeded().err()).isEmpty();
    assertThat(validate(withNodeNamed("n".repeat(51))).succeeded().err()).contains("4.2 takes 50");
    assertThat(validate(withNodeNamed("n".repeat(128))).succeeded().err()).contains("4.2 takes 50");
    assertThat(errorsOf(withNodeNamed("n".repeat(129)))).contains("Oozie takes 128");
  }

  @Test
  void theLongestChainIsWalkedButTooLongForWorkflowManager() throws IOException {
    Path file = chain(1200, number -> action("n" + number, "n" + (number + 1)));

    assertThat(validate(file).succeeded().err()).contains("more than 400 actions");
  }

  @Test
  void consecutiveForksChokeOozie42() throws IOException {
    IntFunction<String> stage =
        number ->
            "<fork name='n#'><path start='a#'/><path start='b#'/></fork>%s%s<join name='j#' to='n%d'/>"
                .formatted(action("a#", "j#"), action("b#", "j#"), number + 1)
                .replace("#", String.valueOf(number));

    assertThat(validate(chain(5, stage)).succeeded().err()).isEmpty();
    assertThat(validate(chain(60, stage)).succeeded().err()).contains("over a million steps");
  }

  @Test
  void aHugeActionIsTooMuchForOozie4() throws IOException {
    Path file = edit("workflow.xml", "/old", "/old".repeat(17_000));

    assertThat(validate(file).succeeded().err()).contains(":8: warning: Oozie 4 cannot store");
  }

  @Test
  void onlyPlainUtf8ReachesOozieIntact() throws IOException {
    Path file = app.resolve("workflow.xml");
    String text = Files.readString(file);

    assertThat(errorsOf(Files.writeString(file, "\uFEFF" + text))).contains("byte order mark");
    assertThat(errorsOf(Files.writeString(file, text, UTF_16))).contains("UTF-16");
    assertThat(validate(Files.writeString(file, text, ISO_8859_1)).succeeded().err())
        .contains(":28: warning: Oozie would garble");
  }

  @Test
  void aPathWithoutAnApplicationIsBadUsage() throws IOException {
    assertThat(errorsOf(app.resolve("absent.xml"))).contains("no such file");
    assertThat(errorsOf(Files.createDirectory(app.resolve("empty")))).contains("holds no workflow");
    assertThat(errorsOf(Files.writeString(app.resolve("site.xml"), "<configuration/>")))
        .contains(":1: error: <configuration> is not an Oozie application");
  }

  private Path withNodeNamed(String name) throws IOException {
    return workflow(action("n0", name) + action(name, "end"));
  }

  private Path chain(int length, IntFunction<String> link) throws IOException {
    return workflow(
        IntStream.range(0, length).mapToObj(link).collect(joining()) + action("n" + length, "end"));
  }

  private static String action(String name, String next) {
    return "<action name='%s'><fs/><ok to='%s'/><error to='%2$s'/></action>\n"
        .formatted(name, next);
  }

  private Path workflow(String nodes) throws IOException {
    return Files.writeString(
        app.resolve("workflow.xml"),
        "<workflow-app xmlns='uri:oozie:workflow:0.5' name='w'><start to='n0'/>"
            + nodes
            + "<end name='end'/></workflow-app>");
  }

  private Path edit(String name, String from, String to) throws IOException {
    String text = Files.readString(app.resolve(name));
    assertThat(text).contains(from);
    return Files.writeString(app.resolve(name), text.replace(from, to));
  }

  private static Outcome validate(Path path) {
    return Outcome.of("validate", path.toString());
  }

  private static String errorsOf(Path path) {
    Outcome outcome = validate(path);
    assertThat(outcome.status()).as(outcome.err()).isEqualTo(2);
    return outcome.err();
  }
}
