package dev.howdah.bench;

import dev.howdah.sqoop.Format;
import dev.howdah.sqoop.Output;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Set;

/** An import's fields and rows, whatever the rows' order and parts. */
record Digest(Set<List<String>> layouts, long rows, long sumOfHashes) {
  private static final long ODD_MULTIPLIER = 0x9E3779B97F4A7C15L;

  static Digest of(Output output, Format format) throws IOException {
    LongSummaryStatistics all = new LongSummaryStatistics();
    output.parts().parallelStream().map(part -> hashes(part, format)).forEachOrdered(all::combine);
    return new Digest(output.layouts(), all.getCount(), all.getSum());
  }

  private static LongSummaryStatistics hashes(Path part, Format format) {
    LongSummaryStatistics hashes = new LongSummaryStatistics();
    try {
      format.read(part, row -> hashes.accept(hash(row)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return hashes;
  }

  /** Not linear, or values could move between rows and leave the sum as it was. */
  private static long hash(List<Object> row) {
    long hash = 1;
    for (Object value : row) {
      hash = (hash + (value == null ? Long.MIN_VALUE : value.hashCode())) * ODD_MULTIPLIER;
      hash ^= hash >>> 29;
    }
    return hash;
  }
}
