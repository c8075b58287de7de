package dev.howdah.lint;

import java.nio.file.Path;
import java.util.Locale;

/** A broken rule at a line of a file, and what to do about it. */
public record Finding(Path file, int line, Severity severity, String problem, String advice) {
  /** An error is what Oozie refuses. With a warning, a current Oozie accepts the file. */
  public enum Severity {
    ERROR,
    WARNING
  }

  @Override
  public String toString() {
    return "%s:%s: %s: %s. %s"
        .formatted(file, line, severity.name().toLowerCase(Locale.ROOT), problem, advice);
  }
}
