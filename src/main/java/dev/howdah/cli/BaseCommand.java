package dev.howdah.cli;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Results go to out; progress and errors go to err. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
abstract class BaseCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  PrintWriter out() {
    return spec.commandLine().getOut();
  }

  PrintWriter err() {
    return spec.commandLine().getErr();
  }

  boolean wasGiven(String option) {
    return spec.commandLine().getParseResult().hasMatchedOption(option);
  }

  static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
