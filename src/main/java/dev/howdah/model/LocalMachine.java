package dev.howdah.model;

import java.util.List;
import java.util.Optional;

/**
 * The machine that keeps a local lake. The model states its paths, so that generated files do not
 * depend on where they were generated.
 *
 * @param model the absolute path of the model's file there
 */
public record LocalMachine(String model, Optional<Cron> cron, List<FlumeAgent> flume) {
  /** The absolute paths of the launcher, and of a lake that is not beside the model. */
  public record Cron(String howdah, Optional<String> lake) {}

  /** The model's folder, with its closing slash. */
  public String folder() {
    return model.substring(0, model.lastIndexOf('/') + 1);
  }

  public String modelName() {
    return model.substring(folder().length());
  }

  /** The URI of the folder that a run on this machine reads. */
  public String landing(Origin.Log log) {
    String path = log.folder();
    if (log.isUri()) {
      return path;
    }
    return "file://" + (path.startsWith("/") ? path : folder() + path);
  }
}
