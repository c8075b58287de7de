package dev.howdah.bench;

import dev.howdah.cluster.TestCluster;
import dev.howdah.sqoop.Database;
import dev.howdah.testing.MariaDb;
import dev.howdah.testing.Project;
import dev.howdah.testing.Sample;
import java.io.IOException;
import java.nio.file.Files;

/** A copy of the sample that reads a database on MariaDB, seen through the test cluster. */
final class SampleOnCluster {
  private SampleOnCluster() {}

  static Project of(Database source, String root) throws IOException {
    MariaDb server = source.server();
    TestCluster.shared().write(root + ".password", Files.readString(server.passwordFile()));
    Project project = Sample.copy(new Project("car_sales"));
    String model = Files.readString(project.model());
    Files.writeString(
        project.model(),
        model.substring(0, model.indexOf("environments:"))
            + TestCluster.environment(
                root, "sources: {oltp: {password_file: " + root + ".password}}"));
    return project
        .edit("jdbc:mysql://db.example.com/sales", server.url(source.name()))
        .edit("user: etl", "user: " + server.user())
        .edit("secrets/oltp", server.passwordFile().toString())
        .in("test");
  }
}
