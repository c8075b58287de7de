package dev.howdah.lint;

import dev.howdah.lint.Finding.Severity;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Collects the findings of one file. */
final class Findings {
  private static final int LONGEST_PROBLEM = 400;

  private final Path file;
  private final Set<Finding> found = new LinkedHashSet<>();

  Findings(Path file) {
    this.file = file;
  }

  void error(int line, String problem, String advice) {
    add(line, Severity.ERROR, problem, advice);
  }

  void warning(int line, String problem, String advice) {
    add(line, Severity.WARNING, problem, advice);
  }

  private void add(int line, Severity severity, String problem, String advice) {
    String oneLine = StringUtils.normalizeSpace(problem).replaceFirst("\\.$", "");
    found.add(
        new Finding(
            file,
            Math.max(line, 1),
            severity,
            StringUtils.abbreviateMiddle(oneLine, "...", LONGEST_PROBLEM),
            advice));
  }

  Stream<Finding> inLineOrder() {
    return found.stream().sorted(Comparator.comparingInt(Finding::line));
  }
}
