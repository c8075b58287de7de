package dev.howdah.transfer.importing;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words of a query that can act on the rows which {@code $CONDITIONS} selects. */
record QueryOutline(String text) {
  static final String CONDITIONS = "$CONDITIONS";

  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)'(?:[^'\\\\]++|\\\\.)*+'|\"[^\"]*+\"|`[^`]*+`|--[^\\n]*+|/\\*.*?\\*/|\\$?\\w++|.");

  /** With one of these, the parts of a result need not add up to the whole. */
  private static final Pattern ACROSS_ROWS =
      Pattern.compile(
          "(?i)\\b(OR|XOR|LIMIT|TOP|FETCH|OFFSET|ROWNUM|OVER|GROUP|DISTINCT|HAVING|UNION|INTERSECT"
              + "|EXCEPT|MINUS)\\b");

  /** Leaves out literals, quoted names, comments, and brackets without {@code $CONDITIONS}. */
  static QueryOutline of(String query) {
    Deque<StringBuilder> open = new ArrayDeque<>(List.of(new StringBuilder()));
    for (Matcher token = TOKEN.matcher(query); token.find(); ) {
      String word = token.group();
      if (word.equals("(")) {
        open.push(new StringBuilder());
      } else if (word.equals(")") && open.size() > 1) {
        StringBuilder inner = open.pop();
        open.element().append(' ').append(inner.indexOf(CONDITIONS) >= 0 ? inner : "").append(' ');
      } else {
        open.element().append(word.matches("\\$?\\w+") ? word : " ");
      }
    }
    return new QueryOutline(String.join(" ", open));
  }

  /** The first word that keeps mappers from sharing the query. */
  Optional<String> obstacleToSplitting() {
    return ACROSS_ROWS
        .matcher(text)
        .results()
        .map(word -> word.group().toUpperCase(Locale.ROOT))
        .findFirst();
  }

  boolean isOrderedWithoutLimit() {
    return text.matches("(?is).*\\bORDER\\s+BY\\b(?!.*\\b(LIMIT|FETCH)\\b).*");
  }
}
