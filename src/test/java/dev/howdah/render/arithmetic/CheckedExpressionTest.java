package dev.howdah.render.arithmetic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.model.Column;
import dev.howdah.model.LakeType;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckedExpressionTest {
  private static final List<Column> COLUMNS =
      List.of(
          Column.of("i", LakeType.Simple.INT, ZoneOffset.UTC),
          Column.of("day", LakeType.Simple.INT, ZoneOffset.UTC),
          Column.of("b", LakeType.Simple.BIGINT, ZoneOffset.UTC),
          Column.of("price", new LakeType.Decimal(9, 2), ZoneOffset.UTC),
          Column.of("s", LakeType.Simple.STRING, ZoneOffset.UTC));
  private static final List<String> TOKENS =
      List.of(
          "i b s price 7 1.5 1e-3 'a+b' NULL + - * / % ^ | , . [ ] = AND CASE WHEN THEN ELSE END AS if substr day interval"
              .split(" "));

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
          i * i => cast(i AS bigint) * i => false
          i*i*i => cast(i AS bigint)*i*i => true
          b + 1 => b + 1 => true
          60 * 60 * 24 => 60 * 60 * 24 => false
          1000 * 60 * 60 * 24 * 365 => cast(1000 * 60 * 60 * 24 AS bigint) * 365 => false
          price * i - price => price * i - price => false
          i * 1.5 + i * 1e-3 => i * 1.5 + i * 1e-3 => false
          i / 2 * i => i / 2 * i => false
          length(s) * i => cast(length(s) AS bigint) * i => false
          hash(s) * 31 => hash(s) * 31 => false
          round(i * i / 100, i + 1) => round(cast(i AS bigint) * i / 100, cast(cast(i AS bigint) + 1 AS int)) => true
          cast(b AS int) => cast(b AS int) => true
          split(s, ',')[0] - i * i => split(s, ',')[0] - cast(i AS bigint) * i => false
          s + interval '1' day + i => s + interval '1' day + i => false
          s + (i * 7) days => s + (cast((cast(i AS bigint) * 7) AS int)) days => true
          CASE WHEN(i)*i > 0 THEN i END => CASE WHEN cast((i) AS bigint)*i > 0 THEN i END => false
          """)
  void widensIntegersAndChecksWhatCanStillOverflow(
      String written, String rewritten, boolean isChecked) {
    CheckedExpression expression = CheckedExpression.of(written, COLUMNS);

    assertThat(expression.sql()).isEqualTo(rewritten);
    assertThat(expression.overflow().isPresent()).isEqualTo(isChecked);
  }

  @Test
  void anySequenceOfTokensGainsOnlyCasts() {
    Random random = new Random(1);
    for (int round = 0; round < 5_000; round++) {
      String written = createTokens(random, 3);

      String rewritten = CheckedExpression.of(written, COLUMNS).sql();

      assertThat(rewritten.replaceAll("cast\\(| AS (big)?int\\)|[() ]", ""))
          .as(written)
          .isEqualTo(written.replaceAll("[() ]", ""));
      assertThat(rewritten.chars().filter(c -> c == '(').count())
          .as(written)
          .isEqualTo(rewritten.chars().filter(c -> c == ')').count());
    }
  }

  private static String createTokens(Random random, int depth) {
    StringJoiner sql = new StringJoiner(" ");
    for (int count = 1 + random.nextInt(7); count > 0; count--) {
      sql.add(
          depth > 0 && random.nextInt(6) == 0
              ? "(" + createTokens(random, depth - 1) + ")"
              : TOKENS.get(random.nextInt(TOKENS.size())));
    }
    return sql.toString();
  }
}
