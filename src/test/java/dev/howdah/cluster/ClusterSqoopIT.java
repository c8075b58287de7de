package dev.howdah.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.sqoop.Database;
import dev.howdah.sqoop.Side;
import dev.howdah.sqoop.Sqoop;
import dev.howdah.testing.Project;
import java.nio.file.Files;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** bin/sqoop with the cluster's HDFS as its default file system. */
@Tag("full")
@Tag("cluster")
class ClusterSqoopIT {
  @Test
  void itImportsToHdfsAndHiveAndExportsFromThere() throws Exception {
    TestCluster cluster = TestCluster.shared();
    Project project = ClusterProjects.named("sqoop");
    Database database = Database.empty(project.name());
    database.execute(
        """
        CREATE TABLE t (id INT PRIMARY KEY, v VARCHAR(9)); CREATE TABLE back LIKE t;
        INSERT INTO t VALUES (1, 'a,\\né'), (2, NULL), (3, 'null')""");
    Files.writeString(
        project.folder().resolve("core-site.xml"),
        "<configuration><property><name>fs.defaultFS</name><value>%s</value></property></configuration>"
            .formatted(TestCluster.NAME_NODE));
    Side side =
        new Side(new Sqoop.Ours(), database, "hdfs")
            .with("HADOOP_CONF_DIR", project.folder().toString());
    String folder = ClusterProjects.root(project) + "/t";

    side.sqoop("import $DB --table t -m 2 --as-parquetfile --target-dir " + folder).succeeded();
    side.sqoop("export $DB --table back --export-dir " + folder).succeeded();
    side.sqoop(
            "import $DB --table t --hive-import --hs2-url %s --hive-table %s"
                .formatted(TestCluster.HIVE, project.name()))
        .succeeded();

    assertThat(cluster.files().exists(new Path(folder, "part-m-00001.parquet"))).isTrue();
    assertThat(database.checksum("back")).isEqualTo(database.checksum("t"));
    project.tables("d: {kind: calendar, first: 2000-01-01, last: 2000-01-01}");
    assertThat(
            ClusterProjects.onCluster(project, "")
                .rows("SELECT id, v, v IS NULL FROM default." + project.name()))
        .containsExactlyInAnyOrder("1|a,\né|false", "2|NULL|true", "3|null|false");
  }
}
