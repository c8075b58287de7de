package dev.howdah.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;

/**
 * Lines of progress. Someone who watches them also gets colour, and a last line that keeps
 * changing.
 */
final class Terminal {
  private static final String ERASE_LINE = "\r\033[K";

  enum Colour {
    RED(31),
    GREEN(32),
    YELLOW(33);

    private final int code;

    Colour(int code) {
      this.code = code;
    }
  }

  private final PrintWriter err;
  private final boolean isLive = isWatched() && !"dumb".equals(System.getenv("TERM"));
  private final long start = System.nanoTime();

  Terminal(PrintWriter err) {
    this.err = err;
  }

  static boolean isWatched() {
    // Java can tell this only of input and output together, so the launcher does.
    return Boolean.getBoolean("howdah.terminal");
  }

  /** Prints NAME: VERDICT DETAIL, with the verdict in colour. */
  void say(String name, Colour colour, String verdict, String detail) {
    boolean isColoured = isLive && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    clear();
    err.println(
        TextTable.printable(name)
            + ": "
            + (isColoured ? "\033[" + colour.code + "m" + verdict + "\033[0m" : verdict)
            + TextTable.printable(detail));
  }

  /** Replaces the last line with this and the time so far. */
  void status(String text) {
    if (isLive) {
      err.print(
          ERASE_LINE
              + text
              + ", "
              + Duration.ofNanos(System.nanoTime() - start).toSeconds()
              + " s");
      err.flush();
    }
  }

  /** Takes the last line away. */
  void clear() {
    if (isLive) {
      err.print(ERASE_LINE);
      err.flush();
    }
  }

  static String took(Duration time) {
    return String.format(Locale.ROOT, " in %.1f s", time.toMillis() / 1000.0);
  }
}
