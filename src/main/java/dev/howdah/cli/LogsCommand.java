package dev.howdah.cli;

import dev.howdah.job.Engine;
import dev.howdah.job.JobDriver;
import dev.howdah.job.TableResult;
import dev.howdah.model.Environment;
import dev.howdah.model.Model;
import dev.howdah.model.bind.ModelFile;
import org.apache.oozie.client.WorkflowJob;
import picocli.CommandLine.Command;

@Command(
    name = "logs",
    description =
        "Shows how each table of the latest load on a cluster ended, with the real error of each failure.",
    footer = "howdah logs model.yaml --env prod")
final class LogsCommand extends ClusterCommand {
  @Override
  int run(ModelFile file, Environment environment, Engine engine) throws Exception {
    Model model = file.bind();
    WorkflowJob job = latestLoad(model, environment, engine);
    out().println("Load " + job.getId() + " is " + job.getStatus() + ".");
    for (TableResult result : new JobDriver(engine, model, environment).results(job)) {
      String success = result.isExport() ? "done" : "loaded";
      out()
          .println(
              result.label()
                  + ": "
                  + (result instanceof TableResult.Failure failed
                      ? "failed: " + TextTable.printable(failed.cause())
                      : success));
      RunPrinter.staleImpala(result).ifPresent(out()::println);
    }
    return Exit.DONE;
  }
}
