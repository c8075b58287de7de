package dev.howdah.lint;

import dev.howdah.lint.Node.Transition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The nodes that a workflow can reach, known to have unique names, targets and no cycle. */
final class Graph {
  private final Map<String, Node> declared = new HashMap<>();
  private final Map<String, Node> reached = new LinkedHashMap<>();
  private final Findings findings;
  private boolean sound = true;

  private Graph(Findings findings) {
    this.findings = findings;
  }

  /** Reads a workflow that fits its schema. Gives nothing if Oozie would refuse its transitions. */
  static Optional<Graph> of(Element workflow, Findings findings) {
    Graph graph = new Graph(findings);
    List<Node> nodes =
        workflow.children().stream().flatMap(child -> Node.of(child).stream()).toList();
    nodes.forEach(graph::declare);
    graph.visit(graph.start(), new ArrayList<>());
    if (!graph.sound) {
      return Optional.empty();
    }
    for (Node node : nodes) {
      if (!graph.reached.containsKey(node.name()) && node.kind() != Node.Kind.END) {
        findings.warning(
            node.line(),
            "no route reaches '" + node.name() + "', so Workflow Manager drops it",
            "Add a transition to it, or remove it.");
      }
    }
    return Optional.of(graph);
  }

  Node start() {
    return Objects.requireNonNull(declared.get(Node.START));
  }

  Node target(Transition transition) {
    return Objects.requireNonNull(declared.get(transition.to()));
  }

  /** Each node comes after all that it leads to. */
  List<Node> nodes() {
    return List.copyOf(reached.values());
  }

  List<Node> nodes(Node.Kind kind) {
    return reached.values().stream().filter(node -> node.kind() == kind).toList();
  }

  private void declare(Node node) {
    Node earlier = declared.putIfAbsent(node.name(), node);
    if (earlier != null) {
      refuse(
          node.line(),
          "line " + earlier.line() + " already has a node named '" + node.name() + "'",
          "Rename one of them.");
    }
    for (Transition transition : node.transitions()) {
      if (transition.to().equals(node.name())) {
        refuse(transition.line(), "'" + node.name() + "' leads to itself", "Name another node.");
      }
    }
  }

  private void visit(Node node, List<String> route) {
    route.add(node.name());
    for (Transition transition : node.transitions()) {
      Node next = declared.get(transition.to());
      int loopStart = route.indexOf(transition.to());
      if (next == null) {
        refuse(
            transition.line(),
            "there is no node named '" + transition.to() + "'",
            "Add the node, or correct the name.");
      } else if (loopStart < 0 && !reached.containsKey(next.name())) {
        visit(next, route);
      } else if (loopStart >= 0 && !next.name().equals(node.name())) {
        refuse(
            transition.line(),
            "this closes the cycle %s -> %s"
                .formatted(
                    String.join(" -> ", route.subList(loopStart, route.size())), next.name()),
            "Remove one of its transitions: a workflow cannot loop.");
      }
    }
    route.remove(route.size() - 1);
    reached.put(node.name(), node);
  }

  private void refuse(int line, String problem, String advice) {
    sound = false;
    findings.error(line, problem, advice);
  }
}
