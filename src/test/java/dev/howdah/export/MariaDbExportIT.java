package dev.howdah.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.MariaDb;
import dev.howdah.testing.Project;
import java.nio.file.Files;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("full")
class MariaDbExportIT extends ExportBehaviour {
  @Override
  Target create(Project project) throws Exception {
    return Target.onServer(MariaDb.shared(), project.name());
  }

  @Override
  Types types() {
    return new Types("TEXT", "DATETIME(6)", "TIMESTAMP(6) NULL", "BLOB");
  }

  @Override
  String epochOfMoment() {
    return "UNIX_TIMESTAMP(moment)";
  }

  @Override
  String quoted(String name) {
    return '`' + name + '`';
  }

  @Test
  void aTableThatCannotRollBackIsRefused() throws Exception {
    createPairs("");
    target().sql("ALTER TABLE pairs ENGINE=MyISAM");
    assertRefused(".*move-rows: the target cannot undo an export .* ENGINE=InnoDB\\.");
  }

  @ParameterizedTest
  @CsvSource({"CASCADE, 0", "RESTRICT, 1"})
  void foreignKeyThatTheUserCannotSeeDeletesNoRow(String deleteRule, int exitStatus)
      throws Throwable {
    createChildTable(deleteRule);
    target()
        .sql(
            "CREATE OR REPLACE DATABASE hidden_children",
            "RENAME TABLE child TO hidden_children.child");
    try {
      runAsExporter("ALL", () -> assertThat(export("awkward").status()).isEqualTo(exitStatus));
      assertThat(target().rows("SELECT parent FROM hidden_children.child")).containsExactly("1");
    } finally {
      target().sql("DROP DATABASE hidden_children");
    }
  }

  @Test
  void viewOverAnInputIsNoTargetAndAnInvalidViewIsIgnored() throws Throwable {
    createPairs("");
    createAwkward();
    target()
        .sql(
            "RENAME TABLE pairs TO base_pairs",
            "CREATE VIEW pairs AS SELECT * FROM base_pairs",
            "CREATE TABLE dropped (id INT)",
            "CREATE VIEW invalid AS SELECT id FROM dropped",
            "DROP TABLE dropped");
    try {
      runWithInput(
          "base_pairs",
          () -> {
            assertRefused(".*The model reads base_pairs .*");
            export("awkward").succeeded();
          });
    } finally {
      target().sql("DROP VIEW pairs, invalid", "DROP TABLE base_pairs");
    }
  }

  @Test
  void inputViewWhoseDefinitionIsHiddenFailsTheExport() throws Throwable {
    createPairs("");
    target().sql("CREATE VIEW hidden_view AS SELECT region FROM pairs");
    try {
      runAsExporter(
          "SELECT, INSERT, UPDATE, DELETE, CREATE, DROP, CREATE TEMPORARY TABLES",
          () ->
              runWithInput("hidden_view", () -> assertRefused(".*hidden_view.*Grant SHOW VIEW.*")));
    } finally {
      target().sql("DROP VIEW hidden_view");
    }
  }

  /** Runs the assertions with a user who has these privileges on the target's database alone. */
  private void runAsExporter(String privileges, Executable assertions) throws Throwable {
    MariaDb server = MariaDb.shared();
    target()
        .sql(
            "CREATE OR REPLACE USER exporter@'127.0.0.1' IDENTIFIED BY '%s'"
                .formatted(Files.readString(server.passwordFile())),
            "GRANT %s ON %s.* TO exporter@'127.0.0.1'".formatted(privileges, project().name()));
    project().edit("user: " + server.user(), "user: exporter");
    try {
      assertions.execute();
    } finally {
      project().edit("user: exporter", "user: " + server.user());
    }
  }

  @Test
  void nullDoesNotBecomeThePresentTime() throws Exception {
    createAwkward();
    target().sql("ALTER TABLE " + awkward() + " MODIFY moment TIMESTAMP(6) NOT NULL");
    assertThat(failure("awkward")).endsWith("column moment cannot be null.");
  }
}
