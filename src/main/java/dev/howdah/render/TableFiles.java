package dev.howdah.render;

import dev.howdah.model.Settings;
import dev.howdah.model.Table;
import dev.howdah.plan.Place;
import dev.howdah.plan.Recipe;
import dev.howdah.plan.Script;
import dev.howdah.plan.WorkflowId;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/** One table's scripts, each rendered once, and the paths that depend on their text. */
final class TableFiles {
  private final TableSql sql;
  private final Map<Script, String> scripts = new EnumMap<>(Script.class);

  TableFiles(Table table, Settings settings) {
    this.sql = new TableSql(table, settings);
  }

  TableSql sql() {
    return sql;
  }

  String text(Script script) {
    return scripts.computeIfAbsent(script, any -> Templates.render(template(script), "t", sql));
  }

  /** The script's path in the application. */
  String file(Script script) {
    String load = new WorkflowId.Load(sql.name()).folder();
    String commit = new WorkflowId.Commit(sql.name()).folder();
    return switch (script) {
      case DEFINE -> "hive-ddl/" + sql.name() + ".hql";
      case LOOKUP -> "pig-scripts/" + sql.name() + ".pig";
      case PREPARE, STAGE, BUILD, CORRECT -> load + "/" + name(script) + ".hql";
      case COMMIT_REPLACE, COMMIT_DAYS, COMMIT_ADD, COMMIT_CHECK, COMMIT_REJECTS ->
          commit + "/" + name(script) + ".hql";
    };
  }

  String importOptions() {
    return Templates.render("import.options", "t", sql);
  }

  /** The place's path below the lake's root, as it stands in a workflow. */
  String path(Place place) {
    String path =
        sql.path(place.name())
            .replace("{job}", "${wf:id()}")
            .replace("{step}", "${wf:lastErrorNode()}");
    if (path.contains("{ddl}")) {
      return path.replace("{ddl}", Digest.of(text(Script.DEFINE)));
    }
    return path.contains("{query}")
        ? path.replace("{query}", Digest.of(text(Script.PREPARE)))
        : path;
  }

  private String template(Script script) {
    if (script == Script.LOOKUP) {
      return "lookup.pig";
    }
    if (script != Script.BUILD) {
      return "hive/" + name(script) + ".hql";
    }
    Recipe recipe = Recipe.of(sql.table());
    return "hive/build-" + name(recipe == Recipe.MERGE_LOG ? Recipe.MERGE : recipe) + ".hql";
  }

  private static String name(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
