package dev.howdah.transfer.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.howdah.transfer.TransferException;
import dev.howdah.transfer.store.LocalLocation;
import dev.howdah.transfer.store.Location;
import java.io.Closeable;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The file of one saved job. */
record JobFile(Path folder, String name) {
  private static final String EXTENSION = ".json";
  private static final ObjectMapper JSON = new ObjectMapper();

  static List<String> names(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(file -> file.endsWith(EXTENSION))
          .map(file -> URLDecoder.decode(StringUtils.substringBeforeLast(file, "."), UTF_8))
          .sorted()
          .toList();
    }
  }

  boolean exists() {
    return Files.exists(path(EXTENSION));
  }

  SavedJob read() throws IOException {
    if (!exists()) {
      throw new TransferException("There is no job " + name + ". 'sqoop job --list' names them.");
    }
    try {
      JsonNode job = JSON.readTree(Files.readString(path(EXTENSION)));
      if (job.path("format").asInt() > SavedJob.FORMAT) {
        throw new TransferException("The job " + name + " was saved by a later howdah.");
      }
      if (job.path("arguments").isArray() && job.path("workingFolder").isTextual()) {
        return JSON.treeToValue(job, SavedJob.class);
      }
      throw new TransferException(path(EXTENSION) + " is not a saved job.");
    } catch (JacksonException e) {
      throw new TransferException(path(EXTENSION) + " is damaged: " + e.getOriginalMessage());
    }
  }

  void write(SavedJob job) throws IOException {
    Location next = new LocalLocation(path(".next"));
    next.write(JSON.writerWithDefaultPrettyPrinter().writeValueAsString(job) + "\n");
    next.sync();
    Files.move(path(".next"), path(EXTENSION), StandardCopyOption.ATOMIC_MOVE);
  }

  void delete() throws IOException {
    Files.deleteIfExists(path(EXTENSION));
  }

  /** Two runs at once would both import the same rows. */
  Closeable lock() throws IOException {
    Files.createDirectories(folder);
    FileChannel file =
        FileChannel.open(path(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (file.tryLock() == null) {
      file.close();
      throw new TransferException("The job " + name + " is running.");
    }
    return file;
  }

  private Path path(String extension) {
    return folder.resolve(URLEncoder.encode(name, UTF_8) + extension);
  }
}
