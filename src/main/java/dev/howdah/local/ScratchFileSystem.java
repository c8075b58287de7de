package dev.howdah.local;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hive.ql.exec.tez.DagUtils;

/**
 * The {@code file:} system for the engines' scratch files. Without its native library, Hadoop's own
 * starts a chmod or an ls process for every file.
 */
public final class ScratchFileSystem extends LocalFileSystem {
  public ScratchFileSystem() {
    super(new WithoutProcesses());
  }

  /**
   * Shows Hive's jar as empty. On every start Hive would hash its 80 MB and copy them into the
   * lake, for tasks that have its classes already.
   */
  @Override
  public FSDataInputStream open(Path path, int bufferSize) throws IOException {
    return path.getName().matches("hive-exec-.*\\.jar")
        ? getRaw().open(new Path("/dev/null"), bufferSize)
        : super.open(path, bufferSize);
  }

  private static final class WithoutProcesses extends RawLocalFileSystem {
    private static final URL HIVE_JAR =
        DagUtils.class.getProtectionDomain().getCodeSource().getLocation();

    /** Hive looks for its jar, and MapReduce's shuffle for its index, with %20 for each space. */
    @Override
    public File pathToFile(Path path) {
      File file = super.pathToFile(path);
      if (file.getPath().equals(HIVE_JAR.getPath())) {
        return FileUtils.toFile(HIVE_JAR);
      }
      String tmp = LakeFolder.current().tmp().toString();
      String encoded = new Path(tmp).toUri().getRawPath();
      return file.getPath().startsWith(encoded)
          ? new File(tmp + file.getPath().substring(encoded.length()))
          : file;
    }

    @Override
    public void setPermission(Path path, FsPermission permission) throws IOException {
      String bits =
          permission.getUserAction().SYMBOL
              + permission.getGroupAction().SYMBOL
              + permission.getOtherAction().SYMBOL;
      Files.setPosixFilePermissions(
          pathToFile(path).toPath(), PosixFilePermissions.fromString(bits));
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
      FileStatus basic = super.getFileStatus(path);
      PosixFileAttributes posix;
      try {
        posix = Files.readAttributes(pathToFile(path).toPath(), PosixFileAttributes.class);
      } catch (NoSuchFileException e) {
        throw new FileNotFoundException(path + " does not exist.");
      }
      return new FileStatus(
          basic.getLen(),
          basic.isDirectory(),
          basic.getReplication(),
          basic.getBlockSize(),
          basic.getModificationTime(),
          basic.getAccessTime(),
          FsPermission.valueOf("-" + PosixFilePermissions.toString(posix.permissions())),
          posix.owner().getName(),
          posix.group().getName(),
          basic.getPath());
    }
  }
}
