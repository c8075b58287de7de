package dev.howdah.cli;

import dev.howdah.job.Engine;
import dev.howdah.job.JobDriver;
import dev.howdah.job.ManualLoad;
import dev.howdah.model.Environment;
import dev.howdah.model.Model;
import dev.howdah.model.bind.ModelFile;
import picocli.CommandLine.Command;

@Command(
    name = "rerun",
    description =
        "Runs the latest load on a cluster again, from its start, with the deployed files.",
    footer = "howdah rerun model.yaml --env prod")
final class RerunCommand extends ClusterCommand {
  @Override
  int run(ModelFile file, Environment environment, Engine engine) throws Exception {
    Model model = file.bind();
    JobDriver.Launch launch = JobDriver.Launch.repeating(latestLoad(model, environment, engine));
    RunPrinter printer = new RunPrinter(out(), err());
    return printer.finish(
        ManualLoad.run(engine, model, environment, launch, printer::progress), engine);
  }
}
