package dev.howdah.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.job.Shipment;
import dev.howdah.model.Environment;
import dev.howdah.model.Extraction;
import dev.howdah.model.Model;
import dev.howdah.model.Table;
import dev.howdah.plan.Plan;
import dev.howdah.render.Application;
import dev.howdah.source.FileLanding;
import dev.howdah.source.SourceException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.TreeMap;

/** Gathers what travels with an application. */
final class Shipments {
  private Shipments() {}

  /** What becomes of a table whose file cannot be read. */
  interface OnUnread {
    void accept(Table table, SourceException cause) throws SourceException;
  }

  /** Stops at the first file that cannot be read. */
  static Shipment of(Model model, Environment environment) throws SourceException, IOException {
    return of(
        model,
        environment,
        (table, cause) -> {
          throw cause;
        });
  }

  static Shipment of(Model model, Environment environment, OnUnread onUnread)
      throws SourceException, IOException {
    Plan plan = Plan.of(model, environment);
    Application application = Application.of(plan);
    Map<String, byte[]> attachments = attachments(model, environment, onUnread);
    application.defaults().forEach((path, text) -> attachments.put(path, text.getBytes(UTF_8)));
    return new Shipment(plan, application, attachments);
  }

  /**
   * The rows of each table of kind file and each source's driver, by their paths in the
   * application.
   */
  private static Map<String, byte[]> attachments(
      Model model, Environment environment, OnUnread onUnread) throws SourceException, IOException {
    Map<String, byte[]> files = new TreeMap<>();
    for (Table table : model.tables()) {
      if (table.extraction() instanceof Extraction.Landing) {
        try {
          files.put(Application.landedFile(table.name()), FileLanding.avro(table));
        } catch (SourceException e) {
          onUnread.accept(table, e);
        }
      }
    }
    for (Environment.SourceAccess source : environment.sources()) {
      if (source.driverJar().isPresent()) {
        files.put(
            Application.driverFile(source.source()), Files.readAllBytes(source.driverJar().get()));
      }
    }
    return files;
  }
}
