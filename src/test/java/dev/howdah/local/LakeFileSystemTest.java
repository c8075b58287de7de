package dev.howdah.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LakeFileSystemTest {
  private LakeFolder folder;
  private FileSystem lake;

  @BeforeEach
  void createTwoFolders(@TempDir java.nio.file.Path root) throws IOException {
    folder = new LakeFolder(root);
    folder.prepare();
    lake = new LakeFileSystem(folder);
    write("/a/x");
    write("/b/y");
  }

  @ParameterizedTest
  @CsvSource({
    "/a,      /c,     true,  b/y c/x",
    "/a,      /b,     true,  b/a/x b/y",
    "/a/x,    /b,     true,  b/x b/y",
    "/a/x,    /a/x,   true,  a/x b/y",
    "/a/x,    /b/y,   false, a/x b/y",
    "/a,      /c/d,   false, a/x b/y",
    "/a,      /a/sub, false, a/x b/y",
    "/absent, /c,     false, a/x b/y"
  })
  void renamesAsHdfsDoes(String from, String to, boolean done, String after) throws IOException {
    assertThat(lake.rename(new Path(from), new Path(to))).isEqualTo(done);
    assertThat(filesOnDisk()).containsExactly(after.split(" "));
  }

  @Test
  void deletesAFullFolderOnlyWhenTold() throws IOException {
    assertThatIOException().isThrownBy(() -> lake.delete(new Path("/a"), false));
    assertThat(lake.delete(new Path("/a"), true)).isTrue();
    assertThat(lake.delete(new Path("/a"), true)).isFalse();
    assertThat(lake.delete(new Path("/"), true)).isFalse();

    assertThat(filesOnDisk()).containsExactly("b/y");
    assertThat(folder.tmp()).isEmptyDirectory();
  }

  @Test
  void listsAwkwardNamesUnderItsOwnScheme() throws IOException {
    write("/c/at=12:30 50%");

    assertThat(lake.listStatus(new Path("/c")))
        .extracting(FileStatus::getPath)
        .containsExactly(new Path("lake://local/c/at=12:30 50%"));
    assertThat(lake.exists(new Path("/a/x/below-a-file"))).isFalse();
  }

  @Test
  void seeks() throws IOException {
    try (FSDataInputStream in = lake.open(new Path("/a/x"))) {
      in.seek(2);
      assertThat(in.readAllBytes()).asString(UTF_8).isEqualTo("/x");
    }
  }

  @Test
  void staysInsideItsFolder() {
    assertThatIOException()
        .isThrownBy(() -> write("/../escaped"))
        .withMessageContaining("outside the lake");
  }

  private void write(String path) throws IOException {
    try (OutputStream out = lake.create(new Path(path))) {
      out.write(path.getBytes(UTF_8));
    }
  }

  private List<String> filesOnDisk() throws IOException {
    try (Stream<java.nio.file.Path> all = Files.walk(folder.files())) {
      return all.filter(Files::isRegularFile)
          .map(file -> folder.files().relativize(file).toString())
          .sorted()
          .toList();
    }
  }
}
