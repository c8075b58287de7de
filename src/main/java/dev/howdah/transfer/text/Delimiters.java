package dev.howdah.transfer.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.howdah.transfer.BadArguments;
import dev.howdah.transfer.args.Arguments;
import dev.howdah.transfer.args.Flag;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;

/**
 * How a text file separates and protects its values.
 *
 * @param enclosure {@link #NONE}, or what goes around a value
 * @param escape {@link #NONE}, or what goes before a special character
 */
public record Delimiters(
    char field,
    char line,
    char enclosure,
    boolean alwaysEnclosed,
    char escape,
    String nullText,
    String nullOther) {

  public static final char NONE = 0;
  public static final Delimiters DEFAULT =
      new Delimiters(',', '\n', NONE, false, NONE, "null", "null");

  private static final char LAST_ASCII = 127;

  private static final Options OUTPUT =
      new Options(
          Flag.FIELDS_TERMINATED_BY,
          Flag.LINES_TERMINATED_BY,
          Flag.ENCLOSED_BY,
          Flag.OPTIONALLY_ENCLOSED_BY,
          Flag.ESCAPED_BY,
          Flag.NULL_STRING,
          Flag.NULL_NON_STRING);
  private static final Options INPUT =
      new Options(
          Flag.INPUT_FIELDS_TERMINATED_BY,
          Flag.INPUT_LINES_TERMINATED_BY,
          Flag.INPUT_ENCLOSED_BY,
          Flag.INPUT_OPTIONALLY_ENCLOSED_BY,
          Flag.INPUT_ESCAPED_BY,
          Flag.INPUT_NULL_STRING,
          Flag.INPUT_NULL_NON_STRING);

  /** The options for one direction. */
  private record Options(
      Flag field,
      Flag line,
      Flag enclosure,
      Flag optionalEnclosure,
      Flag escape,
      Flag nullText,
      Flag nullOther) {
    Delimiters over(Delimiters base, Arguments given) throws BadArguments {
      return new Delimiters(
              character(given, field, base.field),
              character(given, line, base.line),
              character(given, enclosure, character(given, optionalEnclosure, base.enclosure)),
              given.has(enclosure) || base.alwaysEnclosed,
              character(given, escape, base.escape),
              text(given, nullText, base.nullText),
              text(given, nullOther, base.nullOther))
          .checked();
    }
  }

  /** For files that are written. */
  public static Delimiters output(Arguments given, Delimiters defaults) throws BadArguments {
    given.allowOneOf(Flag.ENCLOSED_BY, Flag.OPTIONALLY_ENCLOSED_BY);
    Delimiters base =
        given.has(Flag.MYSQL_DELIMITERS)
            ? new Delimiters(',', '\n', '\'', false, '\\', defaults.nullText, defaults.nullOther)
            : defaults;
    return OUTPUT.over(base, given);
  }

  /** For files that are read: each {@code --input-} option, or else its twin. */
  public static Delimiters input(Arguments given, Delimiters defaults) throws BadArguments {
    return INPUT.over(output(given, defaults), given);
  }

  /** With neither enclosure nor escape, Sqoop writes a delimiter within a value as it is. */
  boolean isPlain() {
    return enclosure == NONE && escape == NONE;
  }

  byte[] fieldBytes() {
    return String.valueOf(field).getBytes(UTF_8);
  }

  private Delimiters checked() throws BadArguments {
    if (line > LAST_ASCII || enclosure > LAST_ASCII || escape > LAST_ASCII) {
      throw new BadArguments("Only the character between fields can be outside ASCII.");
    }
    String separators = "" + field + line;
    String marks = ("\"" + enclosure + escape).replace("" + NONE, "");
    if (field == line || field == '\r' || StringUtils.containsAny(separators, marks)) {
      throw new BadArguments(
          "Fields and lines must end in two different characters, neither a quote nor the escape.");
    }
    if (isPlain() && StringUtils.containsAny(nullText + nullOther, separators)) {
      throw new BadArguments("The text for NULL cannot hold a delimiter.");
    }
    // An enclosure that escapes itself is doubled, which is what happens without an escape.
    return escape != enclosure
        ? this
        : new Delimiters(
            field, line, enclosure, alwaysEnclosed && enclosure != NONE, NONE, nullText, nullOther);
  }

  private static char character(Arguments given, Flag flag, char otherwise) throws BadArguments {
    String typed = given.exactly(flag).orElse(String.valueOf(otherwise));
    if (typed.isEmpty()) {
      throw new BadArguments(flag + " needs a character.");
    }
    if (typed.length() == 1 || !typed.startsWith("\\")) {
      // Like Sqoop, takes the first of several.
      return typed.charAt(0);
    }
    if (typed.matches("\\\\0[xX]\\p{XDigit}{1,4}")) {
      return (char) Integer.parseInt(typed.substring(3), 16);
    }
    if (typed.matches("\\\\0[0-7]{0,5}")) {
      return (char) Integer.parseInt(typed.substring(1), 8);
    }
    if (typed.matches("\\\\([btnr'\"\\\\]|u\\p{XDigit}{4})")) {
      return StringEscapeUtils.unescapeJava(typed).charAt(0);
    }
    throw new BadArguments(
        flag + " takes one character, such as , or \\t or \\001, not " + typed + ".");
  }

  /** Sqoop pastes this text into Java code, so users write {@code \\N} for {@code \N}. */
  private static String text(Arguments given, Flag flag, String otherwise) {
    return given
        .exactly(flag)
        .map(
            typed ->
                typed.contains("\\\\") || typed.matches("\\\\(t|0\\d*)")
                    ? StringEscapeUtils.unescapeJava(typed)
                    : typed)
        .orElse(otherwise);
  }
}
