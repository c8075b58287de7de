package dev.howdah.transfer.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.parquet.io.DelegatingSeekableInputStream;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.SeekableInputStream;

/** Stands in for Hadoop's local file system, which takes longer to start than a small import. */
public record LocalLocation(Path path) implements Location {
  public LocalLocation {
    path = path.toAbsolutePath().normalize();
  }

  @Override
  public String name() {
    return Objects.toString(path.getFileName(), "");
  }

  @Override
  public Location child(String name) {
    return new LocalLocation(path.resolve(name));
  }

  @Override
  public Optional<Location> parent() {
    return Optional.ofNullable(path.getParent()).map(LocalLocation::new);
  }

  @Override
  public boolean exists() {
    return Files.exists(path);
  }

  @Override
  public boolean isFolder() {
    return Files.isDirectory(path);
  }

  @Override
  public List<Location> list() throws IOException {
    try (Stream<Path> entries = Files.list(path)) {
      return entries.sorted().<Location>map(LocalLocation::new).toList();
    }
  }

  @Override
  public InputStream open() throws IOException {
    return Files.newInputStream(path);
  }

  @Override
  public InputFile openSeekable() {
    return new InputFile() {
      @Override
      public long getLength() throws IOException {
        return Files.size(path);
      }

      @Override
      public SeekableInputStream newStream() throws IOException {
        FileChannel channel = FileChannel.open(path);
        return new DelegatingSeekableInputStream(Channels.newInputStream(channel)) {
          @Override
          public long getPos() throws IOException {
            return channel.position();
          }

          @Override
          public void seek(long position) throws IOException {
            channel.position(position);
          }
        };
      }
    };
  }

  @Override
  public OutputStream create() throws IOException {
    PathUtils.createParentDirectories(path);
    return Files.newOutputStream(path);
  }

  @Override
  public void sync() throws IOException {
    if (isFolder()) {
      for (Location entry : list()) {
        entry.sync();
      }
      return;
    }
    try (FileChannel file = FileChannel.open(path, StandardOpenOption.WRITE)) {
      file.force(false);
    }
  }

  @Override
  public void moveTo(Location destination) throws IOException {
    Files.move(path, ((LocalLocation) destination).path());
  }

  @Override
  public void delete() throws IOException {
    if (exists()) {
      PathUtils.delete(path);
    }
  }

  @Override
  public String uri() {
    return "file://" + path;
  }

  @Override
  public String toString() {
    return path.toString();
  }
}
