package dev.howdah.transfer.args;

import dev.howdah.transfer.BadArguments;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * Sqoop's options file: one argument a line, {@code #} comments, a backslash to continue a line,
 * and optional quotes. What Sqoop refuses is refused, so that it does not first fail on a cluster.
 */
public final class OptionsFile {
  /** Finds the files that {@code --options-file} names. */
  @FunctionalInterface
  public interface Finder {
    String read(String name) throws IOException;
  }

  private static final String OPTION = "--options-file";
  private static final List<String> QUOTES = List.of("'", "\"");

  private OptionsFile() {}

  /** A command line with the arguments of each file in place of its name. */
  public static List<String> expand(List<String> arguments, Finder files) throws IOException {
    List<String> expanded = new ArrayList<>();
    for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
      String argument = rest.next();
      if (argument.equals(OPTION) && !rest.hasNext()) {
        throw new BadArguments(OPTION + " needs a value.");
      }
      if (argument.equals(OPTION) || argument.startsWith(OPTION + "=")) {
        String name =
            argument.equals(OPTION) ? rest.next() : argument.substring(OPTION.length() + 1);
        expanded.addAll(parse(name, text(name, files)));
      } else {
        expanded.add(argument);
      }
    }
    return expanded;
  }

  private static String text(String name, Finder files) throws IOException {
    try {
      return StringUtils.stripStart(files.read(name), "\uFEFF");
    } catch (CharacterCodingException e) {
      throw new BadArguments(name + " is not UTF-8 text. Save it as UTF-8.");
    }
  }

  static List<String> parse(String name, String text) throws BadArguments {
    List<String> arguments = new ArrayList<>();
    List<String> lines = text.lines().map(String::trim).toList();
    StringBuilder argument = new StringBuilder();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (line.isEmpty() || line.startsWith("#")) {
        continue;
      }
      String place = "Line " + (i + 1) + " of " + name;
      argument.append(line);
      if (!line.endsWith("\\")) {
        arguments.add(unquote(argument.toString(), place));
        argument.setLength(0);
      } else if (QUOTES.contains(argument.substring(0, 1))) {
        throw new BadArguments(place + " continues a quoted argument, which Sqoop refuses.");
      } else {
        argument.setLength(argument.length() - 1);
      }
    }
    if (!argument.isEmpty()) {
      throw new BadArguments("The last line of " + name + " ends in a backslash.");
    }
    return arguments;
  }

  private static String unquote(String argument, String place) throws BadArguments {
    for (String quote : QUOTES) {
      boolean opens = argument.startsWith(quote);
      boolean closes = argument.endsWith(quote);
      if (opens && closes && argument.length() > 1) {
        return argument.substring(1, argument.length() - 1);
      }
      if (opens || closes) {
        throw new BadArguments(place + " has a quote at one end only, which Sqoop refuses.");
      }
    }
    return argument;
  }
}
