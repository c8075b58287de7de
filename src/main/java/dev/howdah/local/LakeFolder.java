package dev.howdah.local;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** The layout of a local lake on disk. */
record LakeFolder(Path root) {
  /** The system property through which the engines' settings find the folder. */
  static final String PROPERTY = "howdah.lake";

  private static final int FORMAT = 1;

  /** In the path of a scratch folder, these would separate a list or make a pattern. */
  private static final String HADOOP_SYNTAX = ",:*?[]{}\\";

  // POSIX drops a process's lock when any of its channels on the file closes, so a second open in
  // this JVM must be refused before it touches the file.
  private static final Set<Path> LOCKED_HERE = ConcurrentHashMap.newKeySet();

  /** Finds or creates the folder. */
  static LakeFolder create(Path path) throws IOException {
    if (Files.isRegularFile(path)) {
      throw new IOException("The lake must be a folder, but " + path + " is a file.");
    }
    Path root = path.toFile().getCanonicalFile().toPath();
    if (StringUtils.containsAny(root.toString(), HADOOP_SYNTAX)) {
      throw new IOException(
          "A lake cannot lie at %s, because Hadoop misreads a path with any of %s in it."
              .formatted(root, HADOOP_SYNTAX));
    }
    return new LakeFolder(Files.createDirectories(root));
  }

  /** The lake of this JVM, for the classes that Hadoop and Oozie construct themselves. */
  static LakeFolder current() {
    String root = System.getProperty(PROPERTY);
    if (root == null) {
      throw new IllegalStateException("No local lake is open.");
    }
    return new LakeFolder(Path.of(root));
  }

  Path files() {
    return root.resolve("files");
  }

  Path metastore() {
    return root.resolve("metastore");
  }

  Path tmp() {
    return root.resolve("tmp");
  }

  Path logs() {
    return root.resolve("logs");
  }

  Path engineLog() {
    return logs().resolve("engine.log");
  }

  Path emailLog() {
    return logs().resolve("emails.log");
  }

  /** Takes the lake for this process until the result is closed or the process ends. */
  Closeable lock() throws IOException {
    if (!LOCKED_HERE.add(root)) {
      throw inUse();
    }
    try {
      FileChannel channel = FileChannel.open(root.resolve("lock"), CREATE, WRITE);
      if (channel.tryLock() == null) {
        channel.close();
        throw inUse();
      }
      AtomicBoolean held = new AtomicBoolean(true);
      return () -> {
        if (held.getAndSet(false)) {
          channel.close();
          LOCKED_HERE.remove(root);
        }
      };
    } catch (IOException e) {
      LOCKED_HERE.remove(root);
      throw e;
    }
  }

  /** Stamps a new lake with its format, and refuses one whose format is not ours. */
  void checkFormat() throws IOException {
    Path stamp = root.resolve("format");
    if (Files.notExists(stamp)) {
      if (Files.exists(tmp())) {
        throw new IOException(root + " is not a lake, and has a tmp folder that one would clear.");
      }
      Files.move(Files.writeString(root.resolve("format.new"), FORMAT + "\n"), stamp, ATOMIC_MOVE);
    }
    int format = NumberUtils.toInt(Files.readString(stamp).strip());
    if (format > FORMAT) {
      throw new IOException(
          "The lake at %s has format %d, which needs a newer howdah: this one reads format %d."
              .formatted(root, format, FORMAT));
    }
    if (format < 1) {
      throw new IOException(stamp + " should hold the lake's format number, but does not.");
    }
  }

  /** Creates the folders, and clears what earlier processes left in tmp. */
  void prepare() throws IOException {
    FileUtils.deleteDirectory(tmp().toFile());
    Files.createDirectories(tmp());
    Files.createDirectories(files());
    Files.createDirectories(logs());
  }

  private IOException inUse() {
    return new IOException("Another howdah command is using the lake at " + root + ".");
  }
}
