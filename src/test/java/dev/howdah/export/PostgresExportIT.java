package dev.howdah.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Postgres;
import dev.howdah.testing.Project;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("full")
class PostgresExportIT extends ExportBehaviour {
  @Override
  Target create(Project project) throws Exception {
    return Target.onServer(Postgres.shared(), project.name());
  }

  @Override
  Types types() {
    return new Types("text", "timestamp", "timestamptz", "bytea");
  }

  @Override
  String epochOfMoment() {
    return "EXTRACT(EPOCH FROM moment)";
  }

  @Override
  String quoted(String name) {
    return '"' + name + '"';
  }

  @Test
  void targetThatIsAPartitionOfAnInputIsNotOverwritten() throws Throwable {
    createPairs("");
    target()
        .sql(
            "CREATE TABLE all_pairs (LIKE pairs) PARTITION BY LIST (region)",
            "ALTER TABLE all_pairs ATTACH PARTITION pairs DEFAULT");
    try {
      runWithInput("all_pairs", () -> assertRefused(".*The model reads pairs .*"));
    } finally {
      target().sql("DROP TABLE all_pairs");
    }
  }

  @Test
  void valuesTakeTheTargetsOwnTypesAndUnchangedRowsAreNotWritten() throws Exception {
    target()
        .sql(
            "DROP TABLE IF EXISTS pairs",
            "CREATE TYPE compass AS ENUM ('north', 'south')",
            "CREATE DOMAIN whole AS int CHECK (VALUE > 0)",
            "CREATE TABLE pairs (region compass, year jsonb, total whole)");
    export("pairs").succeeded();
    List<String> versions = target().rows("SELECT xmin, * FROM pairs");
    export("pairs").succeeded();

    assertThat(target().rows("SELECT xmin, * FROM pairs")).isEqualTo(versions);
    assertThat(target().rows("SELECT * FROM pairs"))
        .containsExactlyInAnyOrder("north|1|1", "NULL|1|2", "NULL|NULL|3", "north|2|400");
  }
}
