package dev.howdah.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How a log spells its times. Hive's own parsers depend on its version, locale and zone, so the
 * format becomes a regular expression.
 *
 * @param parts what each group of the expression holds
 */
public record TimePattern(String format, String regex, List<Part> parts) {
  private static final Pattern TOKEN =
      Pattern.compile("'([^']*)'|([A-Za-z])\\2*|.", Pattern.DOTALL);
  private static final String MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec";

  public static final TimePattern COMBINED = parse("dd/MMM/yyyy:HH:mm:ss Z");
  public static final TimePattern PLAIN = parse("yyyy-MM-dd HH:mm:ss");

  /** A part of a time, with the letters that stand for it and the text that it takes. */
  public enum Part {
    YEAR("yyyy|uuuu", "(\\d{4})"),
    MONTH("MM?", "(1[0-2]|0?[1-9])"),
    MONTH_NAME("MMMM?", "((?i:" + MONTHS + "))[a-zA-Z]*"),
    DAY("dd?", " ?([12]\\d|3[01]|0?[1-9])"),
    HOUR("HH?", "(2[0-3]|[01]?\\d)"),
    CLOCK_HOUR("hh?", "(1[0-2]|0?[1-9])"),
    HALF_DAY("a", "([AaPp])[Mm]"),
    MINUTE("mm", "([0-5]\\d)"),
    SECOND("ss", "([0-5]\\d)"),
    FRACTION("S+", "(\\d{1,6})\\d*"),
    OFFSET("Z+|X+|x+", "(Z|[+-][01]\\d(?::?[0-5]\\d)?)");

    private final String letters;
    private final String regex;

    Part(String letters, String regex) {
      this.letters = letters;
      this.regex = regex;
    }
  }

  /**
   * Reads the usual letters of Java's date formats.
   *
   * @throws IllegalArgumentException with the reason
   */
  public static TimePattern parse(String format) {
    StringBuilder regex = new StringBuilder();
    List<Part> parts = new ArrayList<>();
    for (Matcher token = TOKEN.matcher(format); token.find(); ) {
      String text = token.group();
      if (text.matches("E+")) {
        regex.append("[a-zA-Z]+");
      } else if (token.group(2) != null && !text.equals("T")) {
        Part part =
            Stream.of(Part.values())
                .filter(one -> text.matches(one.letters))
                .findFirst()
                .orElseThrow(
                    () ->
                        new IllegalArgumentException(
                            "has " + text + ", which howdah does not read"));
        parts.add(part);
        regex.append(part.regex);
      } else {
        regex.append(Pattern.quote(token.group(1) == null ? text : token.group(1)));
      }
    }
    TimePattern pattern = new TimePattern(format, regex.toString(), List.copyOf(parts));
    pattern.check();
    return pattern;
  }

  private void check() {
    if (!has(Part.YEAR) || !has(Part.DAY) || has(Part.MONTH) == has(Part.MONTH_NAME)) {
      throw new IllegalArgumentException("needs one yyyy, one MM or MMM, and one dd");
    }
    if (has(Part.CLOCK_HOUR) != has(Part.HALF_DAY) || (has(Part.HOUR) && has(Part.CLOCK_HOUR))) {
      throw new IllegalArgumentException("needs HH, or hh with a for AM and PM");
    }
    if (Set.copyOf(parts).size() < parts.size()) {
      throw new IllegalArgumentException("has a part twice");
    }
  }

  public boolean has(Part part) {
    return parts.contains(part);
  }
}
