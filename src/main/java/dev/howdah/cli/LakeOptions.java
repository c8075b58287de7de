package dev.howdah.cli;

import dev.howdah.model.Environment;
import dev.howdah.model.Problems;
import dev.howdah.model.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which lake a command works on. */
final class LakeOptions {
  @Option(
      names = "--lake",
      paramLabel = "DIR",
      description = "The local lake's folder (default: .howdah beside the model).")
  private @Nullable Path folder;

  @Option(
      names = "--env",
      paramLabel = "E",
      description = "Work on this environment's cluster instead.")
  private @Nullable String environment;

  Optional<Path> folder() {
    return Optional.ofNullable(folder);
  }

  /** These options, for a command that is suggested. */
  String arguments() {
    return (folder == null ? "" : " --lake " + folder)
        + (environment == null ? "" : " --env " + environment);
  }

  static Environment environment(Settings settings, String name) throws UsageException {
    List<String> known = settings.environments().stream().map(Environment::name).toList();
    return settings.environments().stream()
        .filter(environment -> environment.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new UsageException(
                    "The model has no environment '"
                        + name
                        + "'. "
                        + (known.isEmpty()
                            ? "Describe the cluster under 'environments', as docs/cluster.md shows."
                            : Problems.didYouMean(name, known))));
  }

  Site site(Settings settings) throws UsageException {
    if (environment != null && folder != null) {
      throw new UsageException("--env and --lake name two different lakes. Give one of them.");
    }
    return environment == null
        ? new Site.Local(folder().orElse(settings.folder().resolve(Site.Local.FOLDER)))
        : new Site.Cluster(environment(settings, environment));
  }
}
