package dev.howdah.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Unmatched;

/** Lists {@code howdah sqoop} in the help. The launcher gives that command to {@link SqoopMain}. */
@Command(
    name = "sqoop",
    description = "Runs Sqoop's tools with Sqoop's options; also bin/sqoop.",
    footer = "howdah sqoop help import")
final class SqoopCommand implements Callable<Integer> {
  @Unmatched private List<String> arguments = new ArrayList<>();

  @Override
  public Integer call() throws UsageException {
    throw new UsageException(
        "'sqoop' must come first: howdah sqoop "
            + String.join(" ", arguments.stream().limit(1).toList())
            + " ...");
  }
}
