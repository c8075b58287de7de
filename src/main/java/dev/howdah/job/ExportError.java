package dev.howdah.job;

import java.util.regex.Pattern;

/** Takes the reason for a failed export out of what the database and Sqoop put around it. */
final class ExportError {
  /** The only way for a script to raise an error of its own in MySQL. */
  private static final Pattern REFUSED_MODE =
      Pattern.compile("Variable 'sql_mode' can't be set to the value of '(.*)'");

  private static final Pattern WRAPPING =
      Pattern.compile("(?<=: )(The database refused: |ERROR: )|; SQL statement:$");

  private ExportError() {}

  static String plain(String cause) {
    return WRAPPING.matcher(REFUSED_MODE.matcher(cause).replaceFirst("$1")).replaceAll("");
  }
}
