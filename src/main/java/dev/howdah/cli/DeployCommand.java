package dev.howdah.cli;

import dev.howdah.job.Deployer;
import dev.howdah.job.Engine;
import dev.howdah.model.Environment;
import dev.howdah.model.bind.ModelFile;
import picocli.CommandLine.Command;

@Command(
    name = "deploy",
    description = "Checks the cluster, puts the application on it, and updates a live coordinator.",
    footer = "howdah deploy model.yaml --env prod")
final class DeployCommand extends ClusterCommand {
  @Override
  int run(ModelFile file, Environment environment, Engine engine) throws Exception {
    new Deployer(engine, Shipments.of(file.bind(), environment), err()::println).deploy();
    out().println("Deployed to " + environment.appRoot());
    return Exit.DONE;
  }
}
