package dev.howdah.plan;

import dev.howdah.model.Extraction;
import dev.howdah.model.Table;
import dev.howdah.plan.Condition.Request;
import dev.howdah.plan.Work.Move;
import java.util.ArrayList;
import java.util.List;

/**
 * The skeleton of every load: prepare, finish an interrupted commit, extract, build and check a
 * candidate, commit. Nothing that readers see changes before the candidate is sealed.
 */
final class LoadFlow {
  private static final List<Place> NONE = List.of();

  private final Table table;
  private final Steps steps;

  LoadFlow(Table table) {
    this.table = table;
    this.steps = new Steps(table);
  }

  Workflow workflow() {
    steps.noteFailures();
    String load = awaitNeeds(extract(build(commit())));
    String prepare = prepare(recover(load));
    steps.files("clear-work", List.of(Place.WORK), NONE, List.of(), NONE, prepare);
    return steps.workflow(new WorkflowId.Load(table.name()));
  }

  /** Runs only when the lake was not left ready for this definition, so not on an ordinary day. */
  private String prepare(String next) {
    String prepared =
        table.incremental()
            ? steps.files(
                "keep-query",
                NONE,
                NONE,
                List.of(new Move(Place.QUERY_OUTPUT_FILE, Place.QUERY)),
                NONE,
                next)
            : next;
    String noteDefined =
        steps.files(
            "note-definition", NONE, NONE, List.of(), List.of(Place.CATALOG_ENTRY), prepared);
    String define = steps.hive("define", Script.DEFINE, noteDefined);
    String forget =
        steps.files(
            "forget-definition",
            List.of(Place.CATALOG_ENTRIES),
            List.of(Place.CATALOG),
            List.of(),
            NONE,
            define);
    String retire =
        steps.files(
            "retire",
            List.of(Place.CATALOG_ENTRIES),
            List.of(Place.RETIRED_TABLES, Place.LAST_KEYS),
            List.of(
                new Move(Place.STARTS_AFRESH_FILE, Place.LAST_KEY),
                new Move(Place.TABLE, Place.RETIRED)),
            NONE,
            forget);
    String fits =
        steps.decide(
            "does-model-fit",
            List.of(
                new Node.Case(steps.hasRows(Place.REFUSAL), refuse()),
                new Node.Case(steps.hasRows(Place.STARTS_AFRESH), retire),
                new Node.Case(steps.lacks(Place.CATALOG_ENTRY), forget)),
            prepared);
    List<Condition> reasons =
        new ArrayList<>(List.of(steps.lacks(Place.CATALOG_ENTRY), steps.asked(Request.REBUILD)));
    if (table.incremental()) {
      reasons.addAll(
          List.of(
              steps.lacks(Place.SAVED_QUERY),
              steps.exists(Place.PENDING_STATE),
              steps.asked(Request.RESTATE)));
    }
    return steps.decide(
        "needs-preparing",
        new Condition.Any(reasons),
        steps.hive("prepare", Script.PREPARE, fits),
        next);
  }

  private String recover(String next) {
    return steps.decide(
        "was-interrupted",
        steps.exists(Place.PENDING_STATE),
        applyPending("finish-commit", next),
        next);
  }

  private String awaitNeeds(String next) {
    if (table.needs().isEmpty()) {
      return next;
    }
    List<Condition> loaded =
        table.needs().stream()
            .<Condition>map(need -> new Condition.Exists(need, Place.LOADED))
            .toList();
    return steps.decide(
        "are-needs-loaded",
        new Condition.All(loaded),
        next,
        steps.fail("skipped", Node.Reason.NEEDS_NOT_LOADED));
  }

  private String extract(String next) {
    if (table.extraction() instanceof Extraction.Import extraction) {
      return table.mirrored()
          ? mirror(extraction, next)
          : steps.action("import", new Work.Sqoop(table, extraction, false), next);
    }
    if (table.extraction() instanceof Extraction.Landing) {
      return steps.decide(
          "has-file",
          new Condition.Landed(table.name()),
          next,
          steps.fail("no-file", Node.Reason.FILE_NOT_LANDED));
    }
    // Hive would create a folder whose name is misspelt, and find no lines in it.
    return table.log().isPresent()
        ? steps.decide(
            "has-folder",
            new Condition.HasLandingFolder(table.name()),
            next,
            steps.fail("no-folder", Node.Reason.NO_LANDING_FOLDER))
        : next;
  }

  /**
   * Sqoop's merge is not safe from a kill, so a mirror counts only after a load that ended well.
   */
  private String mirror(Extraction.Import extraction, String next) {
    String fill = steps.action("import-all", new Work.Sqoop(table, extraction, true), next);
    String drop =
        steps.files(
            "drop-mirror",
            List.of(Place.MIRROR_IS_WHOLE, Place.MIRROR),
            NONE,
            List.of(),
            NONE,
            fill);
    String merge = steps.action("import", new Work.Sqoop(table, extraction, false), next);
    String open =
        steps.files("open-mirror", List.of(Place.MIRROR_IS_WHOLE), NONE, List.of(), NONE, merge);
    return steps.decide(
        "has-mirror",
        new Condition.All(List.of(steps.exists(Place.MIRROR_IS_WHOLE), steps.exists(Place.MIRROR))),
        open,
        drop);
  }

  private String build(String next) {
    String checked = steps.decide("is-refused", steps.hasRows(Place.REFUSAL), refuse(), next);
    String build = steps.hive("build", Script.BUILD, checked);
    if (Recipe.of(table) == Recipe.VERSIONS) {
      return steps.decide(
          "is-correction",
          steps.asked(Request.CORRECT),
          steps.hive("correct", Script.CORRECT, checked),
          build);
    }
    if (table.lookups().isEmpty()) {
      return build;
    }
    String lookUp = steps.action("look-up", new Work.Pig(table), build);
    return steps.hive(
        "stage",
        Script.STAGE,
        steps.decide("has-lookups", steps.hasRows(Place.QUESTIONS), lookUp, build));
  }

  private String commit() {
    String done =
        steps.files(
            "note-loaded",
            List.of(Place.WORK, Place.PENDING),
            NONE,
            List.of(),
            table.mirrored() ? List.of(Place.MIRROR_IS_WHOLE, Place.LOADED) : List.of(Place.LOADED),
            Node.END);
    List<Move> moves = new ArrayList<>();
    if (table.incremental()) {
      moves.add(new Move(Place.QUERY_OUTPUT_FILE, Place.CANDIDATE_QUERY));
    }
    if (Recipe.of(table) == Recipe.FACT) {
      moves.add(new Move(Place.EMPTIED_OUTPUT_FILE, Place.CANDIDATE_EMPTIED_DAYS));
    }
    moves.add(new Move(Place.CANDIDATE, Place.PENDING));
    return steps.files(
        "seal",
        List.of(Place.PENDING),
        NONE,
        List.copyOf(moves),
        NONE,
        applyPending("commit", done));
  }

  private String applyPending(String name, String next) {
    return steps.action(name, new Work.Call(new WorkflowId.Commit(table.name())), next);
  }

  private String refuse() {
    Work note =
        new Work.Files(
            table.name(),
            NONE,
            NONE,
            List.of(new Move(Place.REFUSAL_FILE, Place.REFUSAL_NOTE)),
            NONE);
    return steps.lastWork("note-refusal", note, steps.fail("refused", Node.Reason.REFUSED));
  }
}
