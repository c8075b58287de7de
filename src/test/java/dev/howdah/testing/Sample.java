package dev.howdah.testing;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;

/** The car-sales sample. */
public final class Sample {
  public static final Path FOLDER = Path.of("sample-data");
  public static final Path MODEL = FOLDER.resolve("model.yaml");

  private Sample() {}

  /** A project with a copy of the sample's model, lock and file. */
  public static Project copy(Project project) throws IOException {
    PathUtils.copyDirectory(FOLDER, project.folder());
    return project;
  }
}
