package dev.howdah.history;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;

/** A delimited file that is replaced each day, and a log that grows and is rotated. */
final class RandomFiles {
  /** The rows that the lake must hold, formatted as Project.rows gives them. */
  final List<String> rates = new ArrayList<>();

  final List<String> requests = new ArrayList<>();

  private final Path directory;
  private final Random random;
  private int dayCount;

  RandomFiles(Path directory, long seed) {
    this.directory = directory;
    this.random = new Random(seed);
  }

  /** Each day's log has one line that does not match the pattern. */
  int countInvalidLines() {
    return dayCount;
  }

  void playDay(Instant dayStart) throws IOException {
    dayCount++;
    rates.clear();
    random
        .ints(0, 12)
        .distinct()
        .limit(8)
        .forEach(code -> rates.add("c" + code + "|" + random.nextInt(3)));
    Files.writeString(
        directory.resolve("rates.psv"), "code|rate\n" + String.join("\n", rates) + "\n");

    Path log = Files.createDirectories(directory.resolve("logs")).resolve("access.log");
    if (Files.exists(log) && random.nextBoolean()) {
      try (OutputStream gzip =
          new GZIPOutputStream(
              Files.newOutputStream(log.resolveSibling("access.log." + dayCount + ".gz")))) {
        Files.copy(log, gzip);
      }
      Files.delete(log);
    }
    List<String> lines = new ArrayList<>(List.of("invalid-" + dayCount));
    for (int count = 0; count < 10; count++) {
      LocalDateTime time =
          LocalDateTime.ofInstant(
              dayStart.plusSeconds(21_600L * random.nextInt(4)), Reference.BUSINESS_ZONE);
      String page = "/page" + random.nextInt(3);
      lines.add(SourceRow.line(time) + " " + page);
      requests.add(SourceRow.line(time, page, time.toLocalDate()));
    }
    Files.write(log, lines, CREATE, APPEND);
  }
}
