package dev.howdah.transfer.store;

import dev.howdah.transfer.TransferException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.parquet.io.InputFile;

/** A place on HDFS or another Hadoop file system. */
public record HadoopLocation(FileSystem files, Path path) implements Location {
  public HadoopLocation {
    path = files.makeQualified(path);
  }

  @Override
  public String name() {
    return path.getName();
  }

  @Override
  public Location child(String name) {
    // In three parts, or a colon in the name would be read as the end of a scheme.
    return new HadoopLocation(files, new Path(path, new Path(null, null, name)));
  }

  @Override
  public Optional<Location> parent() {
    return Optional.ofNullable(path.getParent()).map(parent -> new HadoopLocation(files, parent));
  }

  @Override
  public boolean exists() throws IOException {
    return files.exists(path);
  }

  @Override
  public boolean isFolder() throws IOException {
    return exists() && files.getFileStatus(path).isDirectory();
  }

  @Override
  public List<Location> list() throws IOException {
    return Stream.of(files.listStatus(path))
        .sorted()
        .<Location>map(entry -> new HadoopLocation(files, entry.getPath()))
        .toList();
  }

  @Override
  public InputStream open() throws IOException {
    return files.open(path);
  }

  @Override
  public InputFile openSeekable() throws IOException {
    return HadoopInputFile.fromPath(path, files.getConf());
  }

  @Override
  public OutputStream create() throws IOException {
    return files.create(path);
  }

  @Override
  public void sync() {
    // A closed file is as safe as its file system makes it.
  }

  @Override
  public void moveTo(Location destination) throws IOException {
    // Hadoop would move into a folder that exists.
    if (destination.exists() || !files.rename(path, ((HadoopLocation) destination).path())) {
      throw new TransferException(this + " could not be moved to " + destination + ".");
    }
  }

  @Override
  public void delete() throws IOException {
    files.delete(path, true);
  }

  @Override
  public String uri() {
    return path.toString();
  }

  @Override
  public String toString() {
    return uri();
  }
}
