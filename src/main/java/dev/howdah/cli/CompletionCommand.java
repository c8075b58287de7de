package dev.howdah.cli;

import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
    name = "completion",
    description = "Prints a script that makes bash or zsh complete commands and options.",
    footer = "source <(howdah completion)")
final class CompletionCommand extends BaseCommand {
  @Override
  public Integer call() {
    out().print(AutoComplete.bash("howdah", new CommandLine(new Main())));
    return Exit.DONE;
  }
}
