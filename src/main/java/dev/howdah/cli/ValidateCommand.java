package dev.howdah.cli;

import dev.howdah.lint.Finding.Severity;
import dev.howdah.lint.Lint;
import dev.howdah.lint.Report;
import dev.howdah.model.ModelException;
import dev.howdah.model.bind.ModelFile;
import dev.howdah.model.spec.TableSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "validate",
    description =
        "Checks a model or any Oozie application, and lists every problem with its file and line.",
    footer = {"howdah validate model.yaml", "howdah validate my-workflow"})
final class ValidateCommand extends BaseCommand {
  @Parameters(
      index = "0",
      paramLabel = "PATH",
      description = "A model, an Oozie XML file, or a folder to search for such XML files.")
  private Path path = Path.of("");

  @Override
  public Integer call() throws IOException, ModelException, UsageException {
    return Lint.accepts(path) ? checkApplication() : checkModel(ModelFile.read(path));
  }

  private int checkApplication() throws IOException, UsageException {
    if (!Files.isReadable(path)) {
      throw new UsageException(path + ": there is no such file, or it cannot be read.");
    }
    Report report = Lint.check(path);
    if (report.files() == 0) {
      throw new UsageException(
          path + " holds no workflow, coordinator or bundle. To check a model, name its file.");
    }
    report.findings().forEach(err()::println);
    String warnings = count(report.count(Severity.WARNING), "warning");
    if (report.hasErrors()) {
      throw new UsageException(
          path + " has " + count(report.count(Severity.ERROR), "error") + " and " + warnings + ".");
    }
    out().println(path + " is valid: " + count(report.files(), "file") + ", " + warnings + ".");
    return Exit.DONE;
  }

  private int checkModel(ModelFile file) throws ModelException {
    file.checkLocked();
    for (TableSpec table : file.unlocked()) {
      err()
          .println(
              table.name().at()
                  + ": warning: the columns of "
                  + table.name().value()
                  + " are not checked, since schema.lock.yaml lacks them. Run 'howdah sync "
                  + file.path()
                  + "'.");
    }
    out().println(file.path() + " is valid: " + count(file.spec().tables().size(), "table") + ".");
    return Exit.DONE;
  }
}
