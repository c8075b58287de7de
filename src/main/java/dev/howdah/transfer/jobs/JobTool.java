package dev.howdah.transfer.jobs;

import dev.howdah.transfer.BadArguments;
import dev.howdah.transfer.Invocation;
import dev.howdah.transfer.TransferException;
import dev.howdah.transfer.args.Arguments;
import dev.howdah.transfer.args.Flag;
import dev.howdah.transfer.args.Tool;
import dev.howdah.transfer.db.Database;
import dev.howdah.transfer.importing.Checkpoint;
import dev.howdah.transfer.importing.ImportTool;
import dev.howdah.transfer.store.Location;
import dev.howdah.transfer.store.Locations;
import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Saves, shows, runs and deletes jobs. */
public final class JobTool {
  /** Runs a job's own command line. */
  @FunctionalInterface
  public interface Runner {
    void run(Invocation call, Checkpoint checkpoint) throws IOException, InterruptedException;
  }

  /** Sqoop's names for the options that scripts look for in a shown job. */
  private static final Map<Flag, String> SHOWN_AS =
      Map.of(
          Flag.LAST_VALUE, "incremental.last.value",
          Flag.CHECK_COLUMN, "incremental.col",
          Flag.CONNECT, "db.connect.string",
          Flag.USERNAME, "db.username",
          Flag.PASSWORD_FILE, "db.password.file",
          Flag.TABLE, "db.table",
          Flag.QUERY, "db.query",
          Flag.TARGET_DIR, "hdfs.target.dir");

  private static final List<Flag> PASSWORDS =
      List.of(Flag.PASSWORD, Flag.PASSWORD_FILE, Flag.ASK_PASSWORD);

  private final Invocation call;
  private final Arguments given;
  private final Runner runner;

  public JobTool(Invocation call, Runner runner) {
    this.call = call;
    this.given = call.given();
    this.runner = runner;
  }

  public void run() throws IOException, InterruptedException {
    Flag[] actions = {Flag.CREATE, Flag.LIST, Flag.SHOW, Flag.EXEC, Flag.DELETE};
    given.allowOneOf(actions);
    Flag action =
        Stream.of(actions)
            .filter(given::has)
            .findFirst()
            .orElseThrow(
                () -> new BadArguments("job needs --create, --list, --show, --exec or --delete."));
    PrintWriter out = call.host().terminal().out();
    if (action == Flag.LIST) {
      out.println("Available jobs:");
      JobFile.names(call.host().jobsFolder()).forEach(name -> out.println("  " + name));
      return;
    }
    JobFile file = new JobFile(call.host().jobsFolder(), given.required(action));
    if (action == Flag.SHOW) {
      show(file.name(), settled(file.read()).parsed(), out);
      return;
    }
    try (Closeable unused = file.lock()) {
      switch (action) {
        case CREATE -> create(file);
        case EXEC -> execute(file);
        default -> file.delete();
      }
    }
  }

  private void create(JobFile file) throws IOException {
    if (file.exists()) {
      throw new TransferException("The job " + file.name() + " exists already.");
    }
    if (given.rest().isEmpty()) {
      throw new BadArguments(
          "--create needs a command line after it: job --create NAME -- import ...");
    }
    Arguments job = Arguments.parse(given.rest());
    if (job.tool() == Tool.JOB) {
      throw new BadArguments("A job cannot run a job.");
    }
    if (job.tool() == Tool.IMPORT) {
      ImportTool.check(job);
    }
    if (Stream.of(Flag.CONNECT, Flag.HS2_URL)
            .anyMatch(flag -> job.optional(flag).filter(Database::holdsPassword).isPresent())
        || allSettings(job).keySet().stream()
            .anyMatch(key -> key.matches("(?i).*(password|secret).*"))) {
      throw new BadArguments(
          "A job stores no password, so none may be in its URL or settings. Use --password-file.");
    }
    Arguments kept = new Arguments(job.tool(), job.flags(), allSettings(job), List.of());
    if (job.has(Flag.PASSWORD)) {
      kept = kept.without(Flag.PASSWORD).with(Flag.ASK_PASSWORD, "");
      call.say(
          "The password is not saved. Each run asks for it, unless given -- --password-file FILE.");
    }
    file.write(
        new SavedJob(SavedJob.FORMAT, call.host().workingFolder().toString(), kept.words(), null));
  }

  /** Sqoop takes -D before the job's name. */
  private Map<String, String> allSettings(Arguments job) {
    Map<String, String> settings = new HashMap<>(job.settings());
    settings.putAll(given.settings());
    settings.remove("sqoop.metastore.client.record.password");
    return settings;
  }

  private void execute(JobFile file) throws IOException, InterruptedException {
    SavedJob job = settled(file.read());
    file.write(job);
    Checkpoint checkpoint =
        new Checkpoint() {
          @Override
          public void expect(String lastValue, Location witness) throws IOException {
            file.write(job.awaiting(new SavedJob.Pending(lastValue, witness.uri())));
          }

          @Override
          public void reached(String lastValue) throws IOException {
            file.write(job.at(lastValue));
          }
        };
    Path folder = Path.of(job.workingFolder());
    runner.run(Invocation.of(overridden(job.parsed()), call.host(), folder), checkpoint);
  }

  private Arguments overridden(Arguments saved) throws BadArguments {
    List<String> words = new ArrayList<>(List.of(saved.tool().toString()));
    words.addAll(given.rest());
    Arguments overrides = Arguments.parse(words);
    Map<Flag, String> flags = new HashMap<>(saved.flags());
    if (PASSWORDS.stream().anyMatch(overrides::has)) {
      PASSWORDS.forEach(flags::remove);
    }
    flags.putAll(overrides.flags());
    Map<String, String> settings = allSettings(saved);
    settings.putAll(overrides.settings());
    return new Arguments(saved.tool(), flags, settings, List.of());
  }

  /** Decides whether a run that was killed had already added its files. */
  private SavedJob settled(SavedJob job) throws IOException {
    SavedJob.Pending pending = job.pending();
    if (pending == null) {
      return job;
    }
    Locations locations =
        Invocation.of(job.parsed(), call.host(), Path.of(job.workingFolder())).locations();
    return locations.resolve(pending.witness()).exists()
        ? job.at(pending.lastValue())
        : job.awaiting(null);
  }

  private static void show(String name, Arguments job, PrintWriter out) {
    out.println("Job: " + name);
    out.println("Tool: " + job.tool());
    out.println("Options:");
    out.println("-".repeat(28));
    new TreeMap<>(job.flags())
        .forEach(
            (flag, value) ->
                out.println(
                    SHOWN_AS.getOrDefault(flag, flag.toString())
                        + (value.isEmpty() ? "" : " = " + value)));
  }
}
