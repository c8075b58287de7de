package dev.howdah.model;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A piece of SQL from the model, cut into code and quoted parts, without comments or line breaks.
 * It can then stand inside a longer statement without ending it or reaching out of its brackets.
 */
public record SqlFragment(List<Part> parts) {
  private static final int MAX_DEPTH = 200;

  /** A quoted part keeps its quotes. */
  public record Part(String text, boolean quoted) {}

  /** How a language spells comments and quotes inside quotes. */
  public enum Syntax {
    MYSQL("--(?=\\s|$)[^\n]*|#[^\n]*", escaping("'"), escaping("\""), "`[^`]*`"),
    STANDARD("--[^\n]*", "'[^']*'", "\"[^\"]*\"", "`[^`]*`"),
    POSTGRESQL(
        "--[^\n]*",
        "'[^']*'",
        "\"[^\"]*\"",
        "[Ee](?:" + escaping("'") + ")++",
        "(?<tag>\\$(?:[A-Za-z_]\\w*)?\\$).*?\\k<tag>"),
    HIVE("--[^\n]*", escaping("'"), escaping("\""), "`[^`]*`");

    private final Pattern token;

    Syntax(String lineComment, String... quotations) {
      token =
          Pattern.compile(
              "(?<blank>\\s+|"
                  + lineComment
                  + "|/\\*.*?\\*/)|(?<quoted>"
                  + String.join("|", quotations)
                  + ")|\\d+(?:\\.\\d*)?[eE][-+]\\d+|\\d+\\.\\w*|[\\w\\p{L}\\p{M}]+|/\\*|\\?\\?|.",
              Pattern.DOTALL);
    }

    /** A quotation in which a backslash escapes the next character. */
    private static String escaping(String quote) {
      return "%1$s(?:[^%1$s\\\\]++|\\\\.)*+%1$s".formatted(quote);
    }

    /** Sqoop prepares its query, so PostgreSQL's driver would take a lone ? for a parameter. */
    private String spelling(String text) {
      return this == POSTGRESQL && text.equals("?") ? "??" : text;
    }

    public static Syntax of(Dialect dialect) {
      return switch (dialect) {
        case MYSQL -> MYSQL;
        case POSTGRESQL -> POSTGRESQL;
        case H2 -> STANDARD;
      };
    }
  }

  /**
   * Cuts the text into parts. One closing semicolon is dropped.
   *
   * @throws IllegalArgumentException with the reason, if the text cannot be embedded
   */
  public static SqlFragment parse(String sql, Syntax syntax) {
    List<Part> parts = new ArrayList<>();
    Part space = new Part(" ", false);
    int depth = 0;
    boolean spaced = false;
    boolean ended = false;
    Matcher token = syntax.token.matcher(sql);
    while (token.find()) {
      String text = token.group();
      if (token.group("blank") != null) {
        spaced = true;
        continue;
      }
      require(!ended, "holds more than one statement");
      ended = text.equals(";");
      boolean quoted = token.group("quoted") != null;
      require(
          quoted || !Set.of("'", "\"", "`", "/*").contains(text),
          "opens " + text + " and never closes it");
      require(text.lines().count() == 1, "has a line break inside quotes");
      require(!text.equals("$") || !sql.startsWith("{", token.end()), "has ${ outside quotes");
      depth += text.equals("(") ? 1 : text.equals(")") ? -1 : 0;
      require(depth <= MAX_DEPTH, "nests more than " + MAX_DEPTH + " brackets");
      require(depth >= 0, "closes a bracket that is not open");
      if (!ended) {
        if (spaced && !parts.isEmpty()) {
          parts.add(space);
        }
        parts.add(new Part(syntax.spelling(text), quoted));
      }
      spaced = false;
    }
    require(depth == 0, "opens a bracket and never closes it");
    require(!parts.isEmpty(), "is empty");
    return new SqlFragment(List.copyOf(parts));
  }

  /** The parts in lower case, without the spaces. */
  List<String> listWords() {
    return parts.stream()
        .map(part -> part.text().toLowerCase(Locale.ROOT))
        .filter(word -> !word.isBlank())
        .toList();
  }

  public String oneLine() {
    return parts.stream().map(Part::text).collect(joining());
  }

  private static void require(boolean condition, String reason) {
    if (!condition) {
      throw new IllegalArgumentException(reason);
    }
  }
}
