package dev.howdah.model;

import java.time.ZoneId;
import java.time.ZoneOffset;

/**
 * A column of a lake table.
 *
 * @param zone the zone that its dates and times are written in
 */
public record Column(String name, LakeType type, TextMatch match, ZoneId zone) {
  public static final Column VALID_FROM =
      of("valid_from", LakeType.Simple.TIMESTAMP, ZoneOffset.UTC);
  public static final Column VALID_TO = of("valid_to", LakeType.Simple.TIMESTAMP, ZoneOffset.UTC);
  public static final Column IS_CURRENT = of("is_current", LakeType.Simple.BOOLEAN, ZoneOffset.UTC);
  public static final String EVENT_DATE = "event_date";

  public static Column of(String name, LakeType type, ZoneId zone) {
    return new Column(name, type, TextMatch.EXACT, zone);
  }

  public static Column surrogateKey(String name) {
    return of(name, LakeType.Simple.BIGINT, ZoneOffset.UTC);
  }

  public Column named(String newName) {
    return new Column(newName, type, match, zone);
  }
}
