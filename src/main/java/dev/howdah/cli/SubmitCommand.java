package dev.howdah.cli;

import dev.howdah.job.ClusterEngine;
import dev.howdah.job.Engine;
import dev.howdah.job.Scheduler;
import dev.howdah.model.Environment;
import dev.howdah.model.Names;
import dev.howdah.model.Settings;
import dev.howdah.model.bind.ModelFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "submit",
    description = "Starts the daily coordinator of a deployed model, or a bundle of several.",
    footer = "howdah submit model.yaml --env prod")
final class SubmitCommand extends BaseCommand {
  @Parameters(arity = "1..*", paramLabel = "MODEL", description = "The models' YAML files.")
  private List<Path> models = new ArrayList<>();

  @Option(
      names = "--env",
      required = true,
      paramLabel = "E",
      description = "The environment, which every model must have.")
  private String environmentName = "";

  @Option(
      names = "--bundle",
      paramLabel = "NAME",
      description = "Start the coordinators as one bundle of this name.")
  private @Nullable String bundle;

  @Override
  public Integer call() throws Exception {
    if (bundle == null ? models.size() > 1 : !Names.isValid(bundle)) {
      throw new UsageException(
          "Several models need --bundle NAME, with a name of small letters, digits and underscores.");
    }
    Map<Settings, Environment> targets = new LinkedHashMap<>();
    for (Path model : models) {
      Settings settings = ModelFile.read(model).spec().settings();
      targets.put(settings, LakeOptions.environment(settings, environmentName));
    }
    if (targets.values().stream().map(Environment::services).distinct().count() > 1) {
      throw new UsageException(
          "The models' environments '" + environmentName + "' name different clusters.");
    }
    try (Engine engine = new ClusterEngine(targets.values().iterator().next())) {
      List<Scheduler> schedulers =
          targets.entrySet().stream()
              .map(target -> new Scheduler(engine, target.getKey(), target.getValue()))
              .toList();
      out()
          .println(
              bundle == null
                  ? schedulers.get(0).submit()
                  : Scheduler.submitBundle(bundle, schedulers));
    }
    return Exit.DONE;
  }
}
