package dev.howdah.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgressTest {
  private record Screen(PrintWriter out, PrintWriter err, boolean isWatched)
      implements Host.Terminal {}

  @ParameterizedTest
  @CsvSource({"true, '[###############               ] 1,500 rows, '", "false, ''"})
  void showsOnlyOnATerminal(boolean watched, String start) throws InterruptedException {
    StringWriter shown = new StringWriter();
    Progress progress =
        new Progress(
            new Screen(new PrintWriter(shown), new PrintWriter(shown), watched),
            OptionalLong.of(3000));
    Thread.sleep(Progress.INTERVAL.toMillis());

    progress.show(1500);

    assertThat(shown.toString())
        .matches(watched ? "(?s).*" + Pattern.quote(start) + "[\\d,]+ rows a second" : "");
  }
}
