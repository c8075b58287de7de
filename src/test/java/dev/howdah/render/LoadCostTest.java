package dev.howdah.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On a cluster each launched action costs seconds, and so does each statement that runs a job. */
class LoadCostTest {
  private static final Pattern LAUNCHED =
      Pattern.compile("<action name=\"([^\"]+)\"[^>]*>\\s*<(?:hive2|sqoop|pig|java)[ >]");

  /** The steps of a first load, of a correction, and those that another step replaces. */
  private static final Set<String> NOT_DAILY =
      Set.of(
          "prepare", "define", "correct", "import-all", "check-rows", "empty-days", "keep-rejects");

  @ParameterizedTest
  @CsvSource({
    "dim_date, 2, 6",
    "dim_showroom, 3, 7",
    "dim_customer, 4, 6",
    "dim_product, 3, 6",
    "fact_sales, 5, 10",
    "web_requests, 2, 14",
    "mart_interest, 2, 8"
  })
  void aDailyLoadStaysWithinItsActionsAndJobs(String table, int actions, int jobs)
      throws IOException {
    StringBuilder xml = new StringBuilder();
    long statements = 0;
    try (Stream<Path> files = Files.walk(Path.of("workflows", table))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = file.getFileName().toString();
        if (name.endsWith(".xml")) {
          xml.append(Files.readString(file));
        } else if (name.matches("(stage|build|commit-(replace|days))\\.hql")) {
          statements +=
              Stream.of(Files.readString(file).split(";\n"))
                  .filter(sql -> sql.contains("SELECT") && !sql.contains("VIEW `"))
                  .count();
        }
      }
    }

    assertThat(
            LAUNCHED
                .matcher(xml)
                .results()
                .map(match -> match.group(1))
                .filter(step -> !NOT_DAILY.contains(step)))
        .hasSize(actions);
    assertThat(statements).isBetween(1L, (long) jobs);
  }
}
