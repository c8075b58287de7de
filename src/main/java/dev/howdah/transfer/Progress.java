package dev.howdah.transfer;

import java.time.Duration;
import java.util.OptionalLong;
import org.apache.commons.lang3.StringUtils;

/** A line on a terminal that shows how far a copy is. Elsewhere it shows nothing. */
public final class Progress implements AutoCloseable {
  public static final Duration INTERVAL = Duration.ofMillis(200);
  private static final int WIDTH = 30;
  private static final String CLEAR_LINE = "\r\033[K";

  private final Host.Terminal terminal;
  private final OptionalLong expected;
  private final long start = System.nanoTime();
  private long shownAt = start;

  public Progress(Host.Terminal terminal, OptionalLong expectedRows) {
    this.terminal = terminal;
    this.expected = expectedRows;
  }

  public void show(long rows) {
    long now = System.nanoTime();
    if (terminal.isWatched() && now - shownAt >= INTERVAL.toNanos()) {
      shownAt = now;
      print(CLEAR_LINE + line(rows, Duration.ofNanos(now - start)));
    }
  }

  String line(long rows, Duration elapsed) {
    // Without a total, a mark goes round.
    String bar = " ".repeat((int) (elapsed.dividedBy(INTERVAL) % WIDTH)) + "#";
    if (expected.orElse(0) > 0) {
      bar = "#".repeat((int) Math.min(WIDTH, rows * WIDTH / expected.getAsLong()));
    }
    return "[%s] %s, %s a second"
        .formatted(
            StringUtils.rightPad(bar, WIDTH),
            Invocation.count(rows, "row"),
            Invocation.count(rows * 1000 / Math.max(1, elapsed.toMillis()), "row"));
  }

  @Override
  public void close() {
    if (shownAt != start) {
      print(CLEAR_LINE);
    }
  }

  private void print(String text) {
    terminal.err().print(text);
    terminal.err().flush();
  }
}
