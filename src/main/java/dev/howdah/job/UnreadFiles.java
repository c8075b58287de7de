package dev.howdah.job;

import java.io.IOException;
import java.util.List;

/**
 * The tables whose files a run could not read. Their workflows fail for want of rows, and know no
 * more than that, so the real cause is put in here.
 */
public record UnreadFiles(List<TableResult.Failed> failures) {
  public TableResult explain(TableResult result) {
    return failures.stream()
        .<TableResult>map(failure -> failure)
        .filter(failure -> failure.table().equals(result.table()))
        .findFirst()
        .orElse(result);
  }

  /** Explains a run's results, and notes the causes for status. */
  public List<TableResult> explain(List<TableResult> results, Lake lake) throws IOException {
    List<TableResult> explained = results.stream().map(this::explain).toList();
    for (TableResult.Failed failure : failures) {
      if (explained.contains(failure)) {
        lake.noteCause(failure.table(), failure.cause());
      }
    }
    return explained;
  }
}
