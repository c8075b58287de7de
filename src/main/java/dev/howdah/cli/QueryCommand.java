package dev.howdah.cli;

import dev.howdah.job.Engine;
import dev.howdah.job.JobException;
import dev.howdah.job.Query;
import dev.howdah.model.Settings;
import dev.howdah.model.bind.ModelFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "query",
    description = "Runs one HiveQL statement in the model's database.",
    footer = "howdah query model.yaml \"SELECT count(*) FROM fact_sales\"")
final class QueryCommand extends BaseCommand {
  @Mixin private LakeOptions lake = new LakeOptions();

  @Parameters(
      arity = "1..2",
      paramLabel = "[MODEL] SQL",
      hideParamSyntax = true,
      description = "With --lake, the model can be left out.")
  private List<String> arguments = new ArrayList<>();

  @Option(names = "--format", paramLabel = "FORMAT", description = "table (default), csv or jsonl.")
  private ResultPrinter.Format format = ResultPrinter.Format.TABLE;

  @Override
  public Integer call() throws Exception {
    Optional<Settings> settings =
        arguments.size() == 2
            ? Optional.of(ModelFile.read(Path.of(arguments.get(0))).spec().settings())
            : Optional.empty();
    Site site =
        settings.isPresent()
            ? lake.site(settings.get())
            : new Site.Local(
                lake.folder()
                    .filter(Files::isDirectory)
                    .orElseThrow(
                        () ->
                            new UsageException(
                                "Name a model before the SQL, or an existing lake with --lake.")));
    print(
        site,
        settings.map(Settings::database),
        arguments.get(arguments.size() - 1),
        new ResultPrinter(format, out()));
    return Exit.DONE;
  }

  static void print(Site site, Optional<String> database, String sql, ResultPrinter printer)
      throws IOException, JobException {
    try (Engine engine = site.open()) {
      try {
        Query.run(engine, database, sql, printer);
      } catch (SQLException e) {
        throw new JobException(
            "The query failed: " + engine.causeOf(e) + "\nLog: " + engine.logLocation(), e);
      }
    }
  }
}
