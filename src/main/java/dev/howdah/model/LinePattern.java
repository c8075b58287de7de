package dev.howdah.model;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * A regular expression for the lines of a log, in which exactly the columns are groups, as Hive's
 * RegexSerDe wants it.
 */
public record LinePattern(String regex, List<String> names) {
  /** Possessive, since Java would recurse for each character of a long field. */
  private static final String QUOTED = "(?:[^\"\\\\]++|\\\\.)*+";

  private static final String PROTOCOL = "HTTP/[0-9.]+";

  /** Quotations, escapes, the openings of groups and classes, and single characters. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\\\Q.*?(?:\\\\E|$)|\\\\[pP]\\{[^}]*}|\\\\c?.|\\(\\?P?<(?<name>\\w+)>|\\(\\?P=|\\(\\??|\\[\\^?]?|.",
          Pattern.DOTALL);

  /** Apache's and nginx's access log. A request that is not HTTP stands whole in url. */
  public static final LinePattern COMBINED =
      parse(
          "(?<ip>\\S+) (?<ident>\\S+) (?<remote_user>.+?) \\[(?<time>[^\\]]+)\\]"
              + " \"(?:(?<method>[A-Z-]{3,}) )?(?<url>(?:[^\"\\\\ ]++|\\\\.| (?!%2$s\"))*+)(?: (?<protocol>%2$s))?\""
                  .formatted(QUOTED, PROTOCOL)
              + " (?<status>\\d+|-) (?<bytes>\\d+|-) \"(?<referer>%1$s)\" \"(?<user_agent>%1$s)\""
                  .formatted(QUOTED));

  /**
   * Reads Java's syntax, with underscores in names and Python's (?P&lt;name&gt;.
   *
   * @throws IllegalArgumentException with the reason
   */
  public static LinePattern parse(String text) {
    StringBuilder regex = new StringBuilder();
    List<String> names = new ArrayList<>();
    int classDepth = 0;
    for (Matcher token = TOKEN.matcher(text); token.find(); ) {
      String piece = token.group();
      if (piece.startsWith("[")) {
        classDepth++;
      } else if (classDepth > 0) {
        classDepth -= piece.equals("]") ? 1 : 0;
      } else if (token.group("name") != null) {
        names.add(token.group("name").toLowerCase(Locale.ROOT));
        piece = "(";
      } else {
        piece = outsideClasses(piece);
      }
      regex.append(piece);
    }
    LinePattern pattern = new LinePattern(regex.toString(), List.copyOf(names));
    pattern.check();
    return pattern;
  }

  private static String outsideClasses(String piece) {
    if (piece.matches("\\\\[1-9k]|\\(\\?P=")) {
      throw new IllegalArgumentException("refers back to a group");
    }
    return switch (piece) {
      case "(" -> "(?:";
      // The whole line must match anyway, and a load puts its own fields before the line.
      case "^", "\\A" -> "";
      default -> piece;
    };
  }

  private void check() {
    int groups;
    try {
      Pattern.compile(regex);
      groups = Pattern.compile("(?:" + regex + ")").matcher("").groupCount();
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException("is no regular expression: " + e.getDescription(), e);
    }
    if (names.isEmpty()) {
      throw new IllegalArgumentException("has no named group");
    }
    if (groups != names.size()) {
      throw new IllegalArgumentException("has a group in a comment");
    }
    Set<String> taken = new HashSet<>(Set.of(Origin.Log.LINE_ID));
    for (String name : names) {
      if (!taken.add(name)) {
        throw new IllegalArgumentException("gives a second column the name " + name);
      }
    }
  }
}
