package dev.howdah.plan;

import static dev.howdah.model.Export.PREFIX;
import static dev.howdah.model.Export.nameFor;

import java.util.Optional;

/** One of an application's workflows. */
public sealed interface WorkflowId {
  /** Its folder, relative to the application. */
  String folder();

  /** The workflow of the table or the export with this name. */
  static WorkflowId alone(String name) {
    return name.startsWith(PREFIX) ? new Export(name.substring(PREFIX.length())) : new Load(name);
  }

  /** The one table that it loads, if that is its whole job. */
  default Optional<String> loadedTable() {
    if (this instanceof Attempts attempts) {
      return attempts.repeated().loadedTable();
    }
    return this instanceof Load load ? Optional.of(load.table()) : Optional.empty();
  }

  /** The table that it exports, if that is its whole job. */
  default Optional<String> exportedTable() {
    if (this instanceof Attempts attempts) {
      return attempts.repeated().exportedTable();
    }
    return this instanceof Export export ? Optional.of(export.table()) : Optional.empty();
  }

  /** Loads every table, and makes every export. */
  record Main() implements WorkflowId {
    @Override
    public String folder() {
      return "workflows";
    }
  }

  /** Loads some of the tables of a model too large for one workflow. */
  record Part(int number) implements WorkflowId {
    @Override
    public String folder() {
      return "workflows/part-" + number;
    }
  }

  record Load(String table) implements WorkflowId {
    @Override
    public String folder() {
      return "workflows/" + table;
    }
  }

  record Export(String table) implements WorkflowId {
    @Override
    public String folder() {
      return "workflows/" + nameFor(table);
    }
  }

  /** Repeats a load or an export until it succeeds or has no attempt left. */
  record Attempts(WorkflowId repeated) implements WorkflowId {
    @Override
    public String folder() {
      return repeated.folder() + "/attempts";
    }
  }

  record Commit(String table) implements WorkflowId {
    @Override
    public String folder() {
      return new Load(table).folder() + "/commit";
    }
  }
}
