package dev.howdah.model.lock;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.model.Names;
import dev.howdah.model.RelationName;
import dev.howdah.model.TextMatch;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LockFileTest {
  private static final int[] CHARACTERS =
      "aA_1 ,:#'\"\\{}[]&*!|>%@`~-é漢😀\n\t\u0085\u2028\u007f".codePoints().toArray();

  @Test
  void anyColumnNamesSurviveAndGetDistinctLakeNames(@TempDir Path folder) throws Exception {
    Random random = new Random(1);
    Path file = folder.resolve("schema.lock.yaml");
    for (int round = 0; round < 100; round++) {
      List<LockedColumn> columns =
          Stream.generate(() -> name(random))
              .distinct()
              .limit(12)
              .map(
                  name ->
                      LockedColumn.found(
                          name,
                          "decimal(9,2)",
                          new TextMatch(random.nextBoolean(), random.nextBoolean())))
              .toList();
      SchemaLock lock =
          SchemaLock.EMPTY.with(
              "t",
              new LockedTable(
                  name(random),
                  Optional.of(
                      new RelationName(
                          Optional.of(name(random)).filter(any -> random.nextBoolean()),
                          name(random))),
                  List.of(columns.get(0).name()),
                  columns));

      LockFile.write(file, lock);

      assertThat(LockFile.read(file)).isEqualTo(lock);
      assertThat(lock.tables().get("t").columns().stream().map(LockedColumn::lakeName))
          .doesNotHaveDuplicates()
          .allMatch(Names::isValid);
    }
  }

  @Test
  void aLaterSyncKeepsNamesAndDroppedColumns() {
    SchemaLock lock =
        SchemaLock.EMPTY.with("t", table("a b", "gone")).with("t", table("a_b", "a b"));

    assertThat(
            lock.tables().get("t").columns().stream()
                .map(column -> column.name() + ">" + column.lakeName() + ">" + column.dropped()))
        .containsExactly("a b>a_b>false", "gone>gone>true", "a_b>a_b_2>false");
  }

  @Test
  void columnsThatDifferOnlyInCaseStayApart() {
    SchemaLock lock =
        SchemaLock.EMPTY.with("t", table("ID", "id", "name")).with("t", table("id", "Name"));

    assertThat(
            lock.tables().get("t").columns().stream()
                .map(column -> column.name() + ">" + column.lakeName() + ">" + column.dropped()))
        .containsExactly("ID>id_2>true", "id>id>false", "Name>name>false");
  }

  private static LockedTable table(String... names) {
    return new LockedTable(
        "db.t",
        Optional.of(RelationName.of("t")),
        List.of(),
        Stream.of(names).map(name -> LockedColumn.found(name, "int", TextMatch.EXACT)).toList());
  }

  private static String name(Random random) {
    return random
        .ints(1 + random.nextInt(4), 0, CHARACTERS.length)
        .mapToObj(index -> Character.toString(CHARACTERS[index]))
        .collect(joining());
  }
}
