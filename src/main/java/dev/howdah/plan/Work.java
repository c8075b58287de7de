package dev.howdah.plan;

import dev.howdah.model.Extraction;
import dev.howdah.model.Table;
import java.util.List;

/** What an action does. */
public sealed interface Work {
  record Hive(Table table, Script script) implements Work {}

  /** Runs HiveQL that an earlier step wrote. */
  record WrittenHive(Table table, Place script) implements Work {}

  record CreateDatabase() implements Work {}

  record Pig(Table table) implements Work {}

  /** With afresh, a mirror is filled from the whole source, whatever the watermark. */
  record Sqoop(Table table, Extraction.Import extraction, boolean afresh) implements Work {}

  /** File operations, in the order in which Workflow Manager saves them. */
  record Files(
      String table, List<Place> deletes, List<Place> mkdirs, List<Move> moves, List<Place> touches)
      implements Work {}

  record Move(Place from, Place to) {}

  /** Tells which of these tables failed, and why. */
  record Email(List<String> tables) implements Work {}

  /** Runs another workflow of the application. */
  record Call(WorkflowId workflow) implements Work {}
}
