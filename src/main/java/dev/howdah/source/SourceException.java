package dev.howdah.source;

/** A database or file cannot be read. The message is for the user, and holds no password or URL. */
public final class SourceException extends Exception {
  private static final long serialVersionUID = 1L;

  SourceException(String message) {
    super(message);
  }

  public SourceException(String message, Throwable cause) {
    super(message, cause);
  }

  /** The same failure, naming the lake table that it stopped. */
  public SourceException reading(String table) {
    return new SourceException("Cannot read " + table + ": " + getMessage(), this);
  }
}
