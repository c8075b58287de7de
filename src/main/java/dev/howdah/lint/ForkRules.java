package dev.howdah.lint;

import dev.howdah.lint.Node.Kind;
import dev.howdah.lint.Node.Transition;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Oozie's rules for forks and joins: they pair and nest, and no two parallel routes run one node.
 * One mistake breaks several of them, so only the first is reported.
 */
final class ForkRules {
  /** How a node is reached. Only routes without an error transition can collide. */
  private record Route(Optional<String> fork, Optional<String> outermostDecision, boolean allOk) {
    Route inside(Node node) {
      return new Route(Optional.of(node.name()), outermostDecision, allOk);
    }

    Route decidedBy(Node node) {
      return allOk && outermostDecision.isEmpty()
          ? new Route(fork, Optional.of(node.name()), true)
          : this;
    }

    Route afterError() {
      return new Route(fork, Optional.empty(), false);
    }
  }

  private record Visit(String node, Route route) {}

  private static final class Violation extends Exception {
    private static final long serialVersionUID = 1L;

    private final int line;
    private final String advice;

    Violation(int line, String problem, String advice) {
      super(problem);
      this.line = line;
      this.advice = advice;
    }
  }

  private final Graph graph;
  private final Set<Visit> visits = new HashSet<>();
  private final Map<String, Route> firstOkRoutes = new HashMap<>();
  private final Map<String, String> forkOfJoin = new HashMap<>();
  private final Map<String, Node> joinOfFork = new HashMap<>();

  private ForkRules(Graph graph) {
    this.graph = graph;
  }

  static void check(Graph graph, Findings findings) {
    ForkRules rules = new ForkRules(graph);
    try {
      rules.leave(graph.start(), new Route(Optional.empty(), Optional.empty(), true));
    } catch (Violation e) {
      findings.error(e.line, String.valueOf(e.getMessage()), e.advice);
    }
  }

  private void follow(Transition transition, Route route) throws Violation {
    Node node = graph.target(transition);
    if (node.kind() == Kind.JOIN) {
      pair(node, transition, route);
    } else if (node.kind() == Kind.END && route.fork().isPresent()) {
      throw new Violation(
          transition.line(),
          "a branch of the fork '" + route.fork().get() + "' reaches the end",
          "Lead it to the fork's join, or to a kill node.");
    } else if (!node.transitions().isEmpty()) {
      checkRunsOnce(node, transition, route);
      if (visits.add(new Visit(node.name(), route))) {
        leave(node, route);
      }
    }
  }

  private void leave(Node node, Route route) throws Violation {
    List<Transition> exits = node.transitions();
    switch (node.kind()) {
      case ACTION -> {
        follow(exits.get(0), route);
        follow(exits.get(1), route.afterError());
      }
      case DECISION -> {
        for (Transition exit : exits) {
          follow(exit, route.decidedBy(node));
        }
      }
      case FORK -> leave(joinAfterBranches(node, route), route);
      default -> follow(exits.get(0), route);
    }
  }

  private Node joinAfterBranches(Node fork, Route route) throws Violation {
    Set<String> started = new HashSet<>();
    for (Transition path : fork.transitions()) {
      Kind first = graph.target(path).kind();
      if (!started.add(path.to()) && first != Kind.JOIN && first != Kind.KILL) {
        throw new Violation(
            path.line(),
            "the fork '" + fork.name() + "' starts '" + path.to() + "' twice",
            "Remove one path.");
      }
      follow(path, route.inside(fork));
    }
    Node join = joinOfFork.get(fork.name());
    if (join == null) {
      throw new Violation(
          fork.line(),
          "the fork '" + fork.name() + "' has no join",
          "Lead its branches to a join of its own.");
    }
    return join;
  }

  private void pair(Node join, Transition transition, Route route) throws Violation {
    if (route.fork().isEmpty()) {
      throw new Violation(
          transition.line(),
          "the join '" + join.name() + "' is reached from outside any fork",
          "Lead to the node after the join.");
    }
    String fork = route.fork().get();
    String owner = forkOfJoin.computeIfAbsent(join.name(), unused -> fork);
    if (!owner.equals(fork)) {
      throw new Violation(
          transition.line(),
          "the forks '%s' and '%s' share the join '%s'".formatted(owner, fork, join.name()),
          "Give each fork a join of its own, and close the inner fork first.");
    }
    Node first = joinOfFork.computeIfAbsent(fork, unused -> join);
    if (!first.name().equals(join.name())) {
      throw new Violation(
          transition.line(),
          "the fork '%s' leads to two joins, '%s' and '%s'"
              .formatted(fork, first.name(), join.name()),
          "Lead all its branches to one join.");
    }
  }

  private void checkRunsOnce(Node node, Transition transition, Route route) throws Violation {
    Route earlier = route.allOk() ? firstOkRoutes.putIfAbsent(node.name(), route) : null;
    if (earlier != null
        && (route.outermostDecision().isEmpty()
            || !route.outermostDecision().equals(earlier.outermostDecision()))) {
      throw new Violation(
          transition.line(),
          "two routes could both run '" + node.name() + "'",
          "Move it after the join, or give each branch a copy.");
    }
  }
}
