package dev.howdah.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SqlScriptTest {
  private static final List<String> AWKWARD =
      List.of(";", "--", "'", "\"", "`", "\\", " ", "a", "-", "é", "${x}");

  @Test
  void dropsCommentsAndEmptyStatements() {
    assertThat(SqlScript.split("-- it's; a comment\nUSE a;;\nSELECT 1 -- one;\n- 2;\n-- end"))
        .containsExactly("USE a", "SELECT 1 \n- 2");
  }

  @Test
  void leavesAnUnclosedQuoteForHiveToReport() {
    assertThat(SqlScript.split("SELECT 'a; b\\")).containsExactly("SELECT 'a; b\\");
  }

  @Test
  void findsAgainTheStatementsThatAScriptWasMadeOf() {
    for (int seed = 0; seed < 2000; seed++) {
      Random random = new Random(seed);
      List<String> statements = new ArrayList<>();
      StringBuilder script = new StringBuilder();
      for (int i = random.nextInt(5); i > 0; i--) {
        String first = "SELECT " + quoted(random);
        String second = "\n, " + quoted(random);
        statements.add(first + second);
        script.append(first).append(comment(random)).append(second);
        script.append(';').append(comment(random)).append('\n');
      }

      assertThat(SqlScript.split(script.toString())).as("seed %d", seed).isEqualTo(statements);
    }
  }

  private static String quoted(Random random) {
    String quote = List.of("'", "\"", "`").get(random.nextInt(3));
    String text = text(random) + (random.nextBoolean() ? "\n" : "") + text(random);
    String escaped =
        quote.equals("`")
            ? text.replace("`", "``")
            : text.replace("\\", "\\\\").replace(quote, "\\" + quote);
    return quote + escaped + quote;
  }

  private static String comment(Random random) {
    return random.nextBoolean() ? "--" + text(random) : "";
  }

  private static String text(Random random) {
    return String.join(
        "", random.ints(random.nextInt(6), 0, AWKWARD.size()).mapToObj(AWKWARD::get).toList());
  }
}
