package dev.howdah.job;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;

/** Finds the compressed log file that failed a load, since Hive's read error omits its name. */
final class LogFileChecker {
  private final FileSystem fileSystem;
  private final CompressionCodecFactory codecs = new CompressionCodecFactory(new Configuration());

  LogFileChecker(FileSystem fileSystem) {
    this.fileSystem = fileSystem;
  }

  /** An error message for the first file below the directory that cannot be decompressed. */
  Optional<String> findCorruptFile(Path directory) throws IOException {
    for (FileStatus entry :
        fileSystem.listStatus(directory, path -> !path.getName().matches("[._].*"))) {
      Optional<String> error =
          entry.isDirectory() ? findCorruptFile(entry.getPath()) : checkFile(entry.getPath());
      if (error.isPresent()) {
        return error;
      }
    }
    return Optional.empty();
  }

  private Optional<String> checkFile(Path file) {
    CompressionCodec codec = codecs.getCodec(file);
    if (codec == null) {
      return Optional.empty();
    }
    try (InputStream compressed = fileSystem.open(file);
        InputStream content = codec.createInputStream(compressed)) {
      IOUtils.consume(content);
      return Optional.empty();
    } catch (IOException | RuntimeException e) {
      // A codec without its native library throws a RuntimeException.
      return Optional.of(
          "Cannot decompress the log file %s: %s. Replace it with a complete copy, or move it out of the directory."
              .formatted(file.getName(), e.getMessage()));
    }
  }
}
