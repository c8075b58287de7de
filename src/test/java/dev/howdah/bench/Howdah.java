package dev.howdah.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Scratch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;

/** Times this checkout's launcher, as a whole process. */
final class Howdah {
  record Timed(double seconds, String out) {}

  private Howdah() {}

  static Timed run(String... args) throws IOException, InterruptedException {
    return process(Stream.concat(Stream.of("./howdah"), Stream.of(args)).toList());
  }

  static Timed process(List<String> command) throws IOException, InterruptedException {
    File err = Scratch.newFolder("benchmark-").resolve("err.txt").toFile();
    long start = System.nanoTime();
    Process process = new ProcessBuilder(command).redirectError(err).start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    int status = process.waitFor();
    double seconds = (System.nanoTime() - start) / 1e9;
    assertThat(status).as(Files.readString(err.toPath())).isZero();
    return new Timed(seconds, out);
  }
}
