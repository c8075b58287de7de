package dev.howdah.plan;

import dev.howdah.model.Environment;
import dev.howdah.model.Export;
import dev.howdah.model.Model;
import dev.howdah.model.Table;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/**
 * Arranges the loads and exports in waves that run side by side. A failed load does not stop the
 * others: every route leads on, and the workflow fails at its end.
 */
final class RunOrder {
  /** Each load holds a launcher and its child job, and too many at once can fill a queue. */
  private static final int WIDEST_WAVE = 4;

  /** Oozie 4.2 validates every route through a workflow separately, and waves multiply them. */
  private static final int MOST_ROUTES = 512;

  /** The database exists, is created, or fails to be. */
  private static final int WAYS_TO_FIRST_WAVE = 3;

  private static final int LONGEST_NODE_NAME = 50;
  private static final String OUTCOME = "did-all-load";
  private static final String FAILED = "some-failed";

  private final Environment environment;

  RunOrder(Environment environment) {
    this.environment = environment;
  }

  List<Workflow> workflows(Model model) {
    List<Table> tables = model.tables();
    List<List<WorkflowId>> waves = waves(tables);
    waves.addAll(exportWaves(model.exports()));
    List<Workflow> parts = new ArrayList<>();
    List<List<List<WorkflowId>>> groups = group(waves);
    while (groups.size() > 1 || WAYS_TO_FIRST_WAVE * routes(groups.get(0)) > MOST_ROUTES) {
      List<List<WorkflowId>> calls = new ArrayList<>();
      for (List<List<WorkflowId>> group : groups) {
        WorkflowId part = new WorkflowId.Part(parts.size() + 1);
        parts.add(workflow(part, group));
        calls.add(List.of(part));
      }
      groups = group(calls);
    }
    Workflow main = workflow(new WorkflowId.Main(), groups.get(0));
    parts.add(0, tables.size() > 1 ? afterCreatingDatabase(main) : main);
    return parts;
  }

  /** Hive's CREATE DATABASE IF NOT EXISTS fails when two sessions run it at once. */
  private static Workflow afterCreatingDatabase(Workflow main) {
    Deque<Node> nodes = new ArrayDeque<>(main.nodes());
    String loads = nodes.getFirst().name();
    nodes.addFirst(new Node.Action("create-database", new Work.CreateDatabase(), loads, loads));
    nodes.addFirst(
        new Node.Decision(
            "is-lake-new",
            List.of(new Node.Case(new Condition.LakeIsNew(), nodes.getFirst().name())),
            loads));
    return new Workflow(main.id(), List.copyOf(nodes));
  }

  private static int routes(List<List<WorkflowId>> waves) {
    return waves.stream().mapToInt(RunOrder::ways).reduce(1, Math::multiplyExact);
  }

  private static int ways(List<WorkflowId> wave) {
    return 2 * wave.size();
  }

  /** Puts each table in the first wave that has room and follows all that it needs. */
  private List<List<WorkflowId>> waves(List<Table> tables) {
    List<List<WorkflowId>> waves = new ArrayList<>();
    Map<String, Integer> waveOf = new HashMap<>();
    for (Table table : tables) {
      int wave =
          table.needs().stream()
              .mapToInt(need -> waveOf.getOrDefault(need, -1) + 1)
              .max()
              .orElse(0);
      while (wave < waves.size() && waves.get(wave).size() == WIDEST_WAVE) {
        wave++;
      }
      if (wave == waves.size()) {
        waves.add(new ArrayList<>());
      }
      waves.get(wave).add(withRetries(new WorkflowId.Load(table.name())));
      waveOf.put(table.name(), wave);
    }
    return waves;
  }

  /** These follow all loads, so that a slow database holds up no table. */
  private List<List<WorkflowId>> exportWaves(List<Export> exports) {
    List<WorkflowId> calls =
        exports.stream()
            .map(export -> withRetries(new WorkflowId.Export(export.table().name())))
            .toList();
    List<List<WorkflowId>> waves = new ArrayList<>();
    for (int first = 0; first < calls.size(); first += WIDEST_WAVE) {
      waves.add(calls.subList(first, Math.min(calls.size(), first + WIDEST_WAVE)));
    }
    return waves;
  }

  private WorkflowId withRetries(WorkflowId workflow) {
    return environment.retries() > 0 ? new WorkflowId.Attempts(workflow) : workflow;
  }

  private static List<List<List<WorkflowId>>> group(List<List<WorkflowId>> waves) {
    List<List<List<WorkflowId>>> groups = new ArrayList<>();
    int routes = MOST_ROUTES;
    for (List<WorkflowId> wave : waves) {
      int ways = ways(wave);
      if (routes * ways > MOST_ROUTES) {
        groups.add(new ArrayList<>());
        routes = 1;
      }
      routes *= ways;
      groups.get(groups.size() - 1).add(wave);
    }
    return groups;
  }

  private Workflow workflow(WorkflowId id, List<List<WorkflowId>> waves) {
    Deque<Node> nodes = new ArrayDeque<>();
    nodes.add(new Node.Fail(FAILED, Node.Reason.TABLE_FAILED));
    List<WorkflowId> calls = waves.stream().flatMap(List::stream).toList();
    Work.Email email =
        new Work.Email(
            calls.stream().flatMap(called -> called.loadedTable().stream()).toList(),
            calls.stream().flatMap(called -> called.exportedTable().stream()).toList());
    if (email.tables().size() + email.exported().size() > 0
        && !environment.recipients().isEmpty()) {
      nodes.addFirst(new Node.Action("notify", email, FAILED, FAILED));
    }
    nodes.addFirst(
        new Node.Decision(
            OUTCOME,
            List.of(new Node.Case(new Condition.AnyStepFailed(), nodes.getFirst().name())),
            Node.END));
    for (int number = waves.size(); number >= 1; number--) {
      List<WorkflowId> wave = waves.get(number - 1);
      if (wave.size() > 1) {
        nodes.addFirst(new Node.Join("wave-" + number + "-done", nodes.getFirst().name()));
      }
      String next = nodes.getFirst().name();
      for (int index = wave.size() - 1; index >= 0; index--) {
        nodes.addFirst(
            new Node.Action(nodeName(wave.get(index)), new Work.Call(wave.get(index)), next, next));
      }
      if (wave.size() > 1) {
        nodes.addFirst(
            new Node.Fork("wave-" + number, wave.stream().map(RunOrder::nodeName).toList()));
      }
    }
    return new Workflow(id, List.copyOf(nodes));
  }

  private static String nodeName(WorkflowId called) {
    String loaded =
        called.loadedTable().orElse(called.folder().substring(called.folder().indexOf('/') + 1));
    String name = called.exportedTable().map(Export::nameFor).orElse("load-" + loaded);
    return name.length() <= LONGEST_NODE_NAME
        ? name
        : name.substring(0, LONGEST_NODE_NAME - 9)
            + "-"
            + HexFormat.of().toHexDigits(name.hashCode());
  }
}
