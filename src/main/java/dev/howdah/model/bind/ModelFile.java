package dev.howdah.model.bind;

import dev.howdah.model.Model;
import dev.howdah.model.ModelException;
import dev.howdah.model.Problems;
import dev.howdah.model.Table;
import dev.howdah.model.lock.LockFile;
import dev.howdah.model.lock.SchemaLock;
import dev.howdah.model.spec.ModelParser;
import dev.howdah.model.spec.ModelSpec;
import dev.howdah.model.spec.TableSpec;
import dev.howdah.model.yaml.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A model's file with its lock, checked as far as the lock allows. */
public final class ModelFile {
  private final Path file;
  private final ModelSpec spec;
  private final SchemaLock lock;

  private ModelFile(Path file, ModelSpec spec, SchemaLock lock) {
    this.file = file;
    this.spec = spec;
    this.lock = lock;
  }

  /** Reads the model. If anything is wrong with it, its columns are checked too before it fails. */
  public static ModelFile read(Path file) throws ModelException {
    Problems problems = new Problems();
    ModelFile model =
        new ModelFile(
            file, ModelParser.parse(file, problems), LockFile.read(LockFile.beside(file)));
    if (problems.count() > 0) {
      model.bindLocked(problems);
      problems.throwIfAny();
    }
    return model;
  }

  public Path path() {
    return file;
  }

  public ModelSpec spec() {
    return spec;
  }

  public SchemaLock lock() {
    return lock;
  }

  /** Writes the lock beside the model, and returns the model with it. */
  public ModelFile save(SchemaLock updated) throws IOException {
    LockFile.write(LockFile.beside(file), updated);
    return with(updated);
  }

  public ModelFile with(SchemaLock updated) {
    return new ModelFile(file, spec, updated);
  }

  /** The tables whose origins the lock does not describe yet. */
  public List<TableSpec> unlocked() {
    return spec.tables().stream()
        .filter(table -> lock.find(table.name().value(), table.origin()).isEmpty())
        .toList();
  }

  /** Checks the columns of every table that the lock describes. */
  public void checkLocked() throws ModelException {
    Problems problems = new Problems();
    bindLocked(problems);
    problems.throwIfAny();
  }

  /** The tables that this one reads, as the lock describes them. */
  public List<Table> needsOf(TableSpec table) throws ModelException {
    List<TableSpec> before = spec.tables().subList(0, spec.tables().indexOf(table));
    Problems problems = new Problems();
    Map<String, Table> tables = bind(before, problems);
    problems.throwIfAny();
    return table.needsAmong(tables.keySet()).stream()
        .map(Text::value)
        .distinct()
        .flatMap(name -> Stream.ofNullable(tables.get(name)))
        .toList();
  }

  /** The whole model, which needs every table in the lock. */
  public Model bind() throws ModelException {
    Problems problems = new Problems();
    for (TableSpec table : unlocked()) {
      problems.add(
          table.name().at(),
          "the columns of " + table.name().value() + " are not in schema.lock.yaml",
          "Run 'howdah sync " + file + "'.");
    }
    List<Table> tables = bindLocked(problems);
    problems.throwIfAny();
    return new Model(spec.settings(), tables);
  }

  private List<Table> bindLocked(Problems problems) {
    return List.copyOf(bind(spec.tables(), problems).values());
  }

  private Map<String, Table> bind(List<TableSpec> specs, Problems problems) {
    Map<String, Table> tables = new LinkedHashMap<>();
    for (TableSpec table : specs) {
      lock.find(table.name().value(), table.origin())
          .flatMap(
              locked ->
                  new TableBinder(table, locked, spec.settings().zone(), tables, problems).bind())
          .ifPresent(bound -> tables.put(bound.name(), bound));
    }
    return tables;
  }
}
