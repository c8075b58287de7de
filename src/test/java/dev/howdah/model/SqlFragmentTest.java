package dev.howdah.model;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.howdah.model.SqlFragment.Syntax;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SqlFragmentTest {
  private static final List<String> CODE =
      List.of(
          "a",
          "1",
          "+",
          "-",
          "(x)",
          "\"a;b\"",
          "'it''s'",
          "'--'",
          "'/* ; ( */'",
          "\"'\"",
          "'\\\\'");
  private static final List<String> GAPS =
      List.of(" ", "\n", "\r\n\t", " -- it's; (\n", " /* ' ) \n */ ");

  @ParameterizedTest
  @EnumSource(Syntax.class)
  void commentsAndLineBreaksGoAndAllElseStays(Syntax syntax) {
    Random random = new Random(1);
    for (int round = 0; round < 500; round++) {
      List<String> code =
          random.ints(1 + random.nextInt(8), 0, CODE.size()).mapToObj(CODE::get).toList();
      String typed =
          code.stream()
              .map(piece -> piece + GAPS.get(random.nextInt(GAPS.size())))
              .collect(joining());

      assertThat(SqlFragment.parse(typed + (random.nextBoolean() ? ";" : ""), syntax).oneLine())
          .as(typed)
          .isEqualTo(String.join(" ", code));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a; b",
        "a) OR (b",
        "(a",
        "'a",
        "'a\\'",
        "a /* b",
        "'a\nb'",
        "${hiveconf:x}",
        "-- only a comment"
      })
  void whatCouldReachOutOfItsPlaceIsRefused(String sql) {
    assertThatThrownBy(() -> SqlFragment.parse(sql, Syntax.HIVE))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"E'it\\'s;  --'", "E'a''\\';'", "$$it's;  --$$", "$x$ $$; $x$", "a #> b"})
  void postgresKeepsItsOwnQuotesAndOperators(String sql) {
    assertThat(SqlFragment.parse(sql + " -- why", Syntax.POSTGRESQL).oneLine()).isEqualTo(sql);
  }

  @Test
  void aQuestionMarkInPostgresIsNoParameter() {
    assertThat(SqlFragment.parse("a ? '?' OR a ?| b OR a ?? c", Syntax.POSTGRESQL).oneLine())
        .isEqualTo("a ?? '?' OR a ??| b OR a ?? c");
  }

  @Test
  void dialectsDifferInCommentsAndBackslashes() {
    assertThat(SqlFragment.parse("`a;  b`", Syntax.HIVE).oneLine()).isEqualTo("`a;  b`");
    assertThat(SqlFragment.parse("a--1 # b", Syntax.MYSQL).oneLine()).isEqualTo("a--1");
    assertThat(SqlFragment.parse("'a\\' --1", Syntax.STANDARD).oneLine()).isEqualTo("'a\\'");
  }
}
