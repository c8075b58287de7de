package dev.howdah.cli;

/** A command line that asks for something impossible. */
final class UsageException extends Exception {
  private static final long serialVersionUID = 1L;

  UsageException(String message) {
    super(message);
  }
}
