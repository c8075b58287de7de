package dev.howdah.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;

class QueryTablesTest {
  private final Random random = new Random(1);
  private final List<String> read = new ArrayList<>();

  @Test
  void itFindsEveryTableAndNothingElse() {
    for (int round = 0; round < 500; round++) {
      read.clear();
      String query = select(3);
      assertThat(QueryTables.of(query)).as(query).isEqualTo(read);
    }
  }

  private String select(int depth) {
    StringBuilder sql =
        new StringBuilder("SELECT a, f(b, c), 'from x' /* join y */ FROM " + relation(depth));
    for (int joins = random.nextInt(3); joins > 0; joins--) {
      sql.append(
          random.nextBoolean()
              ? ", " + relation(depth)
              : " Left Join " + relation(depth) + " ON f(a, b) = c");
    }
    return sql
        + switch (depth == 0 ? 0 : random.nextInt(4)) {
          case 1 -> " WHERE a IN (" + select(depth - 1) + ") GROUP BY a, b";
          case 2 -> " UNION ALL " + select(depth - 1);
          case 3 -> " ORDER BY a, b";
          default -> "";
        };
  }

  private String relation(int depth) {
    if (depth > 0 && random.nextInt(3) == 0) {
      return "(" + select(depth - 1) + ") q";
    }
    String name = "t" + read.size();
    read.add(name);
    return List.of(
            name, name.toUpperCase(Locale.ROOT) + " x", "db." + name, "`db` . `" + name + "` AS x")
        .get(random.nextInt(4));
  }
}
