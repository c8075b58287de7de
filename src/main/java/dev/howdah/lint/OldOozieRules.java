package dev.howdah.lint;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** What only Oozie 4.2, the release in HDP 2.6, refuses or takes too long over. */
final class OldOozieRules {
  private static final int LONGEST_NAME = 50;
  private static final int LONGEST_ACTION = 65_535;
  private static final double MOST_STEPS = 1e6;
  private static final Pattern LATER_SCHEMA =
      Pattern.compile(
          "uri:oozie:(.*:1\\.0|coordinator:0\\.5|hive-action:0\\.6|(hive2|spark)-action:0\\.2)");

  private OldOozieRules() {}

  static void checkElements(Element root, Findings findings) {
    Map<String, Element> firstUses = new HashMap<>();
    for (Element element : root.all().toList()) {
      if (firstUses.putIfAbsent(element.namespace(), element) == null
          && LATER_SCHEMA.matcher(element.namespace()).matches()) {
        findings.warning(
            element.line(),
            "Oozie 4.2 lacks the schema " + element.namespace(),
            "Use an earlier version, if this must run there.");
      }
      if (element.is("bcc") || element.has("retry-policy")) {
        findings.warning(
            element.line(),
            "Oozie 4.2 lacks " + (element.is("bcc") ? "<bcc>" : "retry-policy"),
            "Remove it, if this must run there.");
      }
      if (element.is("action") && length(element) > LONGEST_ACTION) {
        findings.warning(
            element.line(),
            "Oozie 4 cannot store an action of more than 64 KB",
            "Move its long values into files.");
      }
    }
  }

  private static int length(Element element) {
    return element
        .all()
        .mapToInt(
            inner ->
                2 * inner.name().length()
                    + "<></>".length()
                    + inner.values().mapToInt(String::length).sum())
        .sum();
  }

  static void checkGraph(Graph graph, Findings findings) {
    for (Node node : graph.nodes()) {
      int length = node.name().length();
      if (length > LONGEST_NAME && length <= WorkflowLimits.LONGEST_NAME) {
        findings.warning(
            node.line(),
            "the name has " + length + " characters, and Oozie 4.2 takes " + LONGEST_NAME,
            "Shorten it.");
      }
    }
    if (!graph.nodes(Node.Kind.FORK).isEmpty() && stepsOnAllRoutes(graph) > MOST_STEPS) {
      findings.warning(
          graph.start().line(),
          "Oozie 4.2 validates forks by walking every route, here over a million steps",
          "Move stages into sub-workflows, or submit with oozie.wf.validate.ForkJoin=false.");
    }
  }

  private static double stepsOnAllRoutes(Graph graph) {
    Map<String, Double> stepsFrom = new HashMap<>();
    for (Node node : graph.nodes()) {
      stepsFrom.put(
          node.name(),
          1
              + node.transitions().stream()
                  .mapToDouble(exit -> stepsFrom.getOrDefault(exit.to(), 0.0))
                  .sum());
    }
    return stepsFrom.getOrDefault(Node.START, 0.0);
  }
}
