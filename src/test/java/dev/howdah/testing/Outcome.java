package dev.howdah.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.cli.Main;
import java.io.PrintWriter;
import java.io.StringWriter;

/** What a command printed, and how it ended. */
public record Outcome(int status, String out, String err) {
  /** Runs a command line in this JVM. */
  public static Outcome of(String... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status = Main.run(new PrintWriter(out), new PrintWriter(err), args);
    return new Outcome(status, out.toString(), err.toString());
  }

  public Outcome succeeded() {
    assertThat(status).as(err).isZero();
    return this;
  }

  /** The cause that a run gave for one table. */
  public String failureOf(String table) {
    assertThat(status).as(err).isEqualTo(1);
    assertThat(err).contains(table + ": failed: ");
    return err.lines()
        .filter(line -> line.startsWith(table + ": failed: "))
        .findFirst()
        .orElseThrow();
  }

  /**
   * A table's line in a run's closing counts: read, new, changed, deleted, repaired, rejected,
   * rows.
   */
  public String counts(String table) {
    return out.lines()
        .filter(line -> line.startsWith(table + " "))
        .findFirst()
        .map(line -> line.substring(table.length()).strip().replaceAll(" +", " "))
        .orElseThrow(() -> new AssertionError(out + err));
  }
}
