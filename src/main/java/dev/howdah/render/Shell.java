package dev.howdah.render;

/** Keeps text as text in a POSIX shell. */
final class Shell {
  private Shell() {}

  /** One word. It adds no backslash, which cron would read before the shell does. */
  static String word(String text) {
    return text.matches("[\\w/.:@+-]+") ? text : "'" + text.replace("'", "'\"'\"'") + "'";
  }
}
