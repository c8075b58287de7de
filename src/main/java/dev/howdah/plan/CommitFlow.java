package dev.howdah.plan;

import dev.howdah.model.Environment;
import dev.howdah.model.Table;
import java.util.List;

/**
 * Applies a sealed candidate. Each step reads only the candidate, so the whole can be repeated
 * after a kill. The last rename publishes the watermark and removes the commit marker at once.
 */
final class CommitFlow {
  private final Table table;
  private final Environment environment;
  private final Steps steps;

  CommitFlow(Table table, Environment environment) {
    this.table = table;
    this.environment = environment;
    this.steps = new Steps(table);
  }

  Workflow workflow() {
    String publish =
        steps.files(
            "publish-state",
            List.of(Place.STATE),
            List.of(),
            List.of(new Work.Move(Place.PENDING_STATE, Place.STATE)),
            List.of(),
            environment.impala().isPresent() ? refreshImpala() : Node.END);
    String next =
        table.keepsRejects()
            ? steps.decide(
                "has-rejects",
                steps.hasRows(Place.PENDING_HAS_REJECTS),
                steps.hive("keep-rejects", Script.COMMIT_REJECTS, publish),
                publish)
            : publish;
    List<Node.Case> cases =
        switch (Recipe.of(table).commit()) {
          case REPLACE -> List.of(replace(next));
          case ADD -> List.of(add(next));
          case ADD_OR_REPLACE -> List.of(replace(next), add(next));
          case REPLACE_DAYS -> List.of(replaceDays(next));
        };
    steps.decide("has-changes", cases, next);
    return steps.workflow(new WorkflowId.Commit(table.name()));
  }

  /** The rows are committed, so an Impala that is down must not stop the tables that need them. */
  private String refreshImpala() {
    String told =
        environment.recipients().isEmpty()
            ? Node.END
            : steps.lastWork("notify", new Work.ImpalaEmail(table), Node.END);
    Work note =
        new Work.Files(table.name(), List.of(), List.of(), List.of(), List.of(Place.STALE_IMPALA));
    return steps.attempt(
        Work.RefreshImpala.STEP,
        new Work.RefreshImpala(table),
        Node.END,
        steps.lastWork("note-stale-impala", note, told));
  }

  private Node.Case replace(String next) {
    return new Node.Case(
        steps.hasRows(Place.PENDING_REPLACES),
        steps.hive("replace-rows", Script.COMMIT_REPLACE, next));
  }

  /** Adding moves the files, so none are left if an interrupted commit got that far. */
  private Node.Case add(String next) {
    String check = steps.hive("check-rows", Script.COMMIT_CHECK, next);
    String add = steps.hive("add-rows", Script.COMMIT_ADD, next);
    return new Node.Case(
        steps.hasRows(Place.PENDING_ADDS),
        steps.decide("has-files", steps.hasRows(Place.PENDING_ROWS), add, check));
  }

  private Node.Case replaceDays(String next) {
    String empty =
        steps.action("empty-days", new Work.WrittenHive(table, Place.PENDING_EMPTIED_DAYS), next);
    String emptied =
        steps.decide("has-emptied-days", steps.hasRows(Place.PENDING_EMPTIES), empty, next);
    return new Node.Case(
        steps.hasRows(Place.PENDING_REPLACES),
        steps.hive("replace-days", Script.COMMIT_DAYS, emptied));
  }
}
