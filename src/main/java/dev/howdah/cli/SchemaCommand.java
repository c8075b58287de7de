package dev.howdah.cli;

import dev.howdah.render.ModelSchema;
import picocli.CommandLine.Command;

@Command(
    name = "schema",
    description = "Prints the model's JSON Schema, with which editors complete and check a model.",
    footer = "howdah schema > " + ModelSchema.FILE)
final class SchemaCommand extends BaseCommand {
  @Override
  public Integer call() {
    out().print(ModelSchema.json());
    return Exit.DONE;
  }
}
