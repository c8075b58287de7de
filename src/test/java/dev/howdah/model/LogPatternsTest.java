package dev.howdah.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LogPatternsTest {
  /** Pieces of a pattern, each with a text that it matches. */
  private static final List<List<String>> PIECES =
      List.of(
          List.of("(a|b)", "b"),
          List.of("[(^]", "("),
          List.of("[^(\\]]", "x"),
          List.of("\\(", "("),
          List.of("\\Q(?<no>^\\E", "(?<no>^"),
          List.of("[]()]", ")"),
          List.of("[a[(]]", "("),
          List.of("\\\\", "\\"),
          List.of("(?:c(d))", "cd"),
          List.of("(?<!z)", ""),
          List.of("(?i:K)", "k"),
          List.of("\\p{Lu}", "Q"),
          List.of("\\^", "^"));

  @Test
  void exactlyTheNamedGroupsBecomeColumns() {
    Random random = new Random(1);
    for (int round = 0; round < 500; round++) {
      StringBuilder pattern = new StringBuilder(random.nextBoolean() ? "^" : "");
      StringBuilder line = new StringBuilder();
      List<String> values = new ArrayList<>();
      for (int count = 0; count < 8; count++) {
        List<String> piece = PIECES.get(random.nextInt(PIECES.size()));
        boolean named = count == 3 || random.nextInt(3) == 0;
        pattern.append(
            named
                ? "(?%s<Col_%d>%s)"
                    .formatted(random.nextBoolean() ? "P" : "", values.size(), piece.get(0))
                : piece.get(0));
        line.append(piece.get(1));
        if (named) {
          values.add(piece.get(1));
        }
      }

      LinePattern parsed = LinePattern.parse(pattern.toString());

      Matcher match = Pattern.compile("before " + parsed.regex()).matcher("before " + line);
      assertThat(match.matches()).as("%s", pattern).isTrue();
      assertThat(IntStream.rangeClosed(1, match.groupCount()).mapToObj(match::group))
          .isEqualTo(values);
      assertThat(parsed.names())
          .isEqualTo(IntStream.range(0, values.size()).mapToObj(index -> "col_" + index).toList());
    }
  }

  @Test
  void theCombinedPatternTakesAVeryLongLine() {
    String url = "/a\\\"".repeat(100_000);
    Matcher match =
        Pattern.compile(LinePattern.COMBINED.regex())
            .matcher("h - - [t] \"GET %1$s HTTP/2.0\" 200 1 \"%1$s\" \"%1$s\"".formatted(url));
    assertThat(match.matches()).isTrue();
    assertThat(match.group(LinePattern.COMBINED.names().indexOf("url") + 1)).isEqualTo(url);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "dd/MMM/yyyy:HH:mm:ss Z",
        "yyyyMMddHHmmss",
        "yyyy-MM-dd'T'HH:mm:ss,SSSXXX",
        "EEE M/d/yyyy h:mm a",
        "d MMMM yyyy"
      })
  void aFormatMatchesWhatJavaWritesWithIt(String format) {
    Random random = new Random(2);
    TimePattern parsed = TimePattern.parse(format);
    for (int round = 0; round < 300; round++) {
      OffsetDateTime time =
          Instant.ofEpochMilli(random.nextLong(4_000_000_000_000L))
              .atOffset(ZoneOffset.ofTotalSeconds(random.nextInt(-48, 56) * 900));
      Matcher match =
          Pattern.compile(parsed.regex())
              .matcher(DateTimeFormatter.ofPattern(format, Locale.US).format(time));
      assertThat(match.matches()).as("%s", time).isTrue();
      assertThat(Integer.valueOf(match.group(parsed.parts().indexOf(TimePattern.Part.DAY) + 1)))
          .isEqualTo(time.getDayOfMonth());
    }
  }
}
