package dev.howdah.transfer.importing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class QueryOutlineTest {
  private static final List<String> HIDING_PLACES =
      List.of(
          "'%s'",
          "'it''s %s'",
          "'\\' %s'",
          "\"%s\"",
          "`%s`",
          "(%s)",
          "((a) %s)",
          "/* %s */",
          "-- %s\n",
          "x_%s");
  private static final List<String> WORDS = List.of("or", "LIMIT", "Group", "union", "over");

  @Test
  void seesAWordOnlyWhereItActsOnTheSelectedRows() {
    Random random = new Random(2);
    for (int i = 0; i < 2000; i++) {
      List<String> parts =
          new ArrayList<>(List.of(random.nextBoolean() ? "$CONDITIONS" : "(a AND $CONDITIONS)"));
      for (int count = random.nextInt(5); count > 0; count--) {
        parts.add(pick(random, HIDING_PLACES).formatted(pick(random, WORDS)));
      }
      Optional<String> bare = Optional.of(pick(random, WORDS)).filter(word -> random.nextBoolean());
      bare.ifPresent(parts::add);
      Collections.shuffle(parts, random);
      String query =
          (random.nextBoolean() ? "SELECT %s" : "SELECT * FROM (%s) t")
              .formatted(String.join(" ", parts));

      assertThat(QueryOutline.of(query).obstacleToSplitting())
          .as(query)
          .isEqualTo(bare.map(word -> word.toUpperCase(Locale.ROOT)));
    }
  }

  private static String pick(Random random, List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
