package dev.howdah.render;

import dev.howdah.model.Environment;
import dev.howdah.model.Model;
import dev.howdah.model.Systems;
import java.util.List;
import java.util.stream.Stream;

/** The shell words of the script that prepares a cluster's folders. */
public record HdfsSetup(Model model, Environment environment, Systems.Folders folders) {
  public String owner() {
    return Shell.word(folders.owner() + folders.group().map(group -> ":" + group).orElse(""));
  }

  public String mode() {
    return folders.group().isPresent() ? "750" : "700";
  }

  public String home() {
    return Shell.word(environment.qualify("/user/" + folders.owner()));
  }

  public String root() {
    return Shell.word(environment.lakeRoot());
  }

  public List<String> landings() {
    return onNameNode(
        model.tables().stream()
            .flatMap(table -> table.log().stream())
            .map(log -> log.folderIn(environment)));
  }

  public List<String> passwordFiles() {
    return onNameNode(
        environment.sources().stream()
            .flatMap(source -> source.passwordFile().stream())
            .map(environment::qualify));
  }

  /** Another file system has its own owners. */
  private List<String> onNameNode(Stream<String> uris) {
    return uris.filter(uri -> uri.startsWith(environment.qualify("/")))
        .distinct()
        .map(Shell::word)
        .toList();
  }
}
