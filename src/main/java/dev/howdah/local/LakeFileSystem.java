package dev.howdah.local;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.output.ProxyOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BufferedFSInputStream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.ParentNotDirectoryException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathIsNotEmptyDirectoryException;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;
import org.jspecify.annotations.Nullable;

/**
 * The file system {@code lake://local}: a folder that behaves like HDFS.
 *
 * <p>Its own scheme keeps this machine's paths out of the metastore, so that a lake can move.
 * Renames and deletes are atomic, as loads rely on. Permissions are not kept.
 */
public final class LakeFileSystem extends FileSystem {
  private static final URI ROOT = URI.create(LocalLake.NAME_NODE);
  private static final long BLOCK_SIZE = 128L << 20;
  private static final int BUFFER_SIZE = 64 << 10;
  private static final String OWNER = System.getProperty("user.name");

  /** Makes a rename's checks and its move one step, across all instances. */
  private static final Object RENAMING = new Object();

  private final Supplier<LakeFolder> folder;
  private Path workingDirectory = new Path(LocalLake.NAME_NODE + "/user/" + OWNER);

  /** For Hadoop, which constructs every known file system whether or not a lake is open. */
  public LakeFileSystem() {
    this.folder = LakeFolder::current;
  }

  LakeFileSystem(LakeFolder folder) {
    this.folder = () -> folder;
    setConf(new Configuration(false));
  }

  @Override
  public String getScheme() {
    return ROOT.getScheme();
  }

  @Override
  public URI getUri() {
    return ROOT;
  }

  @Override
  public @Nullable String getCanonicalServiceName() {
    // The default resolves "local" as a host name, to ask it for a security token.
    return null;
  }

  @Override
  public Path getWorkingDirectory() {
    return workingDirectory;
  }

  @Override
  public void setWorkingDirectory(Path directory) {
    workingDirectory = makeQualified(directory);
  }

  @Override
  public Path getHomeDirectory() {
    return makeQualified(new Path("/user", OWNER));
  }

  @Override
  public FSDataInputStream open(Path path, int bufferSize) throws IOException {
    if (getFileStatus(path).isDirectory()) {
      throw new FileNotFoundException(path + " is a folder, not a file.");
    }
    return new FSDataInputStream(
        new BufferedFSInputStream(new SeekableFile(onDisk(path)), BUFFER_SIZE));
  }

  @Override
  public FSDataOutputStream create(
      Path path,
      FsPermission permission,
      boolean overwrite,
      int bufferSize,
      short replication,
      long blockSize,
      Progressable progress)
      throws IOException {
    java.nio.file.Path file = onDisk(path);
    if (Files.isDirectory(file) || (!overwrite && Files.exists(file))) {
      throw new FileAlreadyExistsException(path + " exists already.");
    }
    mkdirs(makeQualified(path).getParent(), permission);
    if (isLink(path)) {
      // What it points at is the user's.
      Files.delete(file);
    }
    return buffered(durable(file), 0);
  }

  /**
   * A commit deletes the old rows once the new ones are closed, so those must outlast a power cut.
   */
  private static OutputStream durable(java.nio.file.Path file) throws IOException {
    FileChannel channel = FileChannel.open(file, CREATE, TRUNCATE_EXISTING, WRITE);
    return new ProxyOutputStream(Channels.newOutputStream(channel)) {
      @Override
      public void close() throws IOException {
        try (channel) {
          if (channel.isOpen()) {
            channel.force(false);
          }
        }
      }
    };
  }

  @Override
  public FSDataOutputStream append(Path path, int bufferSize, Progressable progress)
      throws IOException {
    long length = getFileStatus(path).getLen();
    return buffered(Files.newOutputStream(onDisk(path), APPEND, LinkOption.NOFOLLOW_LINKS), length);
  }

  /** As on HDFS: moves into a folder that exists, replaces nothing and creates no parent. */
  @Override
  public boolean rename(Path source, Path destination) throws IOException {
    java.nio.file.Path from = onDisk(source);
    java.nio.file.Path named = onDisk(destination);
    synchronized (RENAMING) {
      if (!Files.exists(from)) {
        return false;
      }
      java.nio.file.Path to = Files.isDirectory(named) ? named.resolve(from.getFileName()) : named;
      if (to.equals(from)) {
        return true;
      }
      if (to.startsWith(from)
          || Files.exists(to)
          || !Files.isDirectory(to.resolve("..").normalize())) {
        return false;
      }
      Files.move(from, to, ATOMIC_MOVE);
      return true;
    }
  }

  @Override
  public boolean delete(Path path, boolean recursive) throws IOException {
    java.nio.file.Path file = onDisk(path);
    if (!Files.isDirectory(file)) {
      return Files.exists(file) && Files.deleteIfExists(file);
    }
    if (!recursive && listStatus(path).length > 0) {
      throw new PathIsNotEmptyDirectoryException(path.toString());
    }
    if (file.equals(folder.get().files())) {
      return false;
    }
    // Moved away first, so that a kill cannot leave half of a folder behind.
    java.nio.file.Path doomed = folder.get().tmp().resolve("deleted-" + UUID.randomUUID());
    try {
      Files.move(file, doomed, ATOMIC_MOVE);
    } catch (NoSuchFileException e) {
      if (Files.exists(file)) {
        throw e;
      }
      return false;
    }
    FileUtils.deleteDirectory(doomed.toFile());
    return true;
  }

  @Override
  public boolean mkdirs(Path path, FsPermission permission) throws IOException {
    java.nio.file.Path directory = onDisk(path);
    if (!directory.toFile().mkdirs() && !Files.isDirectory(directory)) {
      if (!Files.isDirectory(nearestExisting(directory))) {
        throw new ParentNotDirectoryException("A file is in the way of the folder " + path + ".");
      }
      // Tries again, for an exception that gives the reason.
      Files.createDirectories(directory);
    }
    return true;
  }

  @Override
  public FileStatus[] listStatus(Path path) throws IOException {
    FileStatus status = getFileStatus(path);
    if (status.isFile()) {
      return new FileStatus[] {status};
    }
    List<FileStatus> children = new ArrayList<>();
    try (Stream<java.nio.file.Path> entries = Files.list(onDisk(path))) {
      for (java.nio.file.Path entry : entries.sorted().toList()) {
        // In three parts, or a colon in the name would be read as the end of a scheme.
        Path child = new Path(status.getPath(), new Path(null, null, entry.toFile().getName()));
        try {
          children.add(getFileStatus(child));
        } catch (FileNotFoundException e) {
          LOG.debug(child + " vanished while its folder was listed");
        }
      }
    }
    return children.toArray(FileStatus[]::new);
  }

  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    java.nio.file.Path file = onDisk(path);
    BasicFileAttributes attributes;
    try {
      attributes = Files.readAttributes(file, BasicFileAttributes.class);
    } catch (IOException e) {
      // A path below a plain file fails differently from a missing one, but is just as absent.
      if (e instanceof NoSuchFileException || Files.isRegularFile(nearestExisting(file))) {
        throw new FileNotFoundException(makeQualified(path) + " does not exist.");
      }
      throw e;
    }
    return new FileStatus(
        attributes.isDirectory() ? 0 : attributes.size(),
        attributes.isDirectory(),
        1,
        BLOCK_SIZE,
        attributes.lastModifiedTime().toMillis(),
        0,
        FsPermission.getDirDefault(),
        OWNER,
        OWNER,
        makeQualified(path));
  }

  boolean isLink(Path path) throws IOException {
    return Files.isSymbolicLink(onDisk(path));
  }

  /** Makes a file or folder of this machine appear at the path. */
  void link(Path path, java.nio.file.Path target) throws IOException {
    java.nio.file.Path link = onDisk(path);
    mkdirs(makeQualified(path).getParent());
    Files.deleteIfExists(link);
    Files.createSymbolicLink(link, target.toAbsolutePath());
  }

  private FSDataOutputStream buffered(OutputStream out, long position) {
    return new FSDataOutputStream(new BufferedOutputStream(out, BUFFER_SIZE), statistics, position);
  }

  java.nio.file.Path onDisk(Path path) throws IOException {
    java.nio.file.Path root = folder.get().files();
    java.nio.file.Path file =
        root.resolve("./" + makeQualified(path).toUri().getPath()).normalize();
    if (!file.startsWith(root)) {
      throw new IOException(path + " lies outside the lake.");
    }
    return file;
  }

  private static java.nio.file.Path nearestExisting(java.nio.file.Path file) {
    java.nio.file.Path parent = file.getParent();
    return parent == null || Files.exists(file) ? file : nearestExisting(parent);
  }
}
