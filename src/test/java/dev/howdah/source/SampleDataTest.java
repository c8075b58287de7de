package dev.howdah.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.model.Table;
import dev.howdah.model.bind.ModelFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleDataTest {
  private static final Path SAMPLE = Path.of("sample-data");

  @Test
  void theThreeDaysRunOnH2(@TempDir Path folder) throws Exception {
    StringBuilder script = new StringBuilder();
    for (String day : List.of("day1.sql", "day2.sql", "day3.sql")) {
      script.append(Files.readString(SAMPLE.resolve(day)));
    }

    try (Catalog catalog =
        new H2Catalog(
            DriverManager.getConnection(Models.h2(folder, script.toString()), "etl", ""))) {
      assertThat(
              catalog.query(
                  "SELECT count(*) FROM sales JOIN product ON product.id = product_id",
                  row -> row.getInt(1)))
          .containsExactly(45);
    }
  }

  @Test
  void theModelBindsAndItsCalendarLands() throws Exception {
    Table dates =
        ModelFile.read(SAMPLE.resolve("model.yaml")).bind().table("dim_date").orElseThrow();

    assertThat(Models.land(dates))
        .hasSize(365)
        .contains(List.of("2026-03-02", "Monday", "March", "1", "2026", "false"));
  }
}
