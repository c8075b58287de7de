package dev.howdah.bench;

import static java.util.stream.Collectors.joining;

import dev.howdah.testing.Project;
import dev.howdah.testing.Sample;
import dev.howdah.testing.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** validate and generate: beside a bare program, and on models of two sizes. */
final class GenerateBenchmark {
  private static final int RUNS = 7;

  private interface Command {
    Howdah.Timed run() throws IOException, InterruptedException;
  }

  void run() throws IOException, InterruptedException, SQLException {
    String sample = Sample.MODEL.toString();
    List<String> bareProgram =
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "@config/jvm.options",
            "-cp",
            Stream.of(System.getProperty("java.class.path").split(":"))
                .filter(
                    entry ->
                        entry.matches(".*(test-classes|/fasterxml/.*|snakeyaml.*|freemarker.*)"))
                .collect(joining(":")),
            BareProgram.class.getName(),
            sample);
    double bare = median(RUNS, () -> Howdah.process(bareProgram));
    Ratio.atMost(1.5)
        .print(
            "validate the sample : a bare program",
            median(RUNS, () -> Howdah.run("validate", sample)),
            bare);
    Ratio.atMost(1.5)
        .print("generate the sample : a bare program", median(RUNS, () -> generate(sample)), bare);
    String small = stars(100);
    String large = stars(1000);
    Ratio.atMost(5)
        .print(
            "generate 1000 : 100 tables",
            median(3, () -> generate(large)),
            median(3, () -> generate(small)));
  }

  private static Howdah.Timed generate(String model) throws IOException, InterruptedException {
    return Howdah.run("generate", model, "--out", Scratch.newFolder("generated-").toString());
  }

  /** A model in which every other table is a fact that looks up the one before. */
  private static String stars(int tables) throws IOException, SQLException {
    String pair =
        """
        d%1$d: {kind: scd2, from: db.t, changed_at: changed}
        f%1$d: {kind: fact, from: db.t, changed_at: changed, event_time: changed, lookups: {d_key: {dimension: d%1$d, by: n}}}
        """;
    return new Project("stars")
        .sql(
            "CREATE TABLE t (id INT PRIMARY KEY, n INT, a VARCHAR, b VARCHAR, c DATE, price DECIMAL(9,2), changed TIMESTAMP)")
        .tables(IntStream.range(0, tables / 2).mapToObj(pair::formatted).collect(joining()))
        .sync()
        .model()
        .toString();
  }

  private static double median(int runs, Command command) throws IOException, InterruptedException {
    double[] seconds = new double[runs];
    for (int run = 0; run < runs; run++) {
      seconds[run] = command.run().seconds();
    }
    Arrays.sort(seconds);
    return seconds[runs / 2];
  }
}
