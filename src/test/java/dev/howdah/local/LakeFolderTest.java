package dev.howdah.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LakeFolderTest {
  @TempDir Path root;

  @Test
  void stampsANewLakeAndRefusesANewerOne() throws IOException {
    LakeFolder folder = new LakeFolder(root);
    folder.checkFormat();
    assertThat(root.resolve("format")).hasContent("1");

    Files.writeString(root.resolve("format"), "2\n");
    assertThatIOException()
        .isThrownBy(folder::checkFormat)
        .withMessageContaining("has format 2, which needs a newer howdah");
  }

  @Test
  void refusesAFolderWhoseTmpIsSomebodyElses() throws IOException {
    Files.createDirectory(root.resolve("tmp"));

    assertThatIOException()
        .isThrownBy(new LakeFolder(root)::checkFormat)
        .withMessageContaining("is not a lake");
  }

  @Test
  void refusesAPathThatHadoopWouldMisread() {
    assertThatIOException()
        .isThrownBy(() -> LakeFolder.create(root.resolve("sales, old")))
        .withMessageContaining("Hadoop misreads");
    assertThat(root).isEmptyDirectory();
  }

  @Test
  void clearsWhatAKilledProcessLeft() throws IOException {
    LakeFolder folder = new LakeFolder(root);
    Files.createDirectories(folder.tmp().resolve("metastore/seg0"));

    folder.prepare();

    assertThat(folder.tmp()).isEmptyDirectory();
  }

  @Test
  void hasOneUserAtATime() throws IOException {
    LakeFolder folder = new LakeFolder(root);
    Closeable first = folder.lock();
    first.close();
    Closeable second = folder.lock();

    first.close();

    assertThatIOException()
        .isThrownBy(folder::lock)
        .withMessage("Another howdah command is using the lake at " + root + ".");
    second.close();
  }
}
