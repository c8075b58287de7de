package dev.howdah.render;

import static java.util.stream.Collectors.joining;

import dev.howdah.model.TimePattern;
import dev.howdah.model.TimePattern.Part;
import java.util.stream.IntStream;

/**
 * Reads a log's time by text and whole numbers alone, in three steps that each use the one before:
 * parts, then day and seconds, then the clock.
 */
public record LogTimeSql(TimePattern pattern, String text) {
  private static final String MONTHS = "'jan,feb,mar,apr,may,jun,jul,aug,sep,oct,nov,dec'";

  public String format() {
    return HiveQl.literal(pattern.format());
  }

  public String matches() {
    return text + " RLIKE " + regex();
  }

  /** An array, which the later steps know as parts. */
  public String parts() {
    String groups =
        IntStream.rangeClosed(1, pattern.parts().size())
            .mapToObj(group -> "$" + group)
            .collect(joining(" "));
    return "split(regexp_replace(%s, %s, '%s'), ' ')".formatted(text, regex(), groups);
  }

  public String day() {
    String month =
        pattern.has(Part.MONTH)
            ? part(Part.MONTH)
            : "cast(find_in_set(lower(%s), %s) AS string)".formatted(part(Part.MONTH_NAME), MONTHS);
    return "concat(%s, '-', lpad(%s, 2, '0'), '-', lpad(%s, 2, '0'))"
        .formatted(part(Part.YEAR), month, part(Part.DAY));
  }

  /** Since that day's midnight; with an offset, since midnight in UTC. */
  public String seconds() {
    String hour =
        pattern.has(Part.CLOCK_HOUR)
            ? "(%s %% 12 + if(lower(%s) = 'p', 12, 0))"
                .formatted(number(Part.CLOCK_HOUR), part(Part.HALF_DAY))
            : number(Part.HOUR);
    String seconds =
        "%s * 3600 + %s * 60 + %s".formatted(hour, number(Part.MINUTE), number(Part.SECOND));
    if (!pattern.has(Part.OFFSET)) {
      return seconds;
    }
    String digits =
        "rpad(concat('0', regexp_replace(%s, '[^0-9]', '')), 5, '0')".formatted(part(Part.OFFSET));
    return "%1$s\n      - if(%2$s LIKE '-%%', -60, 60) * (cast(substr(%3$s, 1, 3) AS int) * 60 + cast(substr(%3$s, 4) AS int))"
        .formatted(seconds, part(Part.OFFSET), digits);
  }

  /** From the columns log_day and seconds. */
  public String clock() {
    String twoDigits = "lpad(cast(pmod(seconds, %d) DIV %d AS string), 2, '0')";
    return "concat(cast(date_add(log_day, cast(floor(seconds / 86400) AS int)) AS string), ' ',\n      %s, ':', %s, ':', %s%s)"
        .formatted(
            twoDigits.formatted(86_400, 3600),
            twoDigits.formatted(3600, 60),
            twoDigits.formatted(60, 1),
            pattern.has(Part.FRACTION) ? ", '.', " + part(Part.FRACTION) : "");
  }

  private String regex() {
    return HiveQl.literal("^" + pattern.regex() + "$");
  }

  private String number(Part part) {
    return pattern.has(part) ? "cast(" + part(part) + " AS int)" : "0";
  }

  private String part(Part part) {
    return "parts[" + pattern.parts().indexOf(part) + "]";
  }
}
