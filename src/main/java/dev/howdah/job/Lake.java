package dev.howdah.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.model.Environment;
import dev.howdah.model.Export;
import dev.howdah.plan.ExportStep;
import dev.howdah.plan.Place;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Reads what loads have left in a lake's folders. It needs neither Oozie nor Hive. */
public final class Lake {
  private final FileSystem files;
  private final String root;

  public Lake(FileSystem files, Environment environment) {
    this.files = files;
    this.root = environment.lakeRoot();
  }

  public Optional<TableState> state(String table) throws IOException {
    return summary(table).map(TableState::of);
  }

  /** The times of the table's last committed load and of its pending one. */
  public List<Instant> listRunTimes(String table) throws IOException {
    List<Instant> times = new ArrayList<>();
    for (Place state : List.of(Place.STATE, Place.PENDING_STATE)) {
      text(new Path(path(table, state), Place.SUMMARY))
          .flatMap(lines -> new Summary(lines).get("run_time"))
          // Hive accepts a runTime property that is only a day, or has a fraction.
          .map(time -> RunRequest.parseHiveTime((time + " 00:00:00").substring(0, 19)))
          .ifPresent(times::add);
    }
    return times;
  }

  Optional<Summary> summary(String table) throws IOException {
    return text(new Path(stateFolder(table), Place.SUMMARY)).map(Summary::new);
  }

  /**
   * Publishing a state deletes the old one first, so after a kill only the pending one may be left.
   */
  Path stateFolder(String table) throws IOException {
    Path state = path(table, Place.STATE);
    return files.exists(new Path(state, Place.SUMMARY)) ? state : path(table, Place.PENDING_STATE);
  }

  /** The names of all tables that have a folder. */
  List<String> tables() throws IOException {
    return Stream.of(files.globStatus(path("*", Place.TABLE)))
        .map(folder -> folder.getPath().getName())
        .toList();
  }

  /** Why the table's latest load has not ended well, if it has not. */
  public Optional<String> trouble(String table) throws IOException {
    if (files.exists(path(table, Place.LOADED)) || !files.exists(path(table, Place.WORK))) {
      return Optional.empty();
    }
    Optional<String> cause = text(path(table, Place.CAUSE));
    if (cause.isPresent()) {
      return cause;
    }
    return Optional.of(
        refusal(table)
            .orElse(
                files.exists(path(table, Place.PENDING_STATE))
                    ? "its commit is not finished; the next run finishes it"
                    : "its latest load has not ended"));
  }

  /** Whether the table's latest commit failed to refresh Impala. */
  public boolean isImpalaStale(String table) throws IOException {
    return files.exists(path(table, Place.STALE_IMPALA));
  }

  /** An export that ended well. */
  public record Exported(long rows, String time) {}

  /** The table's latest export, if that ended well. */
  public Optional<Exported> exported(String table) throws IOException {
    String name = Export.nameFor(table);
    if (!isLoaded(name)) {
      return Optional.empty();
    }
    long ended = files.getFileStatus(path(name, Place.LOADED)).getModificationTime();
    return text(new Path(path(name, Place.WORK), ExportStep.COUNT))
        .map(
            rows ->
                new Exported(
                    Long.parseLong(rows), RunRequest.hiveTime(Instant.ofEpochMilli(ended))));
  }

  Optional<String> refusal(String table) throws IOException {
    return text(path(table, Place.REFUSAL_NOTE));
  }

  boolean isLoaded(String table) throws IOException {
    return files.exists(path(table, Place.LOADED));
  }

  void noteCause(String table, String cause) throws IOException {
    try (OutputStream file = files.create(path(table, Place.CAUSE))) {
      file.write(cause.getBytes(UTF_8));
    }
  }

  private Path path(String table, Place place) {
    return new Path(root + "/" + place.of(table));
  }

  /** The text of a file, or of the files that Hive wrote into a folder. */
  private Optional<String> text(Path path) throws IOException {
    if (!files.exists(path)) {
      return Optional.empty();
    }
    StringBuilder text = new StringBuilder();
    for (FileStatus file : files.listStatus(path, child -> !child.getName().matches("[._].*"))) {
      try (InputStream bytes = files.open(file.getPath())) {
        text.append(new String(bytes.readAllBytes(), UTF_8));
      }
    }
    return Optional.of(text.toString().strip()).filter(found -> !found.isEmpty());
  }
}
