package dev.howdah.cli;

import dev.howdah.lint.Lint;
import dev.howdah.model.Export;
import dev.howdah.model.Model;
import dev.howdah.model.bind.ModelFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    description =
        "Brings a model's lake up to date, or runs a hand-written Oozie workflow on a local lake.",
    footer = {
      "howdah run model.yaml",
      "howdah run my-workflow --config job.properties -Dday=2027-03-01"
    })
final class RunCommand extends BaseCommand {
  @Parameters(
      index = "0",
      paramLabel = "MODEL|DIR",
      description = "A model's YAML file, or a workflow's folder or XML file.")
  private Path path = Path.of("");

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "A workflow's job properties (default: job.properties in its folder).")
  private @Nullable Path config;

  @Option(
      names = "-D",
      paramLabel = "NAME=VALUE",
      description = "Sets one of a workflow's job properties.")
  private Map<String, String> properties = new HashMap<>();

  @Mixin private LakeOptions lake = new LakeOptions();
  @Mixin private RunOptions options = new RunOptions();

  @Option(
      names = "--only",
      paramLabel = "TABLE",
      description = "Load this table alone, or make the export export-TABLE alone.")
  private @Nullable String only;

  @Option(
      names = "--rebuild",
      paramLabel = "TABLE",
      description = "Move this table's files to retired/ and load it afresh.")
  private @Nullable String rebuild;

  @Override
  public Integer call() throws Exception {
    if (Lint.accepts(path)) {
      refuse(List.of("--env", "--only", "--rebuild", "--at", "--allow-mass-delete"), "a model");
      return new HandWrittenRun(
              path, Optional.ofNullable(config), properties, lake.folder(), wasGiven("--exports"))
          .run(out(), err());
    }
    refuse(List.of("--config", "-D"), "a hand-written workflow");
    ModelFile file = ModelFile.read(path);
    Site site = lake.site(file.spec().settings());
    return new Loader(site, out(), err())
        .load(
            file,
            model -> options.request(site, alone(model), table(model, rebuild), Optional.empty()));
  }

  private void refuse(List<String> options, String purpose) throws UsageException {
    for (String option : options) {
      if (wasGiven(option)) {
        throw new UsageException(option + " is for " + purpose + ", which " + path + " is not.");
      }
    }
  }

  private Optional<String> alone(Model model) throws UsageException {
    Optional<String> export =
        model.exports().stream()
            .map(Export::name)
            .filter(name -> name.equalsIgnoreCase(only))
            .findFirst();
    return export.isPresent() ? export : table(model, only);
  }

  private static Optional<String> table(Model model, @Nullable String name) throws UsageException {
    return name == null ? Optional.empty() : Optional.of(RunOptions.table(model, name).name());
  }
}
