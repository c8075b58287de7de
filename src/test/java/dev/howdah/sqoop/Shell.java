package dev.howdah.sqoop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.howdah.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs lines through bash, so that they are written and quoted as people type them. */
public record Shell(Path folder, Path transcripts, Map<String, String> variables) {
  private static final int LIMIT_MINUTES = 20;

  public static String quoted(List<String> words) {
    return words.stream().map(word -> "'" + word.replace("'", "'\\''") + "'").collect(joining(" "));
  }

  public Outcome run(String line) throws IOException, InterruptedException {
    Path out = Files.createTempFile(transcripts, "out-", ".txt");
    Path err = Files.createTempFile(transcripts, "err-", ".txt");
    ProcessBuilder bash =
        new ProcessBuilder("bash", "-c", line)
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    bash.environment().remove("HADOOP_CONF_DIR");
    bash.environment().putAll(variables);
    Process process = bash.start();
    process.getOutputStream().close();
    if (!process.waitFor(LIMIT_MINUTES, TimeUnit.MINUTES)) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      throw new IOException("Still running after " + LIMIT_MINUTES + " minutes: " + line);
    }
    return new Outcome(process.exitValue(), leniently(out), leniently(err));
  }

  /** An error may quote binary data. */
  private static String leniently(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }
}
