package dev.howdah.render;

import static java.time.format.DateTimeFormatter.BASIC_ISO_DATE;
import static java.util.stream.Collectors.joining;

import dev.howdah.model.LocalMachine;
import dev.howdah.model.Settings;
import java.time.ZoneOffset;
import java.util.stream.IntStream;

/**
 * The pieces of a crontab line for a daily local run. Only some crons know CRON_TZ, so the line
 * fires often and itself reads the clock in the model's zone.
 */
public record Crontab(Settings settings, LocalMachine machine, LocalMachine.Cron paths) {
  /** Any two zones are a multiple of this many minutes apart. */
  private static final int STEP = 15;

  public String minutes() {
    return IntStream.iterate(
            settings.schedule().dailyAt().getMinute() % STEP, at -> at < 60, at -> at + STEP)
        .mapToObj(Integer::toString)
        .collect(joining(","));
  }

  public String zone() {
    return settings.zone().equals(ZoneOffset.UTC) ? "UTC" : settings.zone().getId();
  }

  public String dailyAt() {
    return settings.schedule().dailyAt().toString();
  }

  public String firstDay() {
    return BASIC_ISO_DATE.format(settings.schedule().start());
  }

  public String lastDay() {
    return BASIC_ISO_DATE.format(settings.schedule().end());
  }

  public String folder() {
    return word(machine.folder());
  }

  public String command() {
    return word(paths.howdah())
        + " run "
        + word("./" + machine.modelName())
        + " --exports"
        + paths.lake().map(lake -> " --lake " + word(lake)).orElse("");
  }

  /**
   * Cron ends a command at a bare %. Its escape stands outside the quotes, where the shell removes
   * it if cron does not. Crons differ over two backslashes in a row, so an empty pair of quotes
   * follows each of the user's.
   */
  private static String word(String text) {
    return Shell.word(text).replace("\\", "\\''").replace("%", "'\\%'");
  }
}
