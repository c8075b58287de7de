package dev.howdah.cli;

import dev.howdah.job.ClusterEngine;
import dev.howdah.job.Engine;
import dev.howdah.local.LocalLake;
import dev.howdah.model.Environment;
import dev.howdah.model.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Where a model's lake is, and what serves it. */
sealed interface Site {
  Environment environment(Settings settings);

  Engine open() throws IOException;

  record Cluster(Environment environment) implements Site {
    @Override
    public Environment environment(Settings settings) {
      return environment;
    }

    @Override
    public Engine open() {
      return new ClusterEngine(environment);
    }
  }

  record Local(Path folder) implements Site {
    /** The lake's folder beside a model, unless another is named. */
    static final String FOLDER = ".howdah";

    @Override
    public Environment environment(Settings settings) {
      return Environment.plain(
          "local",
          new Environment.Services(
              "http://localhost:11000/oozie", LocalLake.NAME_NODE, "local", "jdbc:hive2://"),
          "/" + settings.database(),
          settings.sources().stream()
              .map(
                  source ->
                      new Environment.SourceAccess(
                          source.name(),
                          source.url(),
                          source.user(),
                          source.passwordFile().map(file -> "file:" + file),
                          Optional.empty()))
              .toList());
    }

    @Override
    public Engine open() throws IOException {
      return LocalLake.open(folder);
    }
  }
}
