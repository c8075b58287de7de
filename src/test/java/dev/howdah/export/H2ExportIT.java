package dev.howdah.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.Project;
import java.sql.DriverManager;
import org.junit.jupiter.api.Test;

/** A database that keeps its names in capitals, as H2 does by default. */
class H2ExportIT extends ExportBehaviour {
  @Override
  Target create(Project project) {
    String url = "jdbc:h2:" + project.folder().resolve("target");
    return new Target("url: '" + url + "'", () -> DriverManager.getConnection(url));
  }

  @Override
  Types types() {
    return new Types("VARCHAR", "TIMESTAMP(6)", "TIMESTAMP(6) WITH TIME ZONE", "VARBINARY");
  }

  @Override
  String epochOfMoment() {
    return "EXTRACT(EPOCH FROM moment)";
  }

  @Override
  String quoted(String name) {
    return '"' + name + '"';
  }

  @Test
  void aMissingTableIsNamed() throws Exception {
    target().sql("DROP TABLE pairs");
    assertThat(failure("pairs"))
        .isEqualTo("export of pairs: failed: step move-rows: the table pairs does not exist.");
  }
}
