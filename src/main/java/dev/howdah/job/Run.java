package dev.howdah.job;

import java.util.List;

/** One job, as far as it has got. Times are milliseconds since 1970. */
public record Run(String job, long start, long end, List<Step> steps) {
  /**
   * One table's load or export.
   *
   * @param error empty if it ended well
   */
  public record Step(String label, long start, long end, String error) {}
}
