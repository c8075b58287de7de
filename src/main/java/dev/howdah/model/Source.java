package dev.howdah.model;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Optional;
import java.util.regex.Pattern;

/** A database to read from. */
public record Source(
    String name,
    Dialect dialect,
    String url,
    String user,
    Optional<Path> passwordFile,
    ZoneId zone) {

  private static final Pattern PASSWORD =
      Pattern.compile("(?i)(password\\d?|pwd)\\s*=|//[^/@?]*:[^/@?]*@");

  public static boolean holdsPassword(String url) {
    return PASSWORD.matcher(url).find();
  }
}
