package dev.howdah.transfer.merging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.howdah.transfer.H2Source;
import dev.howdah.transfer.format.TextColumns;
import dev.howdah.transfer.store.LocalLocation;
import dev.howdah.transfer.store.Location;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MergeTest extends H2Source {
  @ParameterizedTest
  @ValueSource(strings = {"--as-textfile", "--as-avrodatafile", "--as-parquetfile"})
  void newerRowsWinHoweverFewKeysFitInMemory(String format) throws Exception {
    Random random = new Random(6);
    Map<Integer, String> expected = new TreeMap<>();
    for (String side : List.of("older", "newer")) {
      sql("CREATE TABLE " + side + " (v VARCHAR, id INT)");
      for (int id : random.ints(0, 300).distinct().limit(150).toArray()) {
        expected.put(id, side + ",\n\"" + id);
        sql("INSERT INTO %s VALUES ('%s', %d)".formatted(side, expected.get(id), id));
      }
      session.run("import DB --split-by id --table " + side + " " + format);
    }
    Location newer = new LocalLocation(folder.resolve("newer"));

    new Merge("id", newer, new LocalLocation(folder.resolve("older")), 40)
        .into(new LocalLocation(folder.resolve("merged")), Optional.empty(), TextColumns.in(newer));

    sql("DELETE FROM older");
    session.run("export DB --table older --export-dir merged");
    assertThat(rows("SELECT v FROM older ORDER BY id"))
        .containsExactlyElementsOf(expected.values());
  }

  @Test
  void anAddedColumnIsNullInOlderRowsAndADroppedOneIsRefused() throws Exception {
    String query =
        "import DB -m 1 --as-avrodatafile --query {SELECT %s FROM DUAL WHERE $CONDITIONS} --target-dir %s";
    session.run(query.formatted("1 AS id", "narrow"));
    session.run(query.formatted("'x' AS v, 2 AS id", "wide"));

    session.run("merge --new-data wide --onto narrow --merge-key id --target-dir merged");

    assertThat(session.records("merged")).containsExactly("V=null ID=1", "V=x ID=2");
    assertThatIOException()
        .isThrownBy(
            () ->
                session.run(
                    "merge --new-data narrow --onto wide --merge-key id --target-dir lossy"))
        .withMessageContaining("is missing from the newer rows");
    assertThat(folder.resolve("lossy")).doesNotExist();
  }

  @Test
  void textFromElsewhereNeedsItsColumnsNamed() throws Exception {
    String merge = "merge --new-data new --onto new_base --merge-key id --target-dir merged ";
    session.write("new_base/part", "a|1\nb|2\n");
    session.write("new/part", "c|2\n");

    assertThatIOException().isThrownBy(() -> session.run(merge)).withMessageContaining("--columns");
    session.run(merge + "--columns v,id --input-fields-terminated-by |");

    assertThat(session.lines("merged")).containsExactly("a|1", "c|2");
  }
}
