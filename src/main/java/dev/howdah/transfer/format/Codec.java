package dev.howdah.transfer.format;

import dev.howdah.transfer.BadArguments;
import dev.howdah.transfer.store.Location;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;

/** A compression. */
public enum Codec {
  NONE(""),
  GZIP(".gz"),
  DEFLATE(".deflate"),
  SNAPPY(".snappy"),
  BZIP2(".bz2");

  private final String extension;

  Codec(String extension) {
    this.extension = extension;
  }

  /** By a short name, or by the name of Hadoop's class. */
  static Codec named(String name) throws BadArguments {
    String simple = name.replaceAll(".*\\.|Codec$", "").toUpperCase(Locale.ROOT);
    return Stream.of(values())
        .filter(codec -> codec.name().equals(simple.equals("DEFAULT") ? "DEFLATE" : simple))
        .findFirst()
        .orElseThrow(
            () ->
                new BadArguments(
                    "--compression-codec takes gzip, deflate, snappy or bzip2, not " + name + "."));
  }

  String extension() {
    return extension;
  }

  /** Creates a text file, compressed as its name says. */
  static OutputStream create(Location file) throws IOException {
    Optional<CompressionCodec> codec = of(file);
    return codec.isPresent() ? codec.get().createOutputStream(file.create()) : file.create();
  }

  static InputStream open(Location file) throws IOException {
    Optional<CompressionCodec> codec = of(file);
    return codec.isPresent() ? codec.get().createInputStream(file.open()) : file.open();
  }

  private static Optional<CompressionCodec> of(Location file) {
    int dot = file.name().lastIndexOf('.');
    if (dot < 0) {
      return Optional.empty();
    }
    var name = new org.apache.hadoop.fs.Path("/file" + file.name().substring(dot));
    Configuration settings = new Configuration(false);
    // Snappy's blocks are as large as this buffer.
    settings.setInt("io.file.buffer.size", 1 << 16);
    return Optional.ofNullable(new CompressionCodecFactory(settings).getCodec(name));
  }
}
