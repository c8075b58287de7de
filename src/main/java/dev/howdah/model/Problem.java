package dev.howdah.model;

/** Something wrong in a user's file, and what to do about it. */
public record Problem(Location at, String message, String suggestion) {
  @Override
  public String toString() {
    return at + ": " + message + ". " + suggestion;
  }
}
