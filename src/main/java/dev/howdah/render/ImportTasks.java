package dev.howdah.render;

import dev.howdah.model.Environment;
import dev.howdah.model.Extraction;
import dev.howdah.plan.Condition;
import dev.howdah.plan.Place;
import dev.howdah.plan.Work;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The options files that say how many tasks an import has. A whole table is split. The changes
 * since a watermark are few and have neighbouring keys, so they get one task and one snapshot.
 */
public record ImportTasks(Work.Sqoop work, Environment environment) {
  /** The name under which the action reads whichever file applies. */
  static final String CHOSEN = "tasks.options";

  private static final String SPLIT = "split.options";
  private static final String ONE_TASK = "one-task.options";

  /** One file as its template sees it. */
  public record Options(String table, ImportSql.@Nullable Split split, List<String> settings) {}

  /** The files' texts by their names. */
  Map<String, String> files() {
    Map<String, String> files = new TreeMap<>();
    Optional<Extraction.Split> split = work.extraction().split();
    split.ifPresent(
        by -> files.put(SPLIT, render(new ImportSql(work.table(), work.extraction()).split(by))));
    if (split.isEmpty() || isSplitOnlyWhole()) {
      files.put(ONE_TASK, render(null));
    }
    return files;
  }

  /** The action's file element. A load that was prepared anew may read the whole table. */
  String shipped(El el) {
    String file =
        isSplitOnlyWhole()
            ? el.choose(new Condition.Exists(work.table().name(), Place.QUERY), SPLIT, ONE_TASK)
            : work.extraction().split().isPresent() ? SPLIT : ONE_TASK;
    return file + "#" + CHOSEN;
  }

  private boolean isSplitOnlyWhole() {
    return work.table().incremental()
        && !work.afresh()
        && work.extraction().split().filter(split -> !split.daily()).isPresent();
  }

  private String render(ImportSql.@Nullable Split split) {
    return Templates.render(
        CHOSEN,
        "tasks",
        new Options(work.table().name(), split, InLauncher.sqoopArguments(environment)));
  }
}
