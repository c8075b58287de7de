package dev.howdah.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Data sets with published answers, which are kept outside the project. */
public final class PublicData {
  private PublicData() {}

  /** Skips the test where the file is absent. */
  public static Path file(String name) {
    Path file = Path.of("../shared/data").resolve(name).toAbsolutePath().normalize();
    assumeTrue(Files.exists(file), "../shared/data/" + name + " is absent");
    return file;
  }
}
