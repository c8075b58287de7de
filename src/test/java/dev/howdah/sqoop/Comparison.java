package dev.howdah.sqoop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.sqoop.Scenario.Step;
import dev.howdah.sqoop.Scenario.Verb;
import dev.howdah.testing.Outcome;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Map;

/** Takes both Sqoops through a scenario's steps, and compares them after each. */
final class Comparison {
  private final Pair pair;
  private Outcome stock;
  private Outcome ours;

  Comparison(Pair pair) {
    this.pair = pair;
  }

  void take(Step step) throws IOException, InterruptedException, SQLException {
    switch (step.verb()) {
      case SQL -> {
        pair.stock().database().execute(step.text());
        pair.ours().database().execute(step.text());
      }
      case SH -> {
        pair.stock().shell(step.text());
        pair.ours().shell(step.text());
      }
      case SAID -> {
        assertThat(stock.out() + stock.err()).as("what stock said").contains(step.text());
        assertThat(ours.out() + ours.err()).as("what we said").contains(step.text());
      }
      case FAILS, MISUSED -> {
        run(step);
        assertThat(stock.status()).as("stock: %s%n%s", step.text(), stock.err()).isEqualTo(1);
        assertThat(ours.status())
            .as("ours: %s%n%s", step.text(), ours.err())
            .isEqualTo(step.verb() == Verb.FAILS ? 1 : 2);
        compareFolders(step);
        compareTables(step);
      }
      case SQOOP, UNORDERED, PROMPTED, PRINTS, LISTS -> {
        run(step);
        assertThat(stock.status()).as("stock: %s%n%s", step.text(), stock.err()).isZero();
        assertThat(ours.status()).as("ours: %s%n%s", step.text(), ours.err()).isZero();
        comparePrinted(step);
        compareFolders(step);
        compareTables(step);
      }
    }
  }

  private void run(Step step) throws IOException, InterruptedException {
    stock = run(pair.stock(), step);
    ours = run(pair.ours(), step);
  }

  private static Outcome run(Side side, Step step) throws IOException, InterruptedException {
    return step.verb() == Verb.PROMPTED
        ? side.sqoopWithPrompt(step.text())
        : side.sqoop(step.text());
  }

  private void compareTables(Step step) throws SQLException {
    assertThat(pair.ours().database().tables())
        .as("the tables after %s", step.text())
        .containsExactlyEntriesOf(pair.stock().database().tables());
  }

  private void comparePrinted(Step step) {
    if (step.verb() == Verb.PRINTS) {
      assertThat(ours.out()).as(step.text()).isNotEmpty().isEqualTo(stock.out());
    } else if (step.verb() == Verb.LISTS) {
      assertThat(ours.out().lines())
          .as(step.text())
          .isNotEmpty()
          .containsExactlyInAnyOrderElementsOf(stock.out().lines().toList());
    }
  }

  private void compareFolders(Step step) throws IOException {
    Map<String, Output> expected = Output.allBelow(pair.stock().folder());
    Map<String, Output> actual = Output.allBelow(pair.ours().folder());
    assertThat(actual.keySet())
        .as("the folders after %s", step.text())
        .isEqualTo(expected.keySet());
    for (Map.Entry<String, Output> entry : expected.entrySet()) {
      Output theirs = entry.getValue();
      Output mine = actual.get(entry.getKey());
      String where = mine.folder() + " after " + step.text();
      assertThat(mine.comparableNames())
          .as("names in %s", where)
          .isEqualTo(theirs.comparableNames());
      assertThat(mine.layouts()).as("fields in %s", where).isEqualTo(theirs.layouts());
      assertThat(mine.sortedRows())
          .as("rows in %s", where)
          .containsExactlyElementsOf(theirs.sortedRows());
      if (step.verb() != Verb.UNORDERED) {
        assertThat(mine.texts()).as("parts in %s", where).isEqualTo(theirs.texts());
      }
    }
  }
}
