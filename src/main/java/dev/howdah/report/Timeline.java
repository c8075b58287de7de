package dev.howdah.report;

import dev.howdah.job.Run;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** One run as bars, each placed by its share of the run's time. */
public record Timeline(String started, long seconds, List<Bar> bars) {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss 'UTC'", Locale.ROOT)
          .withZone(ZoneOffset.UTC);

  /** Left and width are in thousandths. The error is empty if it ended well. */
  public record Bar(String label, long left, long width, long seconds, String error) {}

  static Timeline of(Run run) {
    long length = Math.max(1, run.end() - run.start());
    return new Timeline(
        time(Instant.ofEpochMilli(run.start())),
        seconds(length),
        run.steps().stream()
            .sorted(Comparator.comparingLong(Run.Step::start))
            .map(
                step ->
                    new Bar(
                        step.label(),
                        (step.start() - run.start()) * 1000 / length,
                        (step.end() - step.start()) * 1000 / length,
                        seconds(step.end() - step.start()),
                        step.error()))
            .toList());
  }

  static String time(Instant time) {
    return TIME.format(time);
  }

  public List<Bar> failures() {
    return bars.stream().filter(bar -> !bar.error().isEmpty()).toList();
  }

  private static long seconds(long millis) {
    return Math.round(millis / 1000.0);
  }
}
