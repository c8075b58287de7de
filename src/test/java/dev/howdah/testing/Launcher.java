package dev.howdah.testing;

import dev.howdah.cli.Main;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs howdah in a JVM of its own, as a user does. */
public final class Launcher {
  private Launcher() {}

  /** A process whose output goes to out.txt and err.txt in the given folder. */
  public static ProcessBuilder process(
      Path workingFolder, Path outputFolder, List<String> jvmOptions, String... args)
      throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("@" + Path.of("config/jvm.options").toAbsolutePath());
    command.add("-Duser.timezone=UTC");
    command.addAll(jvmOptions);
    String classPath =
        Path.of("target/classes").toAbsolutePath()
            + ":"
            + Files.readString(Path.of("target/classpath.txt")).strip();
    command.addAll(List.of("-cp", classPath, Main.class.getName()));
    command.addAll(List.of(args));
    return new ProcessBuilder(command)
        .directory(workingFolder.toFile())
        .redirectOutput(outputFolder.resolve("out.txt").toFile())
        .redirectError(outputFolder.resolve("err.txt").toFile());
  }

  public static Outcome run(Path workingFolder, List<String> jvmOptions, String... args)
      throws IOException, InterruptedException {
    return outcome(process(workingFolder, workingFolder, jvmOptions, args));
  }

  /** Runs any process to its end. */
  public static Outcome outcome(ProcessBuilder process) throws IOException, InterruptedException {
    Path output = Scratch.newFolder("process-");
    int status =
        process
            .redirectOutput(output.resolve("out.txt").toFile())
            .redirectError(output.resolve("err.txt").toFile())
            .start()
            .waitFor();
    return new Outcome(
        status,
        Files.readString(output.resolve("out.txt")),
        Files.readString(output.resolve("err.txt")));
  }
}
