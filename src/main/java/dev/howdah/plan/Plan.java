package dev.howdah.plan;

import dev.howdah.model.Environment;
import dev.howdah.model.Export;
import dev.howdah.model.Model;
import dev.howdah.model.Table;
import java.util.ArrayList;
import java.util.List;

/** Every workflow of a model's application in one environment, the main one first. */
public record Plan(Model model, Environment environment, List<Workflow> workflows) {
  public static Plan of(Model model, Environment environment) {
    List<Workflow> workflows = new ArrayList<>(new RunOrder(environment).workflows(model));
    for (Table table : model.tables()) {
      if (environment.retries() > 0) {
        workflows.add(attempts(new WorkflowId.Load(table.name()), environment.retries() + 1));
      }
      workflows.add(new LoadFlow(table).workflow());
      workflows.add(new CommitFlow(table, environment).workflow());
    }
    for (Export export : model.exports()) {
      Workflow workflow = new ExportFlow(export).workflow();
      if (environment.retries() > 0) {
        workflows.add(attempts(workflow.id(), environment.retries() + 1));
      }
      workflows.add(workflow);
    }
    return new Plan(model, environment, List.copyOf(workflows));
  }

  /** Oozie's own retry-max ignores a tool's failure by default, and Workflow Manager drops it. */
  private static Workflow attempts(WorkflowId repeated, int count) {
    List<Node> nodes = new ArrayList<>();
    for (int attempt = 1; attempt <= count; attempt++) {
      String onError = attempt < count ? "attempt-" + (attempt + 1) : "failed";
      nodes.add(new Node.Action("attempt-" + attempt, new Work.Call(repeated), Node.END, onError));
    }
    nodes.add(new Node.Fail("failed", Node.Reason.STEP_FAILED));
    return new Workflow(new WorkflowId.Attempts(repeated), List.copyOf(nodes));
  }
}
