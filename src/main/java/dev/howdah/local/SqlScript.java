package dev.howdah.local;

import java.util.ArrayList;
import java.util.List;

/** Cuts a script into statements as Beeline does. */
final class SqlScript {
  private SqlScript() {}

  /** The statements, without their semicolons and their {@code --} comments. */
  static List<String> split(String script) {
    List<String> statements = new ArrayList<>();
    StringBuilder statement = new StringBuilder();
    int at = 0;
    while (at < script.length()) {
      int end = endOfToken(script, at);
      if (script.charAt(at) == ';') {
        statements.add(statement.toString());
        statement.setLength(0);
      } else if (!script.startsWith("--", at)) {
        statement.append(script, at, end);
      }
      at = end;
    }
    statements.add(statement.toString());
    return statements.stream().map(String::strip).filter(text -> !text.isEmpty()).toList();
  }

  /** A token is a comment, a quoted text, or one character. */
  private static int endOfToken(String script, int start) {
    if (script.startsWith("--", start)) {
      int lineEnd = script.indexOf('\n', start);
      return lineEnd < 0 ? script.length() : lineEnd;
    }
    char quote = script.charAt(start);
    if (quote != '\'' && quote != '"' && quote != '`') {
      return start + 1;
    }
    int at = start + 1;
    while (at < script.length() && script.charAt(at) != quote) {
      boolean escapes = script.charAt(at) == '\\' && quote != '`';
      at += escapes ? 2 : 1;
    }
    return Math.min(at + 1, script.length());
  }
}
