package dev.howdah.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class UnreadFileIT {
  @Test
  void aFileThatCannotBeReadFailsOnlyItsOwnTable() throws Exception {
    Project project =
        new Project("unread_file")
            .tables("days: {kind: file, path: days.csv}\nrates: {kind: file, path: rates.csv}");
    Files.writeString(project.folder().resolve("days.csv"), "day,n\n2026-03-04,1\n");
    Files.writeString(project.folder().resolve("rates.csv"), "code,rate\nUSD,1.5\n");
    project.run("2026-03-05T00:00Z", "--only", "days").succeeded();
    Files.writeString(project.folder().resolve("days.csv"), "day,n\n05/03/2026,2\n");

    Outcome run = project.run("2026-03-06T00:00Z");
    Outcome rebuild = project.run("2026-03-06T00:00Z", "--rebuild", "days");

    assertThat(run.failureOf("days")).contains("days.csv:2", "date_order");
    assertThat(run.counts("rates")).endsWith(" 1");
    assertThat(rebuild.err()).contains("days.csv:2", "Nothing was loaded");
    assertThat(project.command("status").out()).contains("days.csv:2");
    assertThat(project.rows("SELECT * FROM days")).containsExactly("2026-03-04|1");
  }
}
