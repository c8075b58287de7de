package dev.howdah.cli;

import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** How a command ends. */
final class Exit {
  static final int DONE = 0;
  static final int FAILED = 1;
  static final int BAD_INPUT = 2;

  private Exit() {}

  static String message(Exception error) {
    if (error instanceof FileSystemException file) {
      String reason =
          error instanceof NoSuchFileException
              ? "there is no such file"
              : "it cannot be read or written";
      return file.getFile() + ": " + Objects.requireNonNullElse(file.getReason(), reason);
    }
    return error instanceof RuntimeException || error.getMessage() == null
        ? "Unexpected error: " + error + ". Run again with --verbose for the details."
        : error.getMessage();
  }
}
