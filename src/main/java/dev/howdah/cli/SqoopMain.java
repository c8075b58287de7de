package dev.howdah.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.job.HadoopFiles;
import dev.howdah.local.LakeForImports;
import dev.howdah.transfer.BadArguments;
import dev.howdah.transfer.Host;
import dev.howdah.transfer.Sqoop;
import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** The sqoop command. It has its own JVM: a current Avro, and a compiler that suits long copies. */
public final class SqoopMain {
  private static final Duration TIME_TO_CLEAN_UP = Duration.ofSeconds(20);

  private SqoopMain() {}

  public static void main(String[] args) {
    Thread command = Thread.currentThread();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> interrupt(command)));
    Streams terminal =
        new Streams(
            new PrintWriter(System.out, false, UTF_8), new PrintWriter(System.err, true, UTF_8));
    int status = run(List.of(args), terminal);
    terminal.out().flush();
    Runtime.getRuntime().halt(status);
  }

  /** On Ctrl-C, lets the command remove its unfinished files. */
  private static void interrupt(Thread command) {
    command.interrupt();
    try {
      command.join(TIME_TO_CLEAN_UP.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static int run(List<String> words, Streams terminal) {
    Path here = Path.of("").toAbsolutePath();
    Path home = Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")));
    try {
      Sqoop.run(
          words,
          new Host(
              here,
              HadoopFiles.ofUser(),
              Map.of(),
              home.resolve(".sqoop").resolve("howdah-jobs"),
              name -> Files.readString(here.resolve(name)),
              terminal,
              LakeForImports::open,
              Host.Drivers.NONE));
      return Exit.DONE;
    } catch (InterruptedException e) {
      terminal.err().println("Stopped. Nothing was added.");
      return Exit.FAILED;
    } catch (IOException | RuntimeException e) {
      terminal.err().println(Exit.message(e));
      if (words.contains("--verbose")) {
        e.printStackTrace(terminal.err());
      }
      return e instanceof BadArguments ? Exit.BAD_INPUT : Exit.FAILED;
    }
  }

  private record Streams(PrintWriter out, PrintWriter err) implements Host.Terminal {
    @Override
    public boolean isWatched() {
      return Terminal.isWatched();
    }

    @Override
    @SuppressWarnings("SystemConsoleNull") // On Java 17 it is null without a terminal.
    public String askPassword() throws IOException {
      Console console = System.console();
      char[] typed = console == null ? null : console.readPassword("Enter password: ");
      if (typed != null) {
        return new String(typed);
      }
      String piped = new BufferedReader(new InputStreamReader(System.in, UTF_8)).readLine();
      return piped != null ? piped : Host.Terminal.super.askPassword();
    }
  }
}
