package dev.howdah.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.model.ModelException;
import dev.howdah.model.Problems;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The howdah command. */
@Command(
    name = "howdah",
    description = "Turns one model into an Oozie application that loads a Hive lake.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    footerHeading = "%nExample:%n",
    footer = "howdah demo",
    scope = ScopeType.INHERIT,
    subcommands = {
      DemoCommand.class,
      InitCommand.class,
      SyncCommand.class,
      ValidateCommand.class,
      GenerateCommand.class,
      PlanCommand.class,
      RunCommand.class,
      RestateCommand.class,
      QueryCommand.class,
      StatusCommand.class,
      ReportCommand.class,
      DeployCommand.class,
      SubmitCommand.class,
      LogsCommand.class,
      RerunCommand.class,
      ControlCommand.Suspend.class,
      ControlCommand.Resume.class,
      ControlCommand.Kill.class,
      SqoopCommand.class,
      SchemaCommand.class,
      CompletionCommand.class
    })
public final class Main {
  @Option(
      names = "--verbose",
      scope = ScopeType.INHERIT,
      description = "Show the stack trace of an error.")
  private boolean verbose;

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"howdah " + Main.class.getPackage().getImplementationVersion()};
    }
  }

  public static void main(String[] args) {
    // These keep the real streams, since the engines' printing is later sent to their log.
    int status =
        run(
            new PrintWriter(System.out, false, UTF_8),
            new PrintWriter(System.err, true, UTF_8),
            args);
    // The engines' shutdown hooks take seconds, and nothing that is committed depends on them.
    Runtime.getRuntime().halt(status);
  }

  /** Runs one command line and returns its exit status. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    Main main = new Main();
    CommandLine command =
        new CommandLine(main)
            .setOut(out)
            .setErr(err)
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExecutionExceptionHandler((error, line, parsed) -> main.report(error, err));
    if (args.length > 0
        && args[0].matches("\\w+")
        && !command.getSubcommands().containsKey(args[0])) {
      err.println(
          "There is no command '"
              + args[0]
              + "'. "
              + Problems.didYouMean(args[0], command.getSubcommands().keySet()));
      err.flush();
      return Exit.BAD_INPUT;
    }
    int status = command.execute(args);
    out.flush();
    err.flush();
    return status;
  }

  private int report(Exception error, PrintWriter err) {
    new Terminal(err).clear();
    err.println(Exit.message(error));
    if (verbose) {
      error.printStackTrace(err);
    }
    return error instanceof ModelException || error instanceof UsageException
        ? Exit.BAD_INPUT
        : Exit.FAILED;
  }
}
