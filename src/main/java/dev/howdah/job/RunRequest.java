package dev.howdah.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.howdah.render.Parameter;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * What a user asks of one run.
 *
 * @param at the time that the user gave, or empty for the present time
 * @param only the name of the one table or export to run, instead of all
 * @param rebuild a table to set aside and load afresh
 */
public record RunRequest(
    Optional<Instant> at,
    Optional<String> only,
    Optional<String> rebuild,
    Optional<Restate> restate,
    boolean allowMassDelete,
    boolean skipExports) {
  /** A load of all tables at the given time, without exports. */
  public static RunRequest of(Instant at) {
    return new RunRequest(
        Optional.of(at), Optional.empty(), Optional.empty(), Optional.empty(), false, true);
  }

  private static final DateTimeFormatter HIVE_TIME =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

  /** A table to read again, whatever its watermark says. */
  public sealed interface Restate {
    String table();

    record Whole(String table) implements Restate {}

    record Days(String table, LocalDate first, LocalDate last) implements Restate {}

    /** The versions of one key that start at or after a time. */
    record Versions(String table, List<String> key, Instant since) implements Restate {}
  }

  static Instant parseHiveTime(String text) {
    return HIVE_TIME.parse(text, Instant::from);
  }

  static String hiveTime(Instant time) {
    return HIVE_TIME.format(time);
  }

  Map<Parameter, String> parameters() {
    Map<Parameter, String> values = new EnumMap<>(Parameter.class);
    values.put(Parameter.RUN_TIME, hiveTime(at.orElseGet(Instant::now)));
    values.put(Parameter.SKIP_EXPORTS, String.valueOf(skipExports));
    values.put(Parameter.ALLOW_MASS_DELETE, String.valueOf(allowMassDelete));
    rebuild.ifPresent(table -> values.put(Parameter.REBUILD, table));
    restate.ifPresent(what -> values.put(Parameter.RESTATE, what.table()));
    if (restate.orElse(null) instanceof Restate.Days days) {
      values.put(Parameter.RESTATE_FROM, days.first().toString());
      values.put(Parameter.RESTATE_TO, days.last().toString());
    } else if (restate.orElse(null) instanceof Restate.Versions versions) {
      values.put(Parameter.CORRECT, versions.table());
      values.put(Parameter.CORRECT_FROM, hiveTime(versions.since()));
      // Hive pastes variables into the script, so the user's text travels as hexadecimal.
      values.put(
          Parameter.CORRECT_KEY,
          versions.key().stream()
              .map(part -> "x" + HexFormat.of().formatHex(part.getBytes(UTF_8)))
              .collect(joining("-")));
    }
    return values;
  }
}
