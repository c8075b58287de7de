package dev.howdah.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.testing.MariaDb;
import dev.howdah.testing.MariaDbProjects;
import dev.howdah.testing.Outcome;
import dev.howdah.testing.Project;
import dev.howdah.testing.PublicData;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Values that importers tend to change, through stock Sqoop and a cluster in New York's zone. */
@Tag("full")
@Tag("cluster")
class ClusterAwkwardValuesIT {
  private static final String AT = "2026-01-01T00:00Z";
  private static final List<String> TABLES =
      List.of("awk_text", "awk_num", "awk_time", "awk_bin", "awk_names", "awk_clash", "split_null");

  @Test
  void everyValueArrivesAsInTheLocalRun() throws Exception {
    String script =
        Files.readString(PublicData.file("awkward.sql"))
            + "\nDROP TABLE split_ci, split_skew, split_wide, split_ubig, split_dt;";
    Project local = ClusterProjects.named("awkward");
    MariaDbProjects.init(
        local, local.name(), new ByteArrayInputStream(script.getBytes(StandardCharsets.UTF_8)));
    String from = "from: " + local.name() + ".split_null";
    local.edit(from, from + "\n    split_by: k");
    String password = "/secrets/" + local.name();
    TestCluster.shared().write(password, Files.readString(MariaDb.shared().passwordFile()));
    Project cluster =
        ClusterProjects.onCluster(
            local, "sources: {%s: {password_file: %s}}".formatted(local.name(), password));

    Outcome onCluster = cluster.run(AT).succeeded();

    assertThat(onCluster.out()).isEqualTo(local.run(AT).succeeded().out());
    for (String table : TABLES) {
      ClusterProjects.assertSameRows(cluster, local, table);
    }
    assertThat(cluster.rows("SELECT count(*), count(k) FROM split_null")).containsExactly("100|90");
    assertThat(cluster.rows("SELECT v FROM awk_text WHERE id = 10")).containsExactly("😀é漢");
    assertThat(cluster.rows("SELECT ts FROM awk_time WHERE id = 4"))
        .singleElement()
        .asString()
        .startsWith("2024-03-10 02:30:00");
  }
}
