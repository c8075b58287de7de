package dev.howdah.plan;

import dev.howdah.model.Table;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Builds one table's workflow from its last step back to its first, so that every route leads on.
 */
final class Steps {
  private final Table table;
  private final Deque<Node> nodes = new ArrayDeque<>();
  private final Set<Node> failures = new LinkedHashSet<>();
  private String onError;

  Steps(Table table) {
    this.table = table;
    this.onError = fail("failed", Node.Reason.STEP_FAILED);
  }

  /** Each of these methods puts a node in front, and returns its name. */
  String action(String name, Work work, String next) {
    return add(new Node.Action(name, work, next, onError));
  }

  /** An action whose failure takes a route of its own. */
  String attempt(String name, Work work, String next, String otherwise) {
    return add(new Node.Action(name, work, next, otherwise));
  }

  String hive(String name, Script script, String next) {
    return action(name, new Work.Hive(table, script), next);
  }

  String files(
      String name,
      List<Place> deletes,
      List<Place> mkdirs,
      List<Work.Move> moves,
      List<Place> touches,
      String next) {
    return action(name, new Work.Files(table.name(), deletes, mkdirs, moves, touches), next);
  }

  String decide(String name, Condition condition, String then, String otherwise) {
    return decide(name, List.of(new Node.Case(condition, then)), otherwise);
  }

  String decide(String name, List<Node.Case> cases, String otherwise) {
    return add(new Node.Decision(name, cases, otherwise));
  }

  String fail(String name, Node.Reason reason) {
    failures.add(new Node.Fail(name, reason));
    return name;
  }

  /** Makes the actions added from now on note their name before the workflow fails. */
  void noteFailures() {
    Work note =
        new Work.Files(table.name(), List.of(), List.of(), List.of(), List.of(Place.FAILED_STEP));
    onError = lastWork("note-failure", note, onError);
  }

  /** An action that leads to the same failure whatever comes of it. */
  String lastWork(String name, Work work, String failure) {
    failures.add(new Node.Action(name, work, failure, failure));
    return name;
  }

  Condition exists(Place place) {
    return new Condition.Exists(table.name(), place);
  }

  Condition lacks(Place place) {
    return new Condition.Not(exists(place));
  }

  Condition hasRows(Place place) {
    return new Condition.HasRows(table.name(), place);
  }

  Condition asked(Condition.Request request) {
    return new Condition.Asked(request, table.name());
  }

  Workflow workflow(WorkflowId id) {
    return new Workflow(id, Stream.concat(nodes.stream(), failures.stream()).toList());
  }

  private String add(Node node) {
    nodes.addFirst(node);
    return node.name();
  }
}
