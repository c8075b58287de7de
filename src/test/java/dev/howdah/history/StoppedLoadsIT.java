package dev.howdah.history;

import static dev.howdah.history.InjectedFailure.failBeforeStatement;
import static dev.howdah.history.InjectedFailure.failBetweenStates;
import static dev.howdah.history.RandomLake.EXPORT;
import static dev.howdah.history.RandomLake.FACTS;
import static dev.howdah.history.RandomLake.MART;
import static dev.howdah.history.RandomLake.ROOT_TABLES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.cli.AlteredRun;
import dev.howdah.job.TableResult;
import dev.howdah.model.Export;
import dev.howdah.testing.Project;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Stops every kind and an export at every step. The next run must give the reference result. */
@Tag("full")
class StoppedLoadsIT {
  private static final Pattern ACTION = Pattern.compile("<action name=\"([^\"]+)\"");

  /** They run only after a failure, in a restate or in a rebuild, or are a load's last step. */
  private static final Set<String> UNSTOPPED_ACTIONS =
      Set.of(
          "note-failure note-refusal note-staged-failure drop-staging finish-commit check-rows correct retire note-loaded"
              .split(" "));

  /**
   * The failures of one day, for each level of the model. A table ends at the first that it
   * reaches.
   */
  private record Day(
      List<InjectedFailure> roots,
      List<InjectedFailure> facts,
      List<InjectedFailure> mart,
      List<InjectedFailure> export) {}

  private final Set<String> generatedActions = new HashSet<>();
  private final Set<String> injectedNames = new HashSet<>();
  private RandomLake lake;

  private static List<Day> listDays() {
    InjectedFailure beforeOverwrite =
        failBeforeStatement("overwrite", "INSERT OVERWRITE TABLE howdah_home");
    InjectedFailure beforeRelocation =
        failBeforeStatement("relocation", "ALTER TABLE \\S+ SET LOCATION '[^']*/data'");
    List<InjectedFailure> betweenStates = List.of(failBetweenStates());
    return List.of(
        new Day(failAfter("seal"), failAfter("seal"), failAfter("seal"), failAfter("clear-work")),
        new Day(
            failAfter("clear-work"),
            failAfter("import"),
            failAfter("build"),
            failAfter("write-rows")),
        new Day(
            failAfter("import", "build"),
            failAfter("stage"),
            failAfter("replace-rows"),
            failAfter("create-staging")),
        new Day(
            failAfter("open-mirror", "build"),
            failAfter("look-up"),
            failAfter("commit"),
            failAfter("fill-staging")),
        new Day(
            failAfter(beforeOverwrite, "add-rows", "replace-days"),
            failAfter("build"),
            List.of(beforeOverwrite),
            failAfter("move-rows")),
        new Day(
            failAfter(beforeRelocation, "add-rows", "keep-rejects"),
            failAfter("replace-days"),
            List.of(beforeRelocation),
            failAfter("note-exported")),
        new Day(
            failAfter("replace-rows", "publish-state"),
            failAfter("empty-days", "commit"),
            failAfter("publish-state"),
            List.of()),
        new Day(betweenStates, betweenStates, betweenStates, List.of()),
        new Day(failAfter("commit"), failAfter("commit"), failAfter("clear-work"), List.of()));
  }

  @Test
  void theNextRunCompletesTheWork() throws Exception {
    lake = new RandomLake(new Project("stopped"), 2);
    lake.playDay();
    lake.project.sync();
    // Each of these goes one step further into the first load, from what the one before has left.
    List<String> allTables =
        Stream.of(ROOT_TABLES, FACTS, List.of(MART)).flatMap(List::stream).toList();
    for (String action : List.of("prepare", "forget-definition", "define", "note-definition")) {
      stopAll(allTables, failAfter(action));
    }
    stopAll(ROOT_TABLES, failAfter("keep-query", "import", "build"));
    stopAlone("accounts", failAfter("drop-mirror"));
    stopAlone("accounts", failAfter("import-all"));

    for (Day day : listDays()) {
      stopAll(ROOT_TABLES, day.roots());
      List<TableResult> results = stopAll(FACTS, day.facts());
      assertThat(results)
          .filteredOn(TableResult.Loaded.class::isInstance)
          .extracting(TableResult::table)
          .containsExactlyInAnyOrderElementsOf(ROOT_TABLES);
      FACTS.forEach(this::runOnly);
      stopAlone(MART, day.mart());
      runOnly(MART);
      stopAlone(EXPORT, day.export());
      runOnly(EXPORT);
      lake.loadReference();
      lake.assertMatchesReference(lake.project::rows);
      lake.playDay();
    }

    assertThat(generatedActions).containsAll(UNSTOPPED_ACTIONS);
    generatedActions.removeAll(UNSTOPPED_ACTIONS);
    assertThat(injectedNames)
        .as("the actions after which a load was stopped")
        .containsAll(generatedActions);
  }

  private List<TableResult> stopAll(List<String> tables, List<InjectedFailure> failures)
      throws Exception {
    List<TableResult> results =
        AlteredRun.of(lake.project, lake.at(), createAlteration(tables, failures));
    assertStopped(results, tables, failures);
    return results;
  }

  private void stopAlone(String name, List<InjectedFailure> failures) throws Exception {
    if (!failures.isEmpty()) {
      List<String> names = List.of(name);
      assertStopped(
          AlteredRun.runOnly(lake.project, lake.at(), name, createAlteration(names, failures)),
          names,
          failures);
    }
  }

  private void runOnly(String name) {
    lake.project.run(lake.at(), "--exports", "--only", name).succeeded();
  }

  private BiFunction<String, String, String> createAlteration(
      List<String> names, List<InjectedFailure> failures) {
    return (path, text) -> {
      if (names.stream().noneMatch(name -> path.startsWith("workflows/" + name + "/"))) {
        return text;
      }
      ACTION.matcher(text).results().forEach(action -> generatedActions.add(action.group(1)));
      String altered = text;
      for (InjectedFailure failure : failures) {
        altered = failure.alteration().apply(altered);
      }
      return altered;
    };
  }

  /** Each table ended at one of the failures, and each failure ended a table. */
  private void assertStopped(
      List<TableResult> results, List<String> names, List<InjectedFailure> failures) {
    List<String> causes = new ArrayList<>();
    for (TableResult result : results) {
      if (result instanceof TableResult.Failure failure
          && names.contains(result.isExport() ? Export.nameFor(result.table()) : result.table())) {
        causes.add(failure.cause());
      }
    }
    assertThat(causes)
        .as("%s at %s", results, lake.at())
        .hasSameSizeAs(names)
        .allMatch(
            cause -> failures.stream().map(InjectedFailure::getMarker).anyMatch(cause::contains));
    for (InjectedFailure failure : failures) {
      assertThat(causes)
          .as("%s at %s", failure.name(), lake.at())
          .anyMatch(cause -> cause.contains(failure.getMarker()));
      injectedNames.add(failure.name());
    }
  }

  private static List<InjectedFailure> failAfter(String... actions) {
    return Stream.of(actions).map(InjectedFailure::failAfter).toList();
  }

  private static List<InjectedFailure> failAfter(InjectedFailure first, String... actions) {
    return Stream.concat(Stream.of(first), failAfter(actions).stream()).toList();
  }
}
