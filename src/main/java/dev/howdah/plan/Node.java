package dev.howdah.plan;

import java.util.List;

/** One step of a workflow. */
public sealed interface Node {
  String END = "end";

  String name();

  /** Work that goes on to one node if it succeeds and to another if it fails. */
  record Action(String name, Work work, String ok, String error) implements Node {}

  /** Takes the first case that holds. */
  record Decision(String name, List<Case> cases, String otherwise) implements Node {}

  record Case(Condition condition, String to) {}

  record Fork(String name, List<String> branches) implements Node {}

  record Join(String name, String to) implements Node {}

  record Fail(String name, Reason reason) implements Node {}

  enum Reason {
    STEP_FAILED,
    REFUSED,
    NEEDS_NOT_LOADED,
    FILE_NOT_LANDED,
    NO_LANDING_FOLDER,
    TABLE_FAILED
  }
}
