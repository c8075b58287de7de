package dev.howdah.render;

import dev.howdah.model.Model;
import dev.howdah.model.Schedule;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;

/**
 * The coordinator's datasets. Oozie fills a path's date in UTC, so each dataset has one instance a
 * day, half a day from the load's time, where no clock change can make the load pick another.
 */
public record DoneFlags(Model model) {
  private static final Duration HALF_DAY = Duration.ofHours(12);

  /** Early enough for a coordinator that starts before the model's schedule does. */
  private static final Duration HEAD_START = Duration.ofDays(3650);

  public record Flag(String name, String uri) {}

  public List<Flag> flags() {
    return model.tables().stream()
        .flatMap(
            table ->
                table.doneFlag().map(path -> new Flag(table.name() + "-done", uri(path))).stream())
        .toList();
  }

  public String firstInstance() {
    return JobProperties.time(firstLoad().minus(HALF_DAY).minus(HEAD_START));
  }

  /** Counted from the latest instance, the one that bears the date of the day before the load. */
  public long instance() {
    return ChronoUnit.DAYS.between(
        LocalDate.ofInstant(firstLoad().minus(HALF_DAY), ZoneOffset.UTC),
        LocalDate.ofInstant(firstLoad(), model.settings().zone()).minusDays(1));
  }

  private Instant firstLoad() {
    Schedule schedule = model.settings().schedule();
    return schedule.anchor(schedule.start(), model.settings().zone());
  }

  private static String uri(String path) {
    String start = path.startsWith("/") ? "${nameNode}" : "${lakeRoot}/";
    return (path.contains("://") ? "" : start)
        + path.replace("{year}", "${YEAR}")
            .replace("{month}", "${MONTH}")
            .replace("{day}", "${DAY}");
  }
}
