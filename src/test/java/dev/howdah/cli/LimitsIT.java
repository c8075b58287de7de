package dev.howdah.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Launcher;
import dev.howdah.testing.Outcome;
import dev.howdah.testing.Scratch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Input past the stated limits is refused by name, in a heap that could not hold it. */
class LimitsIT {
  private static Stream<Arguments> oversized() {
    String doubling =
        IntStream.range(1, 60)
            .mapToObj(n -> "  - &a%d [*a%d, *a%<d]\n".formatted(n, n - 1))
            .collect(joining("", "x:\n  - &a0 [a]\n", ""));
    String merging =
        IntStream.range(1, 60)
            .mapToObj(n -> "  t%d: &a%<d {<<: [*a%d, *a%<d]}\n".formatted(n, n - 1))
            .collect(joining("", "name: m\ntables:\n  t0: &a0 {kind: copy}\n", ""));
    String entities =
        "<!DOCTYPE w [<!ENTITY e SYSTEM 'file:///etc/passwd'>]><workflow-app xmlns='uri:oozie:workflow:0.5' name='w'>&e;</workflow-app>";
    return Stream.of(
        Arguments.of("model.yaml", "x: [" + "a, ".repeat(11_500_000) + "]", "larger than 32 MB"),
        Arguments.of(
            "model.yaml", "x: [" + "a, ".repeat(3_000_000) + "]", "more than this heap can hold"),
        Arguments.of("model.yaml", "x: " + "[".repeat(100_000), "nested more than 30 deep"),
        Arguments.of(
            "model.yaml",
            "x: &a [a]\ny: [" + "*a, ".repeat(10_001) + "]",
            "more than 10,000 aliases"),
        Arguments.of("model.yaml", doubling, "unknown key 'x'"),
        Arguments.of("model.yaml", merging, "has no 'from'"),
        Arguments.of(
            "workflow.xml", "<a>" + "<b/>".repeat(20_000_000), "more than 1,000,000 bytes"),
        Arguments.of("workflow.xml", "<a>".repeat(100_000), "nested more than 100 deep"),
        Arguments.of("workflow.xml", entities, "a DOCTYPE is not allowed"));
  }

  @ParameterizedTest(name = "{2}")
  @MethodSource("oversized")
  void validateRefusesIt(String name, String text, String reason) throws Exception {
    Path file = Files.writeString(Scratch.newFolder("limits-").resolve(name), text);
    Outcome outcome = Launcher.run(file.getParent(), List.of("-Xmx48m"), "validate", name);
    Files.delete(file);
    assertThat(outcome.err()).contains(name, reason).doesNotContain("root:", "\tat ");
    assertThat(outcome.status()).isEqualTo(2);
  }
}
