package dev.howdah.local;

import dev.howdah.job.Engine;
import dev.howdah.job.RootCause;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.WorkflowAction;

/**
 * A lake in a folder, served by Oozie, Hive and Pig inside this JVM.
 *
 * <p>Those engines keep their state in static fields. So a JVM serves one folder all its life, and
 * opening that folder again finds the engines running.
 */
public final class LocalLake implements Engine {
  /** The URI of the lake's file system. */
  public static final String NAME_NODE = "lake://local";

  /** The elements that an action may hold. */
  public static final List<String> ACTION_TYPES =
      List.of("sqoop", "pig", "hive", "hive2", "fs", "email", "sub-workflow");

  private final LakeFolder folder;
  private final Closeable lock;
  private final FileSystem fileSystem;

  private LocalLake(LakeFolder folder, Closeable lock) {
    this.folder = folder;
    this.lock = lock;
    this.fileSystem = new LakeFileSystem(folder);
  }

  /** Opens or creates the lake, and keeps other commands out of it until it is closed. */
  public static LocalLake open(Path path) throws IOException {
    LakeFolder folder = LakeFolder.create(path);
    Closeable lock = folder.lock();
    try {
      folder.checkFormat();
      JvmSettings.bindTo(folder);
      return new LocalLake(folder, lock);
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  /** Where on this machine the lake in the folder keeps the files of {@link #NAME_NODE}. */
  public static Path filesOf(Path folder) {
    return new LakeFolder(folder).files();
  }

  /** Makes a file or folder of this machine appear in the open lake, whatever its path holds. */
  public static void link(String uri, Path target) throws IOException {
    new LakeFileSystem(LakeFolder.current()).link(new org.apache.hadoop.fs.Path(uri), target);
  }

  /** Starts Hive and Oozie in the background, side by side. */
  @Override
  public void warmUp() {
    EmbeddedHive.warmUp();
    EmbeddedOozie.warmUp();
  }

  @Override
  public FileSystem fileSystem() {
    return fileSystem;
  }

  @Override
  public OozieClient oozie() throws IOException {
    return EmbeddedOozie.client();
  }

  @Override
  public Connection hive() throws SQLException {
    return EmbeddedHive.connect();
  }

  @Override
  public String causeOf(WorkflowAction failed) {
    return EmbeddedOozie.causeOf(failed);
  }

  @Override
  public String causeOf(SQLException failure) {
    return RootCause.of(failure);
  }

  @Override
  public Duration pollInterval() {
    return Duration.ofMillis(100);
  }

  @Override
  public String logLocation() {
    return folder.engineLog().toString();
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }
}
