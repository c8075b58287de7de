package dev.howdah.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.howdah.plan.Place;
import dev.howdah.sqoop.Database;
import dev.howdah.testing.MariaDb;
import dev.howdah.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** A model over a new MariaDB database, called db, and timed commands on it. */
record Workbench(Database source, Path model) {
  /** The YAML holds the model's keys from tables on. */
  static Workbench of(String name, String yaml)
      throws IOException, InterruptedException, SQLException {
    Database source = Database.empty(name);
    source.execute("SET GLOBAL innodb_buffer_pool_size = 1500000000");
    MariaDb server = source.server();
    String head =
        "name: %s\nsources:\n  db: {url: '%s', user: %s, password_file: '%s'}\n"
            .formatted(name, server.url(name), server.user(), server.passwordFile());
    return new Workbench(
        source,
        Files.writeString(Scratch.newFolder(name + "-").resolve("model.yaml"), head + yaml));
  }

  Howdah.Timed time(String command, String... options) throws IOException, InterruptedException {
    return Howdah.run(
        Stream.concat(Stream.of(command, model.toString()), Stream.of(options))
            .toArray(String[]::new));
  }

  /** Fails unless a query on the lake gives the one row that a query on the source gives. */
  void assertSame(String hiveQl, String sourceSql)
      throws IOException, InterruptedException, SQLException {
    assertThat(time("query", "--format", "csv", hiveQl).out())
        .endsWith("\n" + source.query(sourceSql).get(0).replace('|', ',') + "\n");
  }

  /** The size of a table's data files. */
  long bytes(String table) throws IOException {
    return PathUtils.sizeOfDirectory(
        model.resolveSibling(".howdah/files/" + source.name() + "/" + Place.DATA.of(table)));
  }
}
