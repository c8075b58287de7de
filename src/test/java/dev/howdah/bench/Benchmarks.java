package dev.howdah.bench;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;

/** The main class of ./benchmark, whose first argument names a suite. */
public final class Benchmarks {
  private static final String USAGE =
      """
         or: ./benchmark hand-written [ROWS]
        ROWS   the facts of the history; 2000000 by default
         or: ./benchmark history [ROWS]
        ROWS   the facts of the shorter history; 500000 by default
         or: ./benchmark kinds [ROWS]
        ROWS   the rows of each table; 200000 by default
         or: ./benchmark laptop | wide | generate
      """;

  private Benchmarks() {}

  public static void main(String[] args) throws Exception {
    // Hadoop's readers would log between the lines of the report.
    Logger.getRootLogger().setLevel(Level.OFF);
    List<String> words = List.of(args);
    boolean isSized = String.join(" ", words).matches("\\S+ [1-9][0-9]{3,8}");
    OptionalLong rows =
        isSized ? OptionalLong.of(Long.parseLong(words.get(1))) : OptionalLong.empty();
    switch (isSized ? words.get(0) : String.join(" ", words)) {
      case "hand-written" -> new HandWrittenBenchmark(rows.orElse(2_000_000)).run();
      case "history" -> new HistoryBenchmark(rows.orElse(500_000)).run();
      case "kinds" -> new KindsBenchmark(rows.orElse(200_000)).run();
      case "wide" -> new WideBenchmark().run();
      case "laptop" -> new LaptopBenchmark().run();
      case "generate" -> new GenerateBenchmark().run();
      default -> sqoop(words);
    }
    // Hadoop's and Hive's clients leave threads behind.
    System.exit(0);
  }

  private static void sqoop(List<String> words) throws Exception {
    Optional<SqoopCases> cases =
        words.indexOf("sqoop") == 0
            ? SqoopCases.parse(words.subList(1, words.size()))
            : Optional.empty();
    if (cases.isEmpty()) {
      System.err.print(SqoopCases.USAGE + USAGE);
      System.exit(2);
    }
    new SqoopBenchmark(cases.get()).run();
  }
}
