package dev.howdah.render;

import static java.util.stream.Collectors.joining;

import dev.howdah.plan.Node;
import dev.howdah.plan.Place;
import dev.howdah.plan.Plan;
import dev.howdah.plan.Script;
import dev.howdah.plan.Work;
import dev.howdah.plan.Workflow;
import dev.howdah.plan.WorkflowId;
import dev.howdah.render.NodeXml.Pair;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Spells out a planned workflow: its paths, expressions and arguments. */
final class WorkflowRenderer {
  private static final Pattern HIVE_VARIABLE = Pattern.compile("\\$\\{(\\w+)}");

  /**
   * Fixed once for all tables, and before any import, so that no watermark passes an unread row.
   */
  private static final String RUN_TIME =
      "${runTime eq 'now' ? replaceAll(replaceAll(timestamp(), 'T', ' '), 'Z', ':00') : runTime}";

  private final Plan plan;
  private final Workflow workflow;
  private final Function<String, TableFiles> files;
  private final El el;

  WorkflowRenderer(Plan plan, Workflow workflow, Function<String, TableFiles> files) {
    this.plan = plan;
    this.workflow = workflow;
    this.files = files;
    this.el = new El(files);
  }

  String render() {
    WorkflowId id = workflow.id();
    boolean takesRequests =
        id instanceof WorkflowId.Main
            || id instanceof WorkflowId.Load
            || id instanceof WorkflowId.Export;
    boolean usesHive = takesRequests || id instanceof WorkflowId.Commit;
    WorkflowXml xml =
        new WorkflowXml(
            plan.model().settings().name()
                + id.folder().replaceFirst("^workflows", "").replace('/', '-'),
            takesRequests
                ? Stream.of(Parameter.values())
                    .map(p -> new Pair(p.property(), p.defaultValue()))
                    .toList()
                : List.of(),
            usesHive && plan.environment().hivePrincipal().isPresent(),
            JobProperties.actionSettings(plan.environment()),
            workflow.nodes().stream().map(this::node).toList());
    return Templates.render("workflow.xml", "w", xml);
  }

  private NodeXml node(Node node) {
    if (node instanceof Node.Action action) {
      return new NodeXml.Action(action.name(), work(action.work()), action.ok(), action.error());
    }
    if (node instanceof Node.Decision decision) {
      List<Pair> cases =
          decision.cases().stream()
              .map(one -> new Pair(el.evaluated(one.condition()), one.to()))
              .toList();
      return new NodeXml.Decision(decision.name(), cases, decision.otherwise());
    }
    if (node instanceof Node.Fork fork) {
      return new NodeXml.Fork(fork.name(), fork.branches());
    }
    if (node instanceof Node.Join join) {
      return new NodeXml.Join(join.name(), join.to());
    }
    String message =
        switch (((Node.Fail) node).reason()) {
          case STEP_FAILED ->
              "Step ${wf:lastErrorNode()} failed: ${wf:errorMessage(wf:lastErrorNode())}";
          case REFUSED ->
              "The load was refused, and the table is as it was. The reason is in "
                  + el.uri(workflow.id().loadedTable().orElseThrow(), Place.REFUSAL_NOTE);
          case NEEDS_NOT_LOADED -> "A table that this one needs did not load";
          case NOTHING_TO_EXPORT -> "The table did not load, so it was not exported";
          case FILE_NOT_LANDED ->
              "The file is not in ${appRoot}/files. Deploy with howdah, or generate with --with-files";
          case NO_LANDING_FOLDER ->
              "The folder that its path names does not exist: ${"
                  + JobProperties.landing(workflow.id().loadedTable().orElseThrow())
                  + "}";
          case TABLE_FAILED ->
              "Not every table loaded. The last failure was in ${wf:lastErrorNode()}";
        };
    return new NodeXml.Kill(node.name(), message);
  }

  private NodeXml work(Work work) {
    if (work instanceof Work.Hive hive) {
      return hive(files.apply(hive.table().name()), hive.script());
    }
    if (work instanceof Work.WrittenHive hive) {
      String columns =
          ColumnSql.of(hive.table().storedColumns()).stream()
              .map(ColumnSql::name)
              .collect(joining(","));
      return new NodeXml.Hive(
          el.uri(hive.table().name(), hive.script()), List.of("columns=" + columns));
    }
    if (work instanceof Work.CreateDatabase) {
      return new NodeXml.Hive(relative(Application.CREATE_DATABASE), List.of());
    }
    if (work instanceof Work.Pig pig) {
      String table = pig.table().name();
      return new NodeXml.Pig(
          relative(files.apply(table).file(Script.LOOKUP)),
          el.uri(table, Place.ANSWERS),
          InLauncher.pigSettings(plan.environment()));
    }
    if (work instanceof Work.Sqoop sqoop) {
      return new SqoopActions(plan.environment(), sqoop.extraction().source()).importing(sqoop, el);
    }
    if (work instanceof Work.Files fs) {
      Function<List<Place>, List<String>> uris =
          places -> places.stream().map(place -> el.uri(fs.table(), place)).toList();
      List<Pair> moves =
          fs.moves().stream()
              .map(move -> new Pair(el.uri(fs.table(), move.from()), el.uri(fs.table(), move.to())))
              .toList();
      return new NodeXml.Fs(
          uris.apply(fs.deletes()), uris.apply(fs.mkdirs()), moves, uris.apply(fs.touches()));
    }
    if (work instanceof Work.Email email) {
      return FailureEmail.of(plan.model().settings().name(), email);
    }
    if (work instanceof Work.Exporting exporting) {
      return new ExportFiles(plan, exporting.export()).action(exporting.step());
    }
    if (work instanceof Work.RefreshImpala) {
      return new NodeXml.Impala(Application.REFRESH_IMPALA);
    }
    if (work instanceof Work.ImpalaEmail email) {
      return FailureEmail.staleImpala(plan.model().settings(), email.table().name());
    }
    return new NodeXml.Call(
        ((Work.Call) work).workflow().folder(),
        workflow.id() instanceof WorkflowId.Main
            ? List.of(new Pair(Parameter.RUN_TIME.property(), RUN_TIME))
            : List.of());
  }

  private NodeXml hive(TableFiles table, Script script) {
    List<String> params =
        HIVE_VARIABLE
            .matcher(table.text(script))
            .results()
            .map(match -> match.group(1))
            .distinct()
            .sorted()
            .map(name -> name + "=" + HiveVariables.value(name, table, el))
            .toList();
    return new NodeXml.Hive(relative(table.file(script)), params);
  }

  private String relative(String file) {
    String folder = workflow.id().folder() + "/";
    return file.startsWith(folder)
        ? file.substring(folder.length())
        : folder.replaceAll("[^/]+", "..") + file;
  }
}
