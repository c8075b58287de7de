package dev.howdah.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.MariaDb;
import dev.howdah.testing.MariaDbProjects;
import dev.howdah.testing.Project;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.Statement;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Exports through Oozie's launchers and stock Sqoop on YARN. */
@Tag("full")
@Tag("cluster")
class ClusterExportIT {
  private static final String SHOP =
      """
      CREATE TABLE car (id INT PRIMARY KEY, make TEXT, sold DATETIME(6));
      INSERT INTO car VALUES (1, 'Š,\\n😀', '2024-03-10 02:30:00.000001'), (2, NULL, NULL), (3, 'null', NULL);""";

  @Test
  void rowsArriveExactlyAndAFailureGivesTheDatabasesReason() throws Exception {
    Project local = ClusterProjects.named("exports");
    String database = local.name();
    MariaDbProjects.init(local, database, new ByteArrayInputStream(SHOP.getBytes(UTF_8)));
    MariaDbProjects.sql(database, "CREATE TABLE twin LIKE car; INSERT INTO twin (id) VALUES (1);");
    ClusterProjects.append(local, "exports: {car: {to: %s.twin, key: id}}\n".formatted(database));
    String password = "/secrets/" + database;
    TestCluster.shared().write(password, Files.readString(MariaDb.shared().passwordFile()));
    Project cluster =
        ClusterProjects.onCluster(
            local, "sources: {%s: {password_file: %s}}".formatted(database, password));

    assertThat(cluster.run("2026-01-01T00:00Z").succeeded().counts("export of car")).isEqualTo("3");
    assertThat(checksum(database, "twin")).isEqualTo(checksum(database, "car"));

    MariaDbProjects.sql(database, "ALTER TABLE twin DROP COLUMN sold;");
    assertThat(cluster.command("run", "--only", "export-car").failureOf("export of car"))
        .contains("step move-rows: Unknown column 'sold'");
  }

  private static long checksum(String database, String table) throws Exception {
    try (Connection connection = MariaDb.shared().connect(database);
        Statement statement = connection.createStatement();
        ResultSet result = statement.executeQuery("CHECKSUM TABLE " + table)) {
      result.next();
      return result.getLong("Checksum");
    }
  }
}
