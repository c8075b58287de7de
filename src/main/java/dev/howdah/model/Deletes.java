package dev.howdah.model;

/** What happens to a row that has left the source. */
public enum Deletes {
  IGNORE,
  APPLY
}
