package dev.howdah.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.lint.Lint;
import dev.howdah.lint.Report;
import dev.howdah.model.Environment;
import dev.howdah.model.Model;
import dev.howdah.model.bind.ModelFile;
import dev.howdah.plan.Plan;
import dev.howdah.render.Application;
import dev.howdah.render.SystemFiles;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "generate",
    description =
        "Writes the model's Oozie application, and what it asks for Ranger, HDFS, Flume and cron. It reads no source.",
    footer = "howdah generate model.yaml --env prod --out app")
final class GenerateCommand extends ModelCommand {
  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder to write to.")
  private Path folder = Path.of("");

  @Option(
      names = "--env",
      paramLabel = "E",
      description =
          "The environment to write job.properties and systems/ for (default: example values).")
  private @Nullable String environmentName;

  @Option(
      names = "--with-files",
      description = "Also write all that deploy adds, to upload the folder yourself.")
  private boolean withFiles;

  @Override
  int run(ModelFile file) throws Exception {
    Model model = file.bind();
    Environment environment =
        environmentName == null
            ? Environment.example(model.settings())
            : LakeOptions.environment(model.settings(), environmentName);
    Application application = Application.of(Plan.of(model, environment));
    Map<String, byte[]> files =
        new TreeMap<>(withFiles ? Shipments.of(model, environment).attachments() : Map.of());
    application.files().forEach((path, text) -> files.put(path, text.getBytes(UTF_8)));
    SystemFiles.of(model, environment)
        .forEach((path, text) -> files.put(path, text.getBytes(UTF_8)));
    Report report = Lint.check(files);
    report.findings().forEach(err()::println);
    if (report.hasErrors()) {
      throw new UsageException("Oozie would refuse this application, so nothing was written.");
    }
    new OutputFolder(folder).replaceWith(files);
    out()
        .println(
            "Wrote " + count(files.size(), "file") + " to " + folder.toAbsolutePath().normalize());
    return Exit.DONE;
  }
}
