package dev.howdah.lint;

import static java.nio.charset.StandardCharsets.UTF_8;

/** The limits of a current Oozie with its default settings. */
final class WorkflowLimits {
  static final int LONGEST_NAME = 128;
  private static final int MOST_BYTES = 100_000;

  private WorkflowLimits() {}

  /** Returns whether Oozie would read the workflow at all. */
  static boolean checkSize(Document workflow, Findings findings) {
    int bytes = workflow.text().getBytes(UTF_8).length;
    if (bytes > MOST_BYTES) {
      findings.error(
          workflow.root().line(),
          "the workflow has " + bytes + " bytes, and Oozie takes " + MOST_BYTES,
          "Move some actions into sub-workflows.");
    }
    return bytes <= MOST_BYTES;
  }

  static void checkNames(Graph graph, Findings findings) {
    for (Node node : graph.nodes()) {
      if (node.name().length() > LONGEST_NAME) {
        findings.error(
            node.line(),
            "the name has " + node.name().length() + " characters, and Oozie takes " + LONGEST_NAME,
            "Shorten it.");
      }
    }
  }
}
