package dev.howdah.transfer.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a killed command leaves, made by hand: no process has the id in these names. */
class StagingTest {
  private static final String BESIDE = "_t.staging-2147483647-1-a/";
  private static final String INSIDE = "t/_staging-2147483647-1-a/";

  @TempDir Path folder;

  @Test
  void aFolderThatWasMovedAsideComesBack() throws IOException {
    assertThat(afterRecovery(BESIDE + "old/part-m-00000", BESIDE + "new/part-r-00000"))
        .containsExactly("t/part-m-00000");
  }

  @Test
  void aReplacementThatArrivedStays() throws IOException {
    assertThat(afterRecovery(BESIDE + "old/part-m-00000", "t/part-r-00000"))
        .containsExactly("t/part-r-00000");
  }

  @Test
  void halfAnAppendIsTakenBack() throws IOException {
    assertThat(
            afterRecovery(
                "t/part-m-00000", "t/part-m-00001", INSIDE + "new/part-m-00001", INSIDE + "moves"))
        .containsExactly("t/part-m-00000");
  }

  @Test
  void aWholeAppendStays() throws IOException {
    assertThat(
            afterRecovery(
                "t/part-m-00001", "t/part-m-00002", INSIDE + "new/.columns", INSIDE + "moves"))
        .containsExactly("t/part-m-00001", "t/part-m-00002");
  }

  @Test
  void theFilesOfARunningImportStay() throws IOException {
    try (Staging running = Staging.beside(new LocalLocation(folder.resolve("t")))) {
      running.files().child("part-m-00000").write("");

      assertThat(afterRecovery()).hasSize(1);
    }
  }

  private List<String> afterRecovery(String... files) throws IOException {
    for (String file : files) {
      new LocalLocation(folder.resolve(file))
          .write("part-m-00000/part-m-00001\npart-m-00001/part-m-00002\n");
    }
    Staging.recover(new LocalLocation(folder.resolve("t")));
    try (Stream<Path> left = Files.walk(folder)) {
      return left.filter(Files::isRegularFile)
          .map(file -> folder.relativize(file).toString())
          .sorted()
          .toList();
    }
  }
}
