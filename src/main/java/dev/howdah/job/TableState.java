package dev.howdah.job;

import java.util.Optional;

/**
 * What a table's last committed load left in the lake.
 *
 * @param watermark a time in UTC, or an id
 * @param warning the first row that failed a check with on_fail: warn
 */
public record TableState(
    String runTime,
    Optional<String> watermark,
    long rows,
    Counts counts,
    Optional<String> warning) {

  /** The rows of that load; repaired ones were stored rows whose lookups had gone stale. */
  public record Counts(
      long read,
      long added,
      long changed,
      long deleted,
      long repaired,
      long rejected,
      long warned) {}

  static TableState of(Summary summary) {
    return new TableState(
        summary.get("run_time").orElse(""),
        summary.below("watermark").values().stream().findFirst(),
        summary.count("rows"),
        new Counts(
            summary.count("read"),
            summary.count("new"),
            summary.count("changed"),
            summary.count("deleted"),
            summary.count("repaired"),
            summary.count("rejected"),
            summary.count("warned")),
        summary.get("warning"));
  }
}
