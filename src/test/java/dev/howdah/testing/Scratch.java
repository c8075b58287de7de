package dev.howdah.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Folders that outlive a test, so that a failure can be looked into. */
public final class Scratch {
  private Scratch() {}

  public static Path newFolder(String prefix) {
    try {
      Path parent = Files.createDirectories(Path.of("target", "scratch").toAbsolutePath());
      return Files.createTempDirectory(parent, prefix);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
