package dev.howdah.cli;

import dev.howdah.model.bind.ModelFile;
import java.nio.file.Path;
import picocli.CommandLine.Parameters;

/** A command whose first argument is a model. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
abstract class ModelCommand extends BaseCommand {
  @Parameters(index = "0", paramLabel = "MODEL", description = "The model's YAML file.")
  private Path model;

  @Override
  public final Integer call() throws Exception {
    return run(ModelFile.read(model));
  }

  /** Returns the exit status. */
  abstract int run(ModelFile file) throws Exception;
}
