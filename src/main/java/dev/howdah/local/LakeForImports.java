package dev.howdah.local;

import dev.howdah.transfer.Host;
import dev.howdah.transfer.store.HadoopLocation;
import dev.howdah.transfer.store.Location;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;

/**
 * This JVM's lake as the Hive of {@code sqoop import --hive-import}.
 *
 * @param hold keeps others out of the lake until it is closed
 */
public record LakeForImports(Closeable hold) implements Host.Hive {
  public static Host.Hive open(Path folder) throws IOException {
    LocalLake lake = LocalLake.open(folder);
    EmbeddedHive.warmUp();
    return new LakeForImports(lake::close);
  }

  @Override
  public Connection connect() throws SQLException {
    return EmbeddedHive.connect();
  }

  @Override
  public Location scratch() {
    return new HadoopLocation(
        new LakeFileSystem(LakeFolder.current()), new org.apache.hadoop.fs.Path("/tmp"));
  }

  @Override
  public void close() throws IOException {
    hold.close();
  }
}
