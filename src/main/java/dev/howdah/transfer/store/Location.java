package dev.howdah.transfer.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import org.apache.parquet.io.InputFile;

/** A file or folder, which may not exist. Its {@code toString} finds it again from anywhere. */
public sealed interface Location permits LocalLocation, HadoopLocation {
  String name();

  Location child(String name);

  /** Empty for the root. */
  Optional<Location> parent();

  boolean exists() throws IOException;

  boolean isFolder() throws IOException;

  /** A folder's entries, by name. */
  List<Location> list() throws IOException;

  InputStream open() throws IOException;

  InputFile openSeekable() throws IOException;

  /** Creates or replaces a file, and the folders above it. */
  OutputStream create() throws IOException;

  /** Makes a written file, or the files of a folder, outlast a power cut. */
  void sync() throws IOException;

  /** Renames in one step, to a name that is free. */
  void moveTo(Location destination) throws IOException;

  /** Deletes whatever is here, if anything. */
  void delete() throws IOException;

  /** The address under which Hive finds it. */
  String uri();

  /** Hadoop, Hive and Pig skip such names. */
  default boolean isHidden() {
    return name().startsWith("_") || name().startsWith(".");
  }

  default boolean contains(Location other) {
    return equals(other) || other.parent().filter(this::contains).isPresent();
  }

  default String read() throws IOException {
    try (InputStream in = open()) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  default void write(String text) throws IOException {
    try (OutputStream out = create()) {
      out.write(text.getBytes(UTF_8));
    }
  }
}
