package dev.howdah.history;

import static dev.howdah.history.RandomLake.EXPORT;
import static dev.howdah.history.RandomLake.MART;
import static dev.howdah.history.RandomLake.ROOT_TABLES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.local.LocalLake;
import dev.howdah.testing.Launcher;
import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import dev.howdah.testing.Scratch;
import dev.howdah.testing.SharedLake;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Ends real processes with SIGKILL: while the metastore is created, during a first load, inside the
 * commit of every kind, and during an export. The lake's files trigger each kill, and show
 * afterwards that the work was still in progress.
 */
@Tag("full")
class KilledRunsIT {
  private static final int SIGKILL_STATUS = 128 + 9;

  private final long seed = Long.getLong("howdah.seed", 3);
  private final Random random = new Random(seed);
  private final Project project = new Project("killed", List.of());
  private final Path lakeRoot = project.folder().resolve(".howdah/files/killed");
  private RandomLake lake;

  @Test
  void theNextRunCompletesTheWork() throws Exception {
    lake = new RandomLake(project, seed);
    lake.playDay();
    runCommand("sync", "--lake", Scratch.newFolder("sync-lake-").toString());
    killWhen(() -> Files.exists(project.folder().resolve(".howdah/tmp/metastore")));
    killWhen(() -> isUnfinished("history", "outcomes"));
    runCommand("run", "--exports", "--at", lake.at());
    lake.loadReference();

    lake.playDay();
    for (String table : ROOT_TABLES) {
      killDuringCommit(table, "--only", table);
    }
    killDuringCommit("sales");
    runCommand("run", "--only", "sales", "--at", lake.at());
    killDuringCommit(MART, "--only", MART);
    runCommand("run", "--only", MART, "--at", lake.at());
    killWhen(() -> isUnfinished(EXPORT, "count"), "--only", EXPORT);
    runCommand("run", "--exports", "--at", lake.at());
    lake.loadReference();
    lake.assertMatchesReference(
        sql -> Project.parseRows(runCommand("query", sql, "--format", "jsonl")));
  }

  @Test
  void aSecondProcessIsRefused() throws Exception {
    project.sql("CREATE TABLE t (id INT PRIMARY KEY)").tables("t: {kind: scd2, from: db.t}");
    try (LocalLake held = LocalLake.open(SharedLake.folder())) {
      Outcome second =
          Launcher.run(
              project.folder(),
              List.of(),
              "run",
              "model.yaml",
              "--lake",
              SharedLake.folder().toString());

      assertThat(second.status()).isEqualTo(1);
      assertThat(second.err()).containsIgnoringCase("another howdah command");
      assertThat(held.fileSystem().exists(new org.apache.hadoop.fs.Path("/killed"))).isFalse();
    }
  }

  /** Kills at the commit point, or once Hive has begun to overwrite the table's files. */
  private void killDuringCommit(String table, String... options) throws Exception {
    // These two commit by renaming their files.
    boolean waitsForOverwrite = !table.matches("events|logged") && random.nextBoolean();
    killWhen(() -> isCommitting(table) && (!waitsForOverwrite || isOverwriting(table)), options);
  }

  private boolean isCommitting(String table) {
    return Files.exists(lakeRoot.resolve("tables/" + table + "/pending/state"));
  }

  private boolean isOverwriting(String table) {
    String[] names = lakeRoot.resolve("tables/" + table + "/data").toFile().list();
    return names != null && Stream.of(names).anyMatch(name -> name.startsWith(".hive-staging"));
  }

  private boolean isUnfinished(String job, String scratchDirectory) {
    Path work = lakeRoot.resolve("work/" + job);
    return !Files.exists(work.resolve("loaded")) && Files.exists(work.resolve(scratchDirectory));
  }

  private void killWhen(BooleanSupplier isInProgress, String... options) throws Exception {
    assertThat(isInProgress.getAsBoolean()).as("in progress before the run").isFalse();
    String[] arguments =
        Stream.concat(
                Stream.of("run", "model.yaml", "--exports", "--at", lake.at()), Stream.of(options))
            .toArray(String[]::new);
    Process run =
        Launcher.process(project.folder(), project.folder(), List.of(), arguments).start();
    try {
      while (run.isAlive() && !isInProgress.getAsBoolean()) {
        Thread.sleep(2);
      }
    } finally {
      run.destroyForcibly();
    }
    int status = run.waitFor();
    assertThat(status)
        .as(Files.readString(project.folder().resolve("err.txt")))
        .isEqualTo(SIGKILL_STATUS);
    assertThat(isInProgress.getAsBoolean()).as("in progress at the kill").isTrue();
  }

  private String runCommand(String command, String... options) throws Exception {
    String[] arguments =
        Stream.concat(Stream.of(command, "model.yaml"), Stream.of(options)).toArray(String[]::new);
    return Launcher.run(project.folder(), List.of(), arguments).succeeded().out();
  }
}
