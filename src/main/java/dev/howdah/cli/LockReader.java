package dev.howdah.cli;

import dev.howdah.job.Engine;
import dev.howdah.job.QueryColumns;
import dev.howdah.model.ModelException;
import dev.howdah.model.Origin;
import dev.howdah.model.Table;
import dev.howdah.model.bind.ModelFile;
import dev.howdah.model.lock.SchemaLock;
import dev.howdah.model.spec.TableKind;
import dev.howdah.model.spec.TableSpec;
import dev.howdah.source.Login;
import dev.howdah.source.SchemaReader;
import dev.howdah.source.SourceException;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;

/** Reads the columns of tables' origins, as a site reaches them. Hive starts only for kind sql. */
final class LockReader {
  private LockReader() {}

  /** For a model and a site that need no engine. */
  static boolean worksAlone(ModelFile file, Site site) {
    return site instanceof Site.Local
        && file.spec().tables().stream().noneMatch(table -> table.kind() == TableKind.SQL);
  }

  static SchemaLock read(ModelFile file, List<TableSpec> tables, Site site, Engine engine)
      throws IOException, SourceException, ModelException {
    SchemaLock lock =
        SchemaReader.read(
            file,
            tables,
            site instanceof Site.Cluster cluster
                ? new ClusterLogins(cluster.environment(), engine.fileSystem())
                : Login::local);
    for (TableSpec table : tables) {
      if (table.origin() instanceof Origin.Sql sql) {
        String name = table.name().value();
        List<Table> needs = file.with(lock).needsOf(table);
        try {
          // A query's table holds nothing that could not be computed again, so it keeps no lost
          // column.
          lock =
              lock.without(name)
                  .with(
                      name,
                      QueryColumns.describe(engine, file.spec().settings().database(), sql, needs));
        } catch (SQLException e) {
          throw new SourceException("Hive refuses its query: " + engine.causeOf(e), e)
              .reading(name);
        }
      }
    }
    return lock;
  }
}
