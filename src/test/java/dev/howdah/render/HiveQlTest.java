package dev.howdah.render;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer;
import org.junit.jupiter.api.Test;

class HiveQlTest {
  private static final List<String> PIECES =
      List.of(
          "a", "0", "7", "u", "n", "'", "\"", "\\", ";", "$", "{", "}", "%", "_", "--", "\n", "\r",
          "\t", "\0", "é", "😀");

  @Test
  void hiveReadsAnyLiteralBackAsItsText() {
    Random random = new Random(1);
    for (int round = 0; round < 5_000; round++) {
      String text =
          random.ints(random.nextInt(8), 0, PIECES.size()).mapToObj(PIECES::get).collect(joining());

      String literal = HiveQl.literal(text);

      assertThat(BaseSemanticAnalyzer.unescapeSQLString(literal)).as(literal).isEqualTo(text);
      assertThat(literal).doesNotContain(";", "${", "\n", "\r", "\t");
    }
  }

  @Test
  void textInAnExpressionStaysText() {
    assertThat(HiveQl.expression("concat(a, ';${x}', \"\\;\")"))
        .isEqualTo("(concat(a, '\\073\\044{x}', \"\\073\"))");
  }
}
