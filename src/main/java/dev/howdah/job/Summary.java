package dev.howdah.job;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The name=value lines of a table's state. */
final class Summary {
  private final Map<String, String> values = new LinkedHashMap<>();

  Summary(String text) {
    text.lines()
        .map(line -> line.split("=", 2))
        .filter(pair -> pair.length == 2)
        .forEach(pair -> values.put(pair[0], pair[1]));
  }

  Optional<String> get(String name) {
    return Optional.ofNullable(values.get(name));
  }

  long count(String name) {
    return get(name).map(Long::valueOf).orElse(0L);
  }

  /** The values of the lines that are named PREFIX.REST, by REST. */
  Map<String, String> below(String... prefixes) {
    Map<String, String> found = new LinkedHashMap<>();
    values.forEach(
        (name, value) -> {
          String[] parts = name.split("\\.", 2);
          if (parts.length == 2 && List.of(prefixes).contains(parts[0])) {
            found.put(parts[1], value);
          }
        });
    return found;
  }
}
