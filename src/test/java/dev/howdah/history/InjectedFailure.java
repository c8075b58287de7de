package dev.howdah.history;

import java.util.function.UnaryOperator;

/**
 * A change of the generated files that ends a workflow at one point.
 *
 * @param name appears in the failure's cause as {@link #getMarker}
 */
record InjectedFailure(String name, UnaryOperator<String> alteration) {
  /** Fails the workflow as soon as the action has succeeded. */
  static InjectedFailure failAfter(String action) {
    return new InjectedFailure(action, text -> addKillNode(action, action, text));
  }

  /** Fails a script before the first statement that starts with the regular expression. */
  static InjectedFailure failBeforeStatement(String name, String statement) {
    return new InjectedFailure(
        name,
        text ->
            text.replaceFirst(
                "(?=" + statement + ")", "SELECT * FROM " + formatMarker(name) + ";\n"));
  }

  /** Fails a commit after it has deleted the old state, and before it has renamed the new one. */
  static InjectedFailure failBetweenStates() {
    String name = "between-states";
    return new InjectedFailure(
        name,
        text -> {
          String altered = text.replaceAll("<move source=\"[^\"]*/pending/state\"[^>]*>", "");
          return altered.equals(text) ? text : addKillNode("publish-state", name, altered);
        });
  }

  String getMarker() {
    return formatMarker(name);
  }

  private static String formatMarker(String name) {
    return "injected_" + name.replace('-', '_') + "_failure";
  }

  private static String addKillNode(String action, String name, String workflow) {
    return workflow.replaceFirst(
        "(?s)(<action name=\"" + action + "\">.*?<ok to=\")[^\"]*(.*?</action>)",
        "$1%1$s$2<kill name=\"%1$s\"><message>%1$s</message></kill>".formatted(formatMarker(name)));
  }
}
