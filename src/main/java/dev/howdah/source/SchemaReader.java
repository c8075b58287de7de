package dev.howdah.source;

import dev.howdah.model.Origin;
import dev.howdah.model.Source;
import dev.howdah.model.bind.ModelFile;
import dev.howdah.model.lock.SchemaLock;
import dev.howdah.model.spec.TableSpec;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the columns of tables' origins, for the lock file. */
public final class SchemaReader {
  private SchemaReader() {}

  /** The model's lock with a fresh reading of each of these tables, but for kind sql. */
  public static SchemaLock read(ModelFile model, List<TableSpec> tables) throws SourceException {
    return read(model, tables, Login::local);
  }

  public static SchemaLock read(ModelFile model, List<TableSpec> tables, Login.Provider logins)
      throws SourceException {
    SchemaLock lock = model.lock();
    Map<Source, List<TableSpec>> bySource = new LinkedHashMap<>();
    for (TableSpec table : tables) {
      if (table.origin() instanceof Origin.File file) {
        String name = table.name().value();
        try {
          lock = lock.with(name, FileSchema.read(file, table.selection(), lock.find(name, file)));
        } catch (SourceException e) {
          throw e.reading(name);
        }
      } else if (table.origin() instanceof Origin.Log log) {
        lock = lock.with(table.name().value(), FixedColumns.of(log));
      } else if (table.origin() instanceof Origin.Calendar calendar) {
        lock = lock.with(table.name().value(), FixedColumns.of(calendar));
      } else if (table.origin() instanceof Origin.Database database) {
        bySource.computeIfAbsent(database.source(), source -> new ArrayList<>()).add(table);
      }
    }
    for (List<TableSpec> ofOneSource : bySource.values()) {
      lock = readDatabase(ofOneSource, model.spec().settings().folder(), logins, lock);
    }
    return lock;
  }

  private static SchemaLock readDatabase(
      List<TableSpec> tables, Path folder, Login.Provider logins, SchemaLock before)
      throws SourceException {
    SchemaLock lock = before;
    TableSpec current = tables.get(0);
    Source source = origin(current).source();
    try (Catalog catalog = open(logins.of(source), folder)) {
      for (TableSpec table : tables) {
        current = table;
        lock = lock.with(table.name().value(), catalog.read(origin(table)));
      }
      return lock;
    } catch (SourceException e) {
      throw e.reading(current.name().value());
    } catch (SQLException e) {
      String refused =
          current.origin() instanceof Origin.DatabaseQuery ? "its query" : "to describe it";
      throw new SourceException(
              "source "
                  + source.name()
                  + " refuses "
                  + refused
                  + ": "
                  + Connections.reason(e)
                  + ".",
              e)
          .reading(current.name().value());
    }
  }

  private static Catalog open(Login login, Path folder) throws SourceException {
    return Connections.open(login.source(), login.password(), folder);
  }

  private static Origin.Database origin(TableSpec table) {
    return (Origin.Database) table.origin();
  }
}
