package dev.howdah.testing;

import java.nio.file.Path;

/** The one lake that a JVM's embedded engines can serve. */
public final class SharedLake {
  // The space checks that every engine copes with one.
  private static final Path FOLDER = Scratch.newFolder("shared lake ");

  private SharedLake() {}

  /** A folder under target/, new for each JVM. */
  public static Path folder() {
    return FOLDER;
  }
}
