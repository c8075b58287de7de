package dev.howdah.job;

import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Finds the one sentence that matters in an engine's failure. */
public final class RootCause {
  private static final String CAUSED_BY = "Caused by: ";

  /** What the engines put in front of a message as it passes through their layers. */
  private static final Pattern WRAPPING =
      Pattern.compile(
          String.join(
              "|",
              "^.*Error while running task \\( failure \\) : (attempt_\\w+:)?",
              "^.*Vertex Input: .* initializer failed, vertex=\\w+ \\[[^]]*], ",
              "^Error while (compiling|processing) statement: ",
              "^FAILED: (Execution Error, return code -?\\d+ from [\\w.]+\\. )?",
              "^([\\w$]+\\.)*[A-Z][\\w$]*(Exception|Error):? (?=\\S)",
              "^\\[Error \\d+]: ",
              "^(ERROR \\d+|[A-Z]+\\d{3,4}): "));

  private RootCause() {}

  /** The innermost message of a failure, without stack or class names. */
  public static String of(Throwable failure) {
    List<Throwable> chain = ExceptionUtils.getThrowableList(failure);
    for (int i = chain.size() - 1; i >= 0; i--) {
      Throwable cause = chain.get(i);
      if (StringUtils.isNotBlank(cause.getMessage())) {
        return cause instanceof ClassNotFoundException
            ? "The class " + cause.getMessage() + " is not on the class path."
            : of(cause.getMessage());
      }
    }
    return "It failed with " + chain.get(chain.size() - 1).getClass().getSimpleName() + ".";
  }

  /** The same for a failure that has become text: Tez pastes whole stack traces into messages. */
  public static String of(String message) {
    int innermost = message.lastIndexOf(CAUSED_BY);
    String text = innermost < 0 ? message : message.substring(innermost + CAUSED_BY.length());
    String sentence = text.strip().lines().findFirst().orElse("");
    while (WRAPPING.matcher(sentence).find()) {
      sentence = WRAPPING.matcher(sentence).replaceFirst("");
    }
    return sentence.strip();
  }
}
