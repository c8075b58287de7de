package dev.howdah.job;

import dev.howdah.model.Column;
import dev.howdah.model.ColumnReaders;
import dev.howdah.model.Model;
import dev.howdah.model.Table;
import dev.howdah.render.Basis;
import dev.howdah.render.ColumnSql;
import dev.howdah.render.FitQuestion;
import dev.howdah.render.TableSql;
import java.io.IOException;
import java.io.InputStream;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;

/** Compares a model with a lake, and changes neither. Hive starts only where columns differ. */
public final class Forecast {
  /** Paths in the application's folder. */
  public record FileChanges(List<String> added, List<String> changed, List<String> removed) {}

  private final Engine engine;
  private final Shipment shipment;
  private final Lake lake;

  public Forecast(Engine engine, Shipment shipment) throws IOException {
    this.engine = engine;
    this.shipment = shipment;
    this.lake = new Lake(engine.fileSystem(), shipment.plan().environment());
  }

  /** The tables that would change, in the order in which they load. */
  public Map<String, List<Change>> tables() throws IOException, JobException {
    Model model = shipment.plan().model();
    Map<String, List<Change>> changes = new LinkedHashMap<>();
    for (Table table : model.tables()) {
      Optional<Summary> stored = lake.summary(table.name());
      changes.put(
          table.name(),
          stored.isPresent()
              ? compare(new TableSql(table, model.settings()), stored.get())
              : List.of(new Change.Created(table.columns().size())));
    }
    lake.tables().forEach(name -> changes.putIfAbsent(name, List.of(new Change.Abandoned())));
    changes.values().removeIf(List::isEmpty);
    return changes;
  }

  private List<Change> compare(TableSql table, Summary stored) throws IOException, JobException {
    List<Change> changes = columnChanges(table.table(), stored.below("column", "computed"));
    boolean isAsStored =
        changes.isEmpty()
            && stored.get("layout").equals(Optional.of(table.layout()))
            && stored.get("order").equals(Optional.of(table.columnOrder()))
            && stored.count("format") == TableSql.LAKE_FORMAT;
    Optional<Change> verdict = isAsStored ? Optional.empty() : misfit(table);
    if (verdict.isPresent()) {
      return List.of(verdict.get());
    }
    Set<String> knownDrops = stored.below("dropped").keySet();
    for (ColumnSql column : table.droppedColumns()) {
      if (!knownDrops.contains(column.bare())) {
        changes.add(
            new Change.ColumnDropped(
                column.bare(),
                ColumnReaders.findReaders(shipment.plan().model(), table.name(), column.bare())));
      }
    }
    for (Basis.Line part : table.basis()) {
      if (stored.get(part.name()).filter(digest -> !digest.equals(part.digest())).isPresent()) {
        changes.add(new Change.BasisChanged(part.basis(), part.needsRestate()));
      }
    }
    return changes;
  }

  private static List<Change> columnChanges(Table table, Map<String, String> storedTypes) {
    List<Change> changes = new ArrayList<>();
    for (Column column : table.columns()) {
      String type = column.type().sql();
      String stored = storedTypes.remove(column.name());
      if (stored == null) {
        changes.add(new Change.ColumnAdded(column.name(), type, !isFilledByLoad(table, column)));
      } else if (!stored.equals(type)) {
        changes.add(new Change.ColumnRetyped(column.name(), stored, type));
      }
    }
    storedTypes.keySet().forEach(name -> changes.add(new Change.ColumnRemoved(name)));
    return changes;
  }

  /**
   * A table that is read in full gets the values of a new column, and a fact those that it takes.
   */
  private static boolean isFilledByLoad(Table table, Column column) {
    boolean isTaken =
        table.lookups().stream()
            .flatMap(lookup -> lookup.takes().stream())
            .anyMatch(take -> take.into().equals(column));
    boolean isRead =
        table.sourceColumns().stream().anyMatch(source -> source.column().equals(column));
    return isTaken
        || (isRead && table.log().isEmpty() && (!table.incremental() || table.mirrored()));
  }

  /** Asks with the HiveQL by which the load itself decides. */
  private Optional<Change> misfit(TableSql table) throws IOException, JobException {
    FitQuestion question = FitQuestion.of(table, lake.stateFolder(table.name()).toString());
    try (Connection hive = engine.hive();
        Statement statement = hive.createStatement()) {
      statement.execute("USE " + table.database());
      statement.execute("SET hive.cbo.enable=false");
      statement.execute(question.setUp());
      try (ResultSet answer = statement.executeQuery(question.query())) {
        answer.next();
        return answer.getBoolean(2)
            ? Optional.of(new Change.StartsAfresh())
            : Optional.ofNullable(answer.getString(1)).map(Change.Refused::new);
      }
    } catch (SQLException e) {
      throw new JobException(
          "Hive cannot check the change of " + table.name() + ": " + engine.causeOf(e), e);
    }
  }

  public FileChanges files() throws IOException {
    FileSystem files = engine.fileSystem();
    Path home = files.makeQualified(new Path(shipment.plan().environment().appRoot()));
    Map<String, byte[]> wanted = shipment.contents();
    List<String> changed = new ArrayList<>();
    List<String> removed = new ArrayList<>();
    if (files.exists(home)) {
      for (RemoteIterator<LocatedFileStatus> installed = files.listFiles(home, true);
          installed.hasNext(); ) {
        Path file = installed.next().getPath();
        String name = home.toUri().relativize(file.toUri()).getPath();
        byte[] bytes = wanted.remove(name);
        if (bytes == null) {
          removed.add(name);
        } else if (!holds(files, file, bytes)) {
          changed.add(name);
        }
      }
    }
    return new FileChanges(
        List.copyOf(wanted.keySet()),
        changed.stream().sorted().toList(),
        removed.stream().sorted().toList());
  }

  private static boolean holds(FileSystem files, Path file, byte[] bytes) throws IOException {
    try (InputStream installed = files.open(file)) {
      return Arrays.equals(installed.readAllBytes(), bytes);
    }
  }
}
