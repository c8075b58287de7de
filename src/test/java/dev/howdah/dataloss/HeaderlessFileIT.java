package dev.howdah.dataloss;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class HeaderlessFileIT {
  @Test
  void firstRowOfDataIsAnErrorUntilTheModelSaysThereIsNoHeader() throws Exception {
    Project project = new Project("headerless").tables("people: {kind: file, path: people.csv}");
    Files.writeString(
        project.folder().resolve("people.csv"),
        "1,Ann,2026-03-01\n2,Bob,2026-03-02\n3,Cy,2026-03-03\n");

    Outcome run = project.command("run");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("people.csv:1", "header: false");
    project.edit("people.csv", "people.csv, header: false").command("run").succeeded();
    assertThat(project.rows("SELECT column_1, column_2, column_3 FROM people"))
        .containsExactlyInAnyOrder("1|Ann|2026-03-01", "2|Bob|2026-03-02", "3|Cy|2026-03-03");
  }
}
