package dev.howdah.model;

import java.nio.file.Path;

/** A line of a file; line 0 means the file as a whole. */
public record Location(Path file, int line) {
  @Override
  public String toString() {
    return line == 0 ? file.toString() : file + ":" + line;
  }
}
