package dev.howdah.bench;

import java.util.Locale;
import java.util.function.DoublePredicate;

/** A target for the ratio of two times. */
record Ratio(String bound, double target, DoublePredicate holds) {
  static Ratio atMost(double target) {
    return new Ratio("at most", target, ratio -> ratio <= target);
  }

  static Ratio atLeast(double target) {
    return new Ratio("at least", target, ratio -> ratio >= target);
  }

  void print(String name, double seconds, double against) {
    double ratio = seconds / against;
    System.out.printf(
        Locale.ROOT,
        "%-48s %8.2f s %8.2f s %6.2fx  %s %.1fx%s%n",
        name,
        seconds,
        against,
        ratio,
        bound,
        target,
        holds.test(ratio) ? "" : "  missed");
  }
}
