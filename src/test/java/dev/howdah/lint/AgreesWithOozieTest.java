package dev.howdah.lint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import org.apache.oozie.ErrorCode;
import org.junit.jupiter.api.Test;

class AgreesWithOozieTest {
  private static final int WORKFLOWS = Integer.getInteger("workflows", 800);

  @Test
  void lintFindsAnErrorExactlyWhenOozieRefuses() throws Exception {
    Random random = new Random(3);
    Map<String, byte[]> files = new TreeMap<>();
    for (int number = 0; number < WORKFLOWS; number++) {
      files.put(number + ".xml", RandomWorkflow.of(random).getBytes(UTF_8));
    }
    Map<Path, Finding> errors = new HashMap<>();
    Lint.check(files).findings().stream()
        .filter(finding -> finding.severity() == Finding.Severity.ERROR)
        .forEach(error -> errors.put(error.file(), error));

    Map<String, Integer> verdicts = new TreeMap<>();
    try (OozieParser oozie = new OozieParser()) {
      files.forEach(
          (name, bytes) -> {
            String workflow = new String(bytes, UTF_8);
            Optional<ErrorCode> refusal = oozie.refusalOf(workflow);
            Finding error = errors.get(Path.of(name));
            assertThat(error != null)
                .as("Oozie: %s, lint: %s%n%s", refusal, error, workflow)
                .isEqualTo(refusal.isPresent());
            verdicts.merge(refusal.map(ErrorCode::name).orElse("accepted"), 1, Integer::sum);
          });
    }
    assertThat(verdicts.get("accepted")).isBetween(WORKFLOWS / 4, WORKFLOWS * 3 / 4);
    assertThat(verdicts)
        .containsKeys(
            "E0701", "E0705", "E0706", "E0707", "E0708", "E0730", "E0737", "E0742", "E0743",
            "E0744", "E0757", "E0758");
  }
}
