package dev.howdah.systems;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Gives the generated line to sh as cron does, with a clock that the test sets. */
class CrontabTest {
  private static final String AWKWARD = " it's \"100%\" \\% \\\\ $(touch x) `y` *;#";

  private Shop shop;
  private Path folder;

  @BeforeEach
  void writeModel() throws Exception {
    shop = new Shop();
    folder = Files.createDirectory(shop.project().folder().resolve("models" + AWKWARD));
    Path howdah =
        shop.program(
            "howdah" + AWKWARD, "echo \"$NOW\" >>runs\nprintf '%s\\n' \"$@\"\nexit $STATUS\n");
    shop.program(
        "date",
        "[ \"$TZ $1\" = 'America/New_York +%Y%m%d %H%M' ] && echo \"$NOW\" || echo wrong\n");
    shop.project().edit("\ntimezone: UTC", "\ntimezone: America/New_York");
    shop.add(
        """
        schedule: {daily_at: "02:20", start: 2027-03-13, end: 2027-11-07}
        local:
          model: %s
          cron: {howdah: %s, lake: %s}
        """
            .formatted(
                Shop.yaml(folder + "/-" + AWKWARD + ".yaml"),
                Shop.yaml(howdah),
                Shop.yaml("/lake" + AWKWARD)));
  }

  @Test
  void runsOnceOnEachDayOfTheScheduleWhateverTheClocksDo() throws Exception {
    String line = line();
    assertThat(line).startsWith("5,20,35,50 * * * * ");

    for (String now :
        List.of(
            "20270312 0220",
            "20270313 0205",
            "20270313 0220",
            "20270313 0235",
            // The clocks skip the time.
            "20270314 0150",
            "20270314 0305",
            // The machine was off.
            "20270315 0905",
            // As if the clocks repeated it.
            "20271107 0220",
            "20271107 0220",
            "20271108 0220")) {
      assertThat(fire(line, now, 0)).isEqualTo(new Outcome(0, "", ""));
    }

    assertThat(Files.readAllLines(folder.resolve("runs")))
        .containsExactly("20270313 0220", "20270314 0305", "20270315 0905", "20271107 0220");
  }

  @Test
  void pathsStayTextAndAFailureIsPrintedForMail() throws Exception {
    Outcome outcome = fire(line(), "20270313 0220", 1);

    assertThat(outcome.out().lines())
        .containsExactly(
            "run", "./-" + AWKWARD + ".yaml", "--exports", "--lake", "/lake" + AWKWARD);
    assertThat(folder.resolve("cron-logs/shop-20270313.log")).hasContent(outcome.out());
  }

  private String line() throws IOException {
    List<String> lines =
        Files.readAllLines(shop.generate().resolve("local/crontab")).stream()
            .filter(line -> !line.startsWith("#"))
            .toList();
    assertThat(lines).hasSize(1);
    return lines.get(0);
  }

  private Outcome fire(String line, String now, int status) throws Exception {
    // Cron ends the command at the first, and crons differ over the second.
    assertThat(line).doesNotContainPattern("(?<!\\\\)%").doesNotContain("\\\\");
    String command = line.split(" ", 6)[5].replace("\\%", "%");
    return shop.shell(Map.of("COMMAND", command, "NOW", now, "STATUS", Integer.toString(status)))
        .run("sh -c \"$COMMAND\"");
  }
}
