package dev.howdah.render;

import dev.howdah.model.Environment;
import dev.howdah.plan.Node;
import dev.howdah.plan.Plan;
import dev.howdah.plan.Script;
import dev.howdah.plan.Work;
import dev.howdah.plan.Workflow;
import dev.howdah.plan.WorkflowId;
import java.io.IOException;
import java.io.StringReader;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** The files of an Oozie application, by their paths in it. */
public record Application(SortedMap<String, String> files) {
  public static final String JOB_PROPERTIES = "job.properties";
  public static final String COORDINATOR = "coordinators/coordinator.xml";

  static final String CREATE_DATABASE = "workflows/create-database.hql";
  static final String IMPORT_OPTIONS = "import.options";
  static final String REFRESH_IMPALA = "refresh-impala.sql";
  static final String WHOLE_QUERY = "whole-query.options";

  public static Application of(Plan plan) {
    Map<String, TableFiles> tables = new HashMap<>();
    plan.model()
        .tables()
        .forEach(table -> tables.put(table.name(), new TableFiles(table, plan.model().settings())));
    Function<String, TableFiles> scripts = name -> Objects.requireNonNull(tables.get(name));
    SortedMap<String, String> files = new TreeMap<>();
    for (Workflow workflow : plan.workflows()) {
      files.put(
          workflowFile(workflow.id()), new WorkflowRenderer(plan, workflow, scripts).render());
      for (Node node : workflow.nodes()) {
        if (node instanceof Node.Action action && action.work() instanceof Work.CreateDatabase) {
          String database = HiveQl.name(plan.model().settings().database());
          files.put(
              CREATE_DATABASE, Templates.render("hive/create-database.hql", "database", database));
        } else if (node instanceof Node.Action action
            && action.work() instanceof Work.Exporting exporting) {
          files.putAll(new ExportFiles(plan, exporting.export()).files(exporting.step()));
        } else if (node instanceof Node.Action action) {
          addFilesOf(action.work(), plan.environment(), scripts, files);
        }
      }
    }
    JobProperties properties = new JobProperties(plan);
    files.put(COORDINATOR, Templates.render("coordinator.xml", "job", properties));
    files.put(JOB_PROPERTIES, Templates.render(JOB_PROPERTIES, "job", properties));
    return new Application(Collections.unmodifiableSortedMap(files));
  }

  /** The values of job.properties. */
  public Properties properties() throws IOException {
    Properties properties = new Properties();
    properties.load(new StringReader(Objects.requireNonNull(files.get(JOB_PROPERTIES))));
    return properties;
  }

  /**
   * The job's properties as defaults beside the main workflow and the coordinator. Workflow Manager
   * and a bundle submit without job.properties.
   */
  public Map<String, String> defaults() throws IOException {
    Properties properties = properties();
    List<NodeXml.Pair> pairs =
        properties.stringPropertyNames().stream()
            .filter(name -> !name.endsWith(".application.path"))
            .sorted()
            .map(name -> new NodeXml.Pair(name, properties.getProperty(name)))
            .toList();
    String xml = Templates.render("defaults.xml", "defaults", pairs);
    // Only what the coordinator itself uses, since it would pass its values on for as long as it
    // lives.
    List<NodeXml.Pair> own =
        pairs.stream()
            .filter(
                pair -> Set.of("appRoot", "lakeRoot", "nameNode", "notify").contains(pair.first()))
            .toList();
    return Map.of(
        "workflows/config-default.xml",
        xml,
        "coordinators/coord-config-default.xml",
        Templates.render("defaults.xml", "defaults", own));
  }

  private static void addFilesOf(
      Work work,
      Environment environment,
      Function<String, TableFiles> scripts,
      Map<String, String> files) {
    if (work instanceof Work.Hive hive) {
      TableFiles table = scripts.apply(hive.table().name());
      files.put(table.file(hive.script()), table.text(hive.script()));
    } else if (work instanceof Work.RefreshImpala refresh) {
      String table = refresh.table().name();
      files.put(
          new WorkflowId.Commit(table).folder() + "/" + REFRESH_IMPALA,
          Templates.render(REFRESH_IMPALA, "t", scripts.apply(table).sql()));
    } else if (work instanceof Work.Pig pig) {
      TableFiles table = scripts.apply(pig.table().name());
      files.put(table.file(Script.LOOKUP), table.text(Script.LOOKUP));
    } else if (work instanceof Work.Sqoop sqoop) {
      String table = sqoop.table().name();
      String folder = new WorkflowId.Load(table).folder() + "/";
      files.put(folder + IMPORT_OPTIONS, scripts.apply(table).importOptions());
      new ImportTasks(sqoop, environment)
          .files()
          .forEach((name, text) -> files.put(folder + name, text));
      if (sqoop.afresh()) {
        files.put(
            folder + WHOLE_QUERY,
            "--query\n" + new ImportSql(sqoop.table(), sqoop.extraction()).fullQuery() + "\n");
      }
    }
  }

  public static String workflowFile(WorkflowId id) {
    return id.folder() + "/workflow.xml";
  }

  /** Where the application expects the rows of a table of kind file. */
  public static String landedFile(String table) {
    return landingFolder(table) + "/rows.avro";
  }

  static String landingFolder(String table) {
    return "files/" + table;
  }

  /** Where the application expects a source's JDBC driver. */
  public static String driverFile(String source) {
    return "drivers/" + source + ".jar";
  }
}
