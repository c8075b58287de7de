package dev.howdah.cli;

import dev.howdah.job.Engine;
import dev.howdah.model.bind.ModelFile;
import dev.howdah.model.lock.LockFile;
import dev.howdah.model.lock.SchemaLock;
import dev.howdah.source.SchemaChanges;
import dev.howdah.source.SchemaReader;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "sync",
    description = "Reads the sources' columns into schema.lock.yaml beside the model.",
    footer = "howdah sync model.yaml")
final class SyncCommand extends ModelCommand {
  @Mixin private LakeOptions lake = new LakeOptions();

  @Override
  int run(ModelFile file) throws Exception {
    ModelFile synced = file.save(read(file));
    List<String> changes = SchemaChanges.between(file.lock(), synced.lock());
    changes.forEach(out()::println);
    out()
        .println(
            LockFile.beside(file.path())
                + (changes.isEmpty() ? " is up to date." : " is written."));
    synced.checkLocked();
    return Exit.DONE;
  }

  private SchemaLock read(ModelFile file) throws Exception {
    Site site = lake.site(file.spec().settings());
    if (LockReader.worksAlone(file, site)) {
      return SchemaReader.read(file, file.spec().tables());
    }
    try (Engine engine = site.open()) {
      return LockReader.read(file, file.spec().tables(), site, engine);
    }
  }
}
