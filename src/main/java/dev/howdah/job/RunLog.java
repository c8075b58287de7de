package dev.howdah.job;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.howdah.model.Environment;
import dev.howdah.model.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** The latest runs of a local lake, whose Oozie forgets them when its process ends. */
public final class RunLog {
  private static final int KEPT = 100;
  private static final ObjectMapper JSON = new ObjectMapper();

  /** The name says the format, so that a release passes over files that it cannot read. */
  private static final String SUFFIX = ".format-1.json";

  private final FileSystem files;
  private final Path folder;

  public RunLog(FileSystem files, Settings settings, Environment environment) {
    this.files = files;
    this.folder = new Path(environment.lakeRoot() + "/runs/" + settings.name());
  }

  public void add(Run run) throws IOException {
    Path draft = new Path(folder, "draft");
    try (OutputStream file = files.create(draft)) {
      JSON.writeValue(file, run);
    }
    files.rename(draft, new Path(folder, run.start() + SUFFIX));
    for (Path old : newestFirst().skip(KEPT).toList()) {
      files.delete(old, false);
    }
  }

  /** Newest first. */
  public List<Run> latest(int most) throws IOException {
    List<Run> runs = new ArrayList<>();
    for (Path path : newestFirst().limit(most).toList()) {
      try (InputStream file = files.open(path)) {
        runs.add(JSON.readValue(file, Run.class));
      }
    }
    return runs;
  }

  private Stream<Path> newestFirst() throws IOException {
    return Stream.of(files.globStatus(new Path(folder, "*" + SUFFIX)))
        .map(FileStatus::getPath)
        .sorted(Comparator.reverseOrder());
  }
}
