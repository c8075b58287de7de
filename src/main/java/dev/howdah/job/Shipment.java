package dev.howdah.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.plan.Plan;
import dev.howdah.render.Application;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** An application with the files that travel with it, by their paths in its folder. */
public record Shipment(Plan plan, Application application, Map<String, byte[]> attachments) {
  /** A file on HDFS costs several round trips, and a large model has thousands. */
  private static final int WRITERS = 16;

  public void install(FileSystem files) throws IOException {
    try (Draft draft = draft(files)) {
      draft.install();
    }
  }

  Map<String, byte[]> contents() {
    Map<String, byte[]> contents = new TreeMap<>();
    application.files().forEach((path, text) -> contents.put(path, text.getBytes(UTF_8)));
    contents.putAll(attachments);
    return contents;
  }

  /** Writes everything beside the application's folder. */
  Draft draft(FileSystem files) throws IOException {
    Draft draft = new Draft(files, new Path(plan.environment().appRoot()));
    draft.close();
    try {
      draft.write(contents());
      return draft;
    } catch (IOException e) {
      draft.close();
      throw e;
    }
  }

  /** A whole application that is not in place yet. Closing removes it, unless it was installed. */
  record Draft(FileSystem files, Path home) implements AutoCloseable {
    Path folder() {
      return home.suffix(".new");
    }

    /**
     * The old folder goes whole, and with it any draft that Workflow Manager would open instead of
     * the XML.
     */
    void install() throws IOException {
      Path old = home.suffix(".old");
      files.delete(old, true);
      if ((files.exists(home) && !files.rename(home, old)) || !files.rename(folder(), home)) {
        throw new IOException("Cannot rename " + folder() + " to " + home + ".");
      }
      files.delete(old, true);
    }

    private void write(Map<String, byte[]> contents) throws IOException {
      List<Callable<Path>> writes = new ArrayList<>();
      contents.forEach((path, bytes) -> writes.add(() -> write(new Path(folder(), path), bytes)));
      ExecutorService writers = Executors.newFixedThreadPool(WRITERS);
      try {
        for (Future<Path> written : writers.invokeAll(writes)) {
          written.get();
        }
      } catch (ExecutionException | InterruptedException e) {
        throw new IOException("Cannot write " + folder() + ": " + RootCause.of(e), e);
      } finally {
        writers.shutdownNow();
      }
    }

    private Path write(Path path, byte[] bytes) throws IOException {
      try (OutputStream file = files.create(path)) {
        file.write(bytes);
      }
      return path;
    }

    @Override
    public void close() throws IOException {
      files.delete(folder(), true);
    }
  }
}
