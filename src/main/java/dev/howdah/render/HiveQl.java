package dev.howdah.render;

import static java.util.stream.Collectors.joining;

import dev.howdah.model.SqlFragment;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes names and text safe inside a HiveQL script that Beeline cuts up and Hive expands. */
public final class HiveQl {
  private static final Pattern UNSAFE_IN_LITERAL =
      Pattern.compile("\\\\?(;|\\$(?=\\{)|\\p{Cntrl})|\\\\.");

  private HiveQl() {}

  /** For names that have passed the model's rule, which may still be reserved words. */
  public static String name(String name) {
    return "`" + name + "`";
  }

  public static String literal(String text) {
    return defuse("'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'");
  }

  /** A user's expression, in brackets. */
  static String expression(String sql) {
    return "(" + query(sql) + ")";
  }

  /** Keeps a user's query's rows as howdah_result, in a format that takes any name and value. */
  public static String result(String query, Optional<String> location) {
    return "CREATE TEMPORARY TABLE howdah_result\n"
        + "ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe' STORED AS SEQUENCEFILE\n"
        + location.map(uri -> "LOCATION '" + uri + "' ").orElse("")
        + "AS\n"
        + query(query);
  }

  private static String query(String sql) {
    return SqlFragment.parse(sql, SqlFragment.Syntax.HIVE).parts().stream()
        .map(part -> part.quoted() ? defuse(part.text()) : part.text())
        .collect(joining());
  }

  /** Spells in octal what would end the statement, start a variable or break the line. */
  private static String defuse(String literal) {
    return UNSAFE_IN_LITERAL
        .matcher(literal)
        .replaceAll(
            match -> {
              String unsafe = match.group(1);
              if (unsafe == null) {
                return Matcher.quoteReplacement(match.group());
              }
              return Matcher.quoteReplacement(
                  unsafe.equals("\n") ? "\\n" : "\\%03o".formatted((int) unsafe.charAt(0)));
            });
  }
}
