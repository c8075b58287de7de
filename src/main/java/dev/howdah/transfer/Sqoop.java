package dev.howdah.transfer;

import dev.howdah.transfer.args.Arguments;
import dev.howdah.transfer.args.Flag;
import dev.howdah.transfer.args.OptionsFile;
import dev.howdah.transfer.args.Tool;
import dev.howdah.transfer.exporting.ExportTool;
import dev.howdah.transfer.importing.Checkpoint;
import dev.howdah.transfer.importing.ImportTool;
import dev.howdah.transfer.jobs.JobTool;
import dev.howdah.transfer.merging.MergeTool;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;

/** Runs a Sqoop command line. */
public final class Sqoop {
  private static final String VERSION =
      "Sqoop 1.4.7 commands, by howdah " + Sqoop.class.getPackage().getImplementationVersion();

  private Sqoop() {}

  /** Runs the tool that the first argument names. */
  public static void run(List<String> words, Host host) throws IOException, InterruptedException {
    Arguments given = Arguments.parse(OptionsFile.expand(words, host.optionsFiles()));
    run(Invocation.of(given, host, host.workingFolder()), Checkpoint.NONE);
  }

  private static void run(Invocation call, Checkpoint checkpoint)
      throws IOException, InterruptedException {
    Arguments given = call.given();
    PrintWriter out = call.host().terminal().out();
    if (given.has(Flag.HELP)) {
      out.println(given.tool().usage());
      return;
    }
    switch (given.tool()) {
      case LIST_DATABASES -> Inspection.listDatabases(call);
      case LIST_TABLES -> Inspection.listTables(call);
      case EVAL -> Inspection.eval(call);
      case IMPORT -> ImportTool.importOne(call, checkpoint);
      case IMPORT_ALL_TABLES -> ImportTool.importAll(call);
      case MERGE -> MergeTool.run(call);
      case EXPORT -> ExportTool.run(call);
      case JOB -> new JobTool(call, Sqoop::run).run();
      case HELP ->
          out.println(
              given.rest().isEmpty() ? Tool.overview() : Tool.named(given.rest().get(0)).usage());
      case VERSION -> out.println(VERSION);
    }
  }
}
