package dev.howdah.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.howdah.model.Export;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** A folder that generate writes to. A list of what it wrote keeps it off the user's own files. */
final class OutputFolder {
  private static final String LIST = "workflows/generated.txt";

  private final Path folder;

  OutputFolder(Path folder) {
    this.folder = folder.toAbsolutePath().normalize();
  }

  /** The output directory whose workflows contain the given directory, or else that directory. */
  static OutputFolder findEnclosing(Path directory) {
    Path start = directory.toAbsolutePath().normalize();
    for (Path root = start.getParent(); root != null; root = root.getParent()) {
      if (start.startsWith(root.resolve("workflows")) && Files.exists(root.resolve(LIST))) {
        return new OutputFolder(root);
      }
    }
    return new OutputFolder(start);
  }

  /** The names of the exports that generate wrote here, such as export-sales. */
  List<String> listExports() throws IOException {
    return readFileList().stream()
        .filter(path -> path.startsWith("workflows/" + Export.PREFIX))
        .map(path -> path.split("/", -1)[1])
        .distinct()
        .toList();
  }

  private List<String> readFileList() throws IOException {
    Path list = folder.resolve(LIST);
    return Files.exists(list) ? Files.readAllLines(list) : List.of();
  }

  void replaceWith(Map<String, byte[]> files) throws IOException, UsageException {
    Path list = folder.resolve(LIST);
    Set<String> earlier = new TreeSet<>(readFileList());
    for (String path : files.keySet()) {
      if (!earlier.contains(path) && Files.exists(folder.resolve(path))) {
        throw new UsageException(
            folder.resolve(path)
                + " exists, and howdah did not write it. Move it, or choose another --out.");
      }
    }
    // Listed before they are written, so that an interrupted generate can be repeated.
    earlier.addAll(files.keySet());
    write(list, lines(earlier));
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      write(folder.resolve(file.getKey()), file.getValue());
    }
    earlier.removeAll(files.keySet());
    for (String stale : earlier) {
      delete(folder.resolve(stale).normalize());
    }
    write(list, lines(files.keySet()));
  }

  /** Also removes the folders that this leaves empty. */
  private void delete(Path file) throws IOException {
    for (Path path = file;
        path != null && path.startsWith(folder) && !path.equals(folder);
        path = path.getParent()) {
      try {
        Files.deleteIfExists(path);
      } catch (DirectoryNotEmptyException e) {
        return;
      }
    }
  }

  private static byte[] lines(Set<String> paths) {
    return paths.stream().collect(joining("\n", "", "\n")).getBytes(UTF_8);
  }

  private static void write(Path file, byte[] bytes) throws IOException {
    Files.createDirectories(file.getParent());
    Files.write(file, bytes);
  }
}
