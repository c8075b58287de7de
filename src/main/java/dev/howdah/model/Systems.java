package dev.howdah.model;

import java.util.List;
import java.util.Optional;

/** What an environment asks generate to write for the systems around its lake. */
public record Systems(Optional<Grants> grants, Optional<Folders> folders, List<FlumeAgent> flume) {
  public static final Systems NONE = new Systems(Optional.empty(), Optional.empty(), List.of());

  /**
   * Whose the lake's folders are.
   *
   * @param group may read all that is in them
   */
  public record Folders(String owner, Optional<String> group) {}
}
