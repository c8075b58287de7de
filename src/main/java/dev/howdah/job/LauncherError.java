package dev.howdah.job;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds Sqoop's, Pig's or Beeline's own error in an action's {@link ContainerLog}. */
final class LauncherError {
  /** The lines of a stack trace that follow its message. */
  private static final String TRACE = "(?:\\n(?:\\s+(?:at |\\.\\.\\. )|Caused by: ).*)*";

  /** The most telling first. Later errors in a log tend to be effects of the earliest. */
  private static final List<Pattern> ERRORS =
      List.of(
          // A task, as its master heard it.
          Pattern.compile(
              "Diagnostics report from attempt_\\w+: (?:Error: |(?=[\\w.$]+Exception))(.*"
                  + TRACE
                  + ")"),
          // Beeline.
          Pattern.compile("(?m)^Error: (.*" + TRACE + ")"),
          // Pig's summary of its failed jobs.
          Pattern.compile("(?m)\\tMessage: (?!Job failed!)(.*)"),
          // Sqoop's eval, which logs its failure as a warning.
          Pattern.compile("SQL exception executing statement: (.*)"),
          // Sqoop's and Pig's logging.
          Pattern.compile("(?m)\\bERROR [\\w.$]+:? +(?:- )?(?:.*?: (?=[\\w.]+Exception: ))?(.*)"),
          // The launcher itself.
          Pattern.compile("(?m)^([\\w.$]+(?:Exception|Error): .*" + TRACE + ")"));

  private static final Pattern BEELINE_STATE = Pattern.compile(" \\(state=\\w*,code=-?\\d+\\)$");

  private LauncherError() {}

  static Optional<String> in(String log) {
    return ERRORS.stream()
        .flatMap(error -> error.matcher(log).results())
        .map(match -> BEELINE_STATE.matcher(RootCause.of(match.group(1))).replaceFirst(""))
        .filter(message -> !message.isBlank())
        .findFirst();
  }
}
