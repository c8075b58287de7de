package dev.howdah.transfer.args;

import dev.howdah.transfer.BadArguments;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Reads a command line in any of the spellings that Sqoop accepts. */
final class ArgumentParser {
  /** These steer MapReduce or code generation, and no result depends on them. */
  private static final Set<String> IDLE_WITH_VALUE =
      Set.of(
          "archives",
          "bindir",
          "class-name",
          "fetch-size",
          "files",
          "hadoop-home",
          "hadoop-mapred-home",
          "hive-home",
          "inline-lob-limit",
          "jar-file",
          "jt",
          "libjars",
          "mapreduce-job-name",
          "outdir",
          "package-name",
          "split-limit",
          "staging-table",
          "temporary-rootdir");

  private static final Set<String> IDLE_SWITCHES =
      Set.of("batch", "clear-staging-table", "skip-dist-cache", "throw-on-error");

  /** Settings that would change Sqoop's files, unless they are false. */
  private static final Set<String> UNSUPPORTED_SETTINGS =
      Set.of(
          "sqoop.avro.logical_types.decimal.enable",
          "mapreduce.output.basename",
          "mapreduce.output.fileoutputformat.compress",
          "mapred.output.compress");

  private final Deque<String> words;
  private final Map<Flag, String> flags = new EnumMap<>(Flag.class);
  private final Map<String, String> settings = new HashMap<>();

  ArgumentParser(List<String> words) {
    this.words = new ArrayDeque<>(words);
  }

  Arguments parse() throws BadArguments {
    if (words.isEmpty() || Set.of("--help", "-help", "-h").contains(words.peek())) {
      return new Arguments(
          words.isEmpty() ? Tool.named("") : Tool.HELP, flags, settings, List.of());
    }
    Tool tool = Tool.named(words.remove());
    while (!words.isEmpty() && tool != Tool.HELP) {
      String word = words.remove();
      if (!word.equals("--")) {
        read(word, tool);
      } else if (tool == Tool.JOB) {
        break;
      }
    }
    return new Arguments(tool, flags, settings, List.copyOf(words));
  }

  private void read(String word, Tool tool) throws BadArguments {
    if (word.isBlank()) {
      return;
    }
    if (!word.startsWith("-")) {
      // Not quoted, since a stray value may be a password.
      throw new BadArguments(
          "An argument is neither an option nor the value of one. Does a value need quotes?");
    }
    if (word.startsWith("-D")) {
      readSetting(word.length() > 2 ? word.substring(2) : nextValue("-D"));
      return;
    }
    String[] parts = word.replaceFirst("^--?", "").replaceFirst("^m(?=\\d)", "m=").split("=", 2);
    String name = parts[0];
    if (IDLE_SWITCHES.contains(name)) {
      return;
    }
    if (IDLE_WITH_VALUE.contains(name)) {
      var unused = parts.length > 1 ? parts[1] : nextValue("--" + name);
      return;
    }
    Flag flag = flag(name, word, tool);
    if (parts.length > 1 && !flag.takesValue()) {
      throw new BadArguments(flag + " takes no value.");
    }
    String value = "";
    if (flag.takesValue()) {
      value = parts.length > 1 ? parts[1] : unquoted(nextValue(flag.toString()));
    }
    // As in Sqoop, the first of a repeated option counts.
    flags.putIfAbsent(flag, value);
  }

  private static Flag flag(String name, String word, Tool tool) throws BadArguments {
    Optional<Flag> flag = Flag.named(name);
    if (flag.isEmpty()) {
      // -psecret, as MySQL's client takes a password, must not be repeated.
      String shown =
          word.startsWith("--")
              ? "--" + StringUtils.substringBefore(name, ' ')
              : StringUtils.left(word, 2);
      throw new BadArguments("The option " + shown + " is not supported." + advice(shown, tool));
    }
    if (!tool.takes(flag.get())) {
      throw new BadArguments("The option " + flag.get() + " does not apply to " + tool + ".");
    }
    return flag.get();
  }

  private static String advice(String unknown, Tool tool) {
    if (unknown.equals("--direct")) {
      return " Remove it; values are then spelt as Sqoop spells them without it.";
    }
    LevenshteinDistance nearby = new LevenshteinDistance(2);
    return Stream.of(Flag.values())
        .filter(flag -> tool.takes(flag) && unknown.length() > 4)
        .filter(flag -> nearby.apply(flag.toString(), unknown) >= 0)
        .findFirst()
        .map(flag -> " Did you mean " + flag + "?")
        .orElse("");
  }

  private void readSetting(String setting) throws BadArguments {
    String key = StringUtils.substringBefore(setting, '=');
    String value = StringUtils.substringAfter(setting, '=');
    boolean changesFiles =
        key.equals("sqoop.bigdecimal.format.string")
            ? value.equalsIgnoreCase("false")
            : UNSUPPORTED_SETTINGS.contains(key) && !value.equalsIgnoreCase("false");
    if (changesFiles) {
      throw new BadArguments("The setting -D" + key + " is not supported.");
    }
    settings.put(key, value);
  }

  private String nextValue(String flag) throws BadArguments {
    // Else an unset variable in a script would make the next option this one's value.
    if (words.isEmpty()
        || (words.peek().startsWith("--") && Flag.named(words.peek().substring(2)).isPresent())) {
      throw new BadArguments(flag + " needs a value.");
    }
    return words.remove();
  }

  /** Sqoop drops double quotes that reach it around a value, as from Oozie's command element. */
  private static String unquoted(String value) {
    return value.matches("\"[^\"]*\"") ? value.substring(1, value.length() - 1) : value;
  }
}
