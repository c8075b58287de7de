package dev.howdah.sqoop;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** A folder that a Sqoop wrote, without the hidden files of Hadoop and Kite. */
public record Output(Path folder) {
  /** Stock's generated code, and the temporary files that its merges leave. */
  private static final Set<String> STOCK_DEBRIS = Set.of("gen", "_sqoop");

  /** Every folder with visible files below a working folder. */
  static Map<String, Output> allBelow(Path work) throws IOException {
    Map<String, Output> outputs = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(work)) {
      paths
          .filter(Files::isRegularFile)
          .map(work::relativize)
          .filter(
              file -> file.getNameCount() > 1 && !STOCK_DEBRIS.contains(file.getName(0).toString()))
          .filter(file -> !("/" + file).contains("/."))
          .map(Path::getParent)
          .forEach(folder -> outputs.put(folder.toString(), new Output(work.resolve(folder))));
    }
    return outputs;
  }

  public List<Path> parts() throws IOException {
    return files().stream().filter(file -> !file.endsWith("_SUCCESS")).toList();
  }

  public Set<List<String>> layouts() throws IOException {
    Set<List<String>> layouts = new HashSet<>();
    for (Path part : parts()) {
      layouts.add(Format.of(part).layout(part));
    }
    return layouts;
  }

  /** Kite gives Parquet files random names, and writes no _SUCCESS. */
  List<String> comparableNames() throws IOException {
    if (parts().stream().anyMatch(part -> Format.of(part) == Format.PARQUET)) {
      return List.of("*.parquet");
    }
    return files().stream().map(file -> file.getFileName().toString()).toList();
  }

  List<List<Object>> sortedRows() throws IOException {
    List<List<Object>> rows = new ArrayList<>();
    for (Path part : parts()) {
      Format.of(part).read(part, rows::add);
    }
    rows.sort(Comparator.comparing(Object::toString));
    return rows;
  }

  /** The whole content of each text part. */
  List<String> texts() throws IOException {
    List<String> texts = new ArrayList<>();
    for (Path part : parts()) {
      if (Format.of(part) == Format.TEXT) {
        try (Reader text = Format.text(part)) {
          texts.add(IOUtils.toString(text));
        }
      }
    }
    return texts;
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(
              file -> Files.isRegularFile(file) && !file.getFileName().toString().startsWith("."))
          .sorted()
          .toList();
    }
  }
}
