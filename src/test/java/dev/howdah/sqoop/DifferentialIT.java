package dev.howdah.sqoop;

import static org.junit.jupiter.api.Named.named;

import dev.howdah.testing.MariaDb;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each line of command-lines.txt gives the same result through stock Sqoop and through bin/sqoop.
 * -Dscenario=REGEX runs only the scenarios whose titles match.
 */
@Tag("full")
class DifferentialIT {
  @BeforeAll
  static void teachTheServerOurZone() throws Exception {
    TestZone.teach(MariaDb.shared());
  }

  static Stream<Named<Scenario>> scenarios() throws IOException {
    return Scenario.all().stream()
        .filter(scenario -> scenario.title().matches(System.getProperty("scenario", ".*")))
        .map(scenario -> named(scenario.title(), scenario));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("scenarios")
  void bothGiveTheSameResult(Scenario scenario) throws Exception {
    Comparison comparison = new Comparison(Pair.on("shop.sql"));
    for (Scenario.Step step : scenario.steps()) {
      comparison.take(step);
    }
  }
}
