package dev.howdah.transfer.args;

import dev.howdah.transfer.BadArguments;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A command line, read.
 *
 * @param settings what {@code -D} sets
 * @param rest a job's command line, or the tool that help is asked for
 */
public record Arguments(
    Tool tool, Map<Flag, String> flags, Map<String, String> settings, List<String> rest) {

  public Arguments {
    flags = Map.copyOf(flags);
    settings = Map.copyOf(settings);
    rest = List.copyOf(rest);
  }

  public static Arguments parse(List<String> words) throws BadArguments {
    return new ArgumentParser(words).parse();
  }

  public boolean has(Flag flag) {
    return flags.containsKey(flag);
  }

  /** The value as given, which may be empty. */
  public Optional<String> exactly(Flag flag) {
    return Optional.ofNullable(flags.get(flag));
  }

  /** An empty value counts as none, as when a script's variable is not set. */
  public Optional<String> optional(Flag flag) {
    return exactly(flag).filter(value -> !value.isBlank());
  }

  public String required(Flag flag) throws BadArguments {
    return optional(flag).orElseThrow(() -> new BadArguments(tool + " needs " + flag + "."));
  }

  public List<String> list(Flag flag) {
    return Stream.of(optional(flag).orElse("").split(","))
        .map(String::strip)
        .filter(item -> !item.isEmpty())
        .toList();
  }

  /** Refuses any two of these options together. */
  public void allowOneOf(Flag... exclusive) throws BadArguments {
    List<Flag> given = Stream.of(exclusive).filter(this::has).toList();
    if (given.size() > 1) {
      throw new BadArguments(given.get(0) + " and " + given.get(1) + " exclude each other.");
    }
  }

  /** Refuses options that mean nothing without another. */
  public void allowOnlyWith(Flag needed, Flag... dependents) throws BadArguments {
    for (Flag dependent : dependents) {
      if (has(dependent) && !has(needed)) {
        throw new BadArguments(dependent + " needs " + needed + ".");
      }
    }
  }

  public Arguments with(Flag flag, String value) {
    Map<Flag, String> changed = new HashMap<>(flags);
    changed.put(flag, value);
    return new Arguments(tool, changed, settings, rest);
  }

  public Arguments without(Flag flag) {
    Map<Flag, String> changed = new HashMap<>(flags);
    changed.remove(flag);
    return new Arguments(tool, changed, settings, rest);
  }

  /** A command line that reads back as this one. */
  public List<String> words() {
    List<String> words = new ArrayList<>(List.of(tool.toString()));
    new TreeMap<>(settings).forEach((key, value) -> words.add("-D" + key + "=" + value));
    new TreeMap<>(flags)
        .forEach(
            (flag, value) -> words.add(flag.takesValue() ? flag + "=" + value : flag.toString()));
    return words;
  }

  /** Leaves the values out, since one may be a password. */
  @Override
  public String toString() {
    return tool + " " + flags.keySet();
  }
}
