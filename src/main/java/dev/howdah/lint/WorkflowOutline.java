package dev.howdah.lint;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The actions of a workflow's file, or the findings that keep it from being read. */
public record WorkflowOutline(List<Action> actions, List<Finding> findings) {
  /** The called path is a sub-workflow's, as written. */
  public record Action(String name, String type, int line, Optional<String> calledPath) {}

  public static WorkflowOutline read(Path file) throws IOException {
    Findings findings = new Findings(file);
    List<Action> actions =
        DocumentReader.read(XmlFiles.read(file), findings).stream()
            .flatMap(document -> document.root().named("action").stream())
            .filter(action -> !action.children().isEmpty())
            .map(WorkflowOutline::action)
            .toList();
    return new WorkflowOutline(
        actions,
        findings
            .inLineOrder()
            .filter(finding -> finding.severity() == Finding.Severity.ERROR)
            .toList());
  }

  private static Action action(Element action) {
    Element work = action.children().get(0);
    return new Action(
        action.attribute("name").orElse(""),
        work.name(),
        work.line(),
        work.named("app-path").stream().findFirst().map(Element::text));
  }
}
