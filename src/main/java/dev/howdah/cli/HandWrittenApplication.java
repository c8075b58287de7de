package dev.howdah.cli;

import dev.howdah.lint.WorkflowOutline;
import dev.howdah.local.LocalLake;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.filefilter.HiddenFileFilter;
import org.apache.commons.io.filefilter.IOFileFilter;
import org.apache.commons.io.filefilter.PathEqualsFileFilter;

/**
 * A folder with someone's Oozie workflow, and its place in the lake.
 *
 * @param home the folder's path in the lake, which is the one that it has on its cluster
 */
record HandWrittenApplication(Path folder, Path workflow, Path home) {
  private static final String MAIN = "workflow.xml";

  /** A detour in a link's target that leads nowhere, and tells our links from the user's own. */
  private static final String OUR_LINK = "././.";

  /** Finds the file that the job's application path ends in. */
  static HandWrittenApplication find(Path given, HandWrittenJob job) throws UsageException {
    Path folder = folderOf(given);
    Optional<Path> onCluster = job.applicationPath().map(HandWrittenApplication::fileAt);
    if (Files.isDirectory(given) && onCluster.isPresent()) {
      Path path = onCluster.get();
      for (int skipped = 0; skipped < path.getNameCount(); skipped++) {
        Path inside = path.subpath(skipped, path.getNameCount());
        if (Files.isRegularFile(folder.resolve(inside))) {
          Path home = skipped == 0 ? Path.of("/") : Path.of("/").resolve(path.subpath(0, skipped));
          return new HandWrittenApplication(folder, folder.resolve(inside), home);
        }
      }
    }
    Path workflow = Files.isDirectory(given) ? folder.resolve(MAIN) : given;
    if (!Files.isRegularFile(workflow)) {
      throw new UsageException(
          workflow + ": there is no such file. Name a model, a workflow's file or its folder.");
    }
    return new HandWrittenApplication(
        folder, workflow, onCluster.map(Path::getParent).orElse(Path.of("/app")));
  }

  static Path folderOf(Path given) {
    return Files.isDirectory(given)
        ? given
        : Objects.requireNonNullElse(given.getParent(), Path.of("."));
  }

  private static Path fileAt(String uri) {
    Path path = Path.of("/", uri.replaceFirst("^\\w+://[^/]*", "")).normalize();
    return uri.endsWith(".xml") ? path : path.resolve(MAIN);
  }

  /**
   * Refuses what the embedded engines cannot run, here and in the sub-workflows that can be told in
   * advance.
   */
  void check(HandWrittenJob job) throws IOException, UsageException {
    List<String> problems = new ArrayList<>();
    Set<Path> seen = new HashSet<>(Set.of(workflow));
    for (Deque<Path> files = new ArrayDeque<>(seen); !files.isEmpty(); ) {
      Path file = files.pop();
      WorkflowOutline outline = WorkflowOutline.read(file);
      outline.findings().forEach(finding -> problems.add(finding.toString()));
      for (WorkflowOutline.Action action : outline.actions()) {
        if (!LocalLake.ACTION_TYPES.contains(action.type())) {
          problems.add(
              "%s:%d: error: %s is a %s action. A local run has only %s."
                  .formatted(
                      file,
                      action.line(),
                      action.name(),
                      action.type(),
                      String.join(", ", LocalLake.ACTION_TYPES)));
        }
        action
            .calledPath()
            .flatMap(path -> called(path, file, job))
            .filter(seen::add)
            .ifPresent(files::add);
      }
    }
    if (!problems.isEmpty()) {
      throw new UsageException(String.join("\n", problems) + "\nNothing was run.");
    }
  }

  private Optional<Path> called(String path, Path caller, HandWrittenJob job) {
    String callerPath = uri(caller.resolveSibling(""));
    String known =
        path.replace("${wf:appPath()}", callerPath).replace("${wf:user()}", "${user.name}");
    Path file = fileAt(job.resolve(known));
    return Optional.of(file)
        .filter(any -> file.startsWith(home))
        .map(any -> folder.resolve(home.relativize(file)))
        .filter(Files::isRegularFile);
  }

  /** Links each file into the open lake. A copy could hold a password. */
  void link(Path lake) throws IOException {
    unlinkEarlier(LocalLake.filesOf(lake).resolve("." + home));
    Path root = folder.toAbsolutePath().normalize();
    IOFileFilter folders =
        HiddenFileFilter.VISIBLE.and(
            new PathEqualsFileFilter(lake.toAbsolutePath().normalize()).negate());
    for (File file : FileUtils.listFiles(root.toFile(), HiddenFileFilter.VISIBLE, folders)) {
      Path marked = root.resolve(OUR_LINK).resolve(root.relativize(file.toPath()));
      LocalLake.link(uri(file.toPath()), marked);
    }
  }

  /** Else this application would find the scripts, jars and defaults of one that ran before it. */
  private static void unlinkEarlier(Path place) throws IOException {
    if (!Files.isDirectory(place)) {
      return;
    }
    try (Stream<Path> links =
        Files.find(place, Integer.MAX_VALUE, (any, file) -> file.isSymbolicLink())) {
      for (Path link : links.toList()) {
        if (Files.readSymbolicLink(link).toString().contains("/" + OUR_LINK + "/")) {
          Files.delete(link);
        }
      }
    }
  }

  /** As a cluster would be given it: the folder, if the file has the usual name. */
  String workflowUri() {
    return uri(workflow.endsWith(MAIN) ? workflow.resolveSibling("") : workflow);
  }

  private String uri(Path path) {
    return LocalLake.NAME_NODE
        + home.resolve(
                folder.toAbsolutePath().normalize().relativize(path.toAbsolutePath().normalize()))
            .normalize();
  }
}
