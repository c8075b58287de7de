package dev.howdah.report;

import dev.howdah.job.TableState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One table in the report.
 *
 * @param origin where its rows come from, in the model's words
 * @param trouble why its latest load has not ended well
 */
public record TablePage(
    String name,
    String kind,
    String origin,
    List<Lineage.Line> columns,
    @Nullable TableState state,
    @Nullable String trouble,
    List<Unknown> unknowns) {
  /** How many of a fact's rows point at the unknown member. */
  public record Unknown(String column, long rows) {}

  /** A class of the style sheet. */
  public String health() {
    if (trouble != null) {
      return "failed";
    }
    return state == null ? "empty" : "ok";
  }

  public @Nullable String watermark() {
    return state == null ? null : state.watermark().orElse(null);
  }

  public @Nullable String warning() {
    return state == null ? null : state.warning().orElse(null);
  }
}
