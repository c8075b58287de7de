package dev.howdah.lint;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** What Ambari Workflow Manager loses or damages when it opens a file and saves it. */
final class WorkflowManagerRules {
  private static final int MOST_ACTIONS = 400;
  private static final Pattern DURATION =
      Pattern.compile("\\$\\{\\s*\\w+\\s*\\*\\s*(MINUTES|HOURS|DAYS)\\s*}");
  private static final List<String> DROPPED_ATTRIBUTES =
      List.of("retry-max", "retry-interval", "skip-trash", "critical", "enabled");
  private static final String AVOID = "Do without it, or do not save this file there.";

  private final AppKind kind;
  private final Findings findings;
  private final Map<String, String> schemaOfType = new HashMap<>();

  private WorkflowManagerRules(AppKind kind, Findings findings) {
    this.kind = kind;
    this.findings = findings;
  }

  static void check(AppKind kind, Document document, Findings findings) {
    WorkflowManagerRules rules = new WorkflowManagerRules(kind, findings);
    if (!document.commentLines().isEmpty()) {
      findings.warning(
          document.commentLines().get(0),
          "Workflow Manager drops this comment and any others",
          "Explain in the scripts instead.");
    }
    if (document.root().named("action").size() > MOST_ACTIONS) {
      rules.warn(
          document.root(),
          "does not open more than " + MOST_ACTIONS + " actions",
          "Move some into sub-workflows.");
    }
    document.root().children().forEach(rules::checkNodeName);
    document.root().all().forEach(rules::checkElement);
  }

  private void checkElement(Element element) {
    checkCharacters(element);
    checkSchemaVersion(element);
    DROPPED_ATTRIBUTES.stream()
        .filter(element::has)
        .forEach(attribute -> warn(element, "drops " + attribute, AVOID));
    switch (element.name()) {
      case "global" -> warn(element, "drops <global>", "Repeat its settings in each action.");
      case "include" -> warn(element, "drops <include>", "Declare the datasets here.");
      case "parameters" -> checkParameters(element);
      case "fs" -> checkOrder(element);
      case "chmod", "chgrp" -> checkPermissions(element);
      case "prepare" -> checkPrepare(element);
      case "info" -> checkSla(element);
      case "done-flag" -> checkDoneFlag(element);
      case "coordinator" -> checkBundled(element);
      default -> {}
    }
  }

  private void checkNodeName(Element node) {
    String name = node.attribute("name").orElse("");
    if (node.is("end") && !name.equals("end")) {
      warn(node, "renames the end node", "Name it 'end'.");
    } else if (kind == AppKind.WORKFLOW && (name.equals("start") || name.equals("Start"))) {
      warn(node, "loses nodes when one is named '" + name + "'", "Rename it.");
    }
  }

  private void checkCharacters(Element element) {
    if (element.values().anyMatch(value -> value.contains("<") || value.contains("&"))
        || element.attributes().stream().anyMatch(attribute -> attribute.value().contains("\""))) {
      warn(
          element,
          "corrupts < and & in a value, and \" in an attribute",
          "Pass the text in a job property or a file. In EL, write 'lt' and 'and'.");
    }
  }

  private void checkSchemaVersion(Element element) {
    String schema = element.namespace();
    String earlier = schemaOfType.put(schema.substring(0, schema.lastIndexOf(':') + 1), schema);
    if (schema.equals(earlier)) {
      return;
    }
    if (schema.endsWith(":1.0")) {
      warn(element, "turns the version of " + schema + " into 1", "Use an earlier version.");
    } else if (earlier != null) {
      warn(element, "keeps only one of " + earlier + " and " + schema, "Use one version.");
    }
  }

  private void checkParameters(Element parameters) {
    if (kind != AppKind.WORKFLOW) {
      warn(parameters, "drops a " + kind.noun() + "'s <parameters>", "Use job properties.");
      return;
    }
    if (parameters.children().size() == 1) {
      warn(parameters, "cannot open a workflow with one parameter", "Add another, or remove it.");
    }
    for (Element property : parameters.children()) {
      if (property.named("value").isEmpty()) {
        warn(property, "gives a required parameter an empty default", "Give it a <value>.");
      }
      property
          .named("description")
          .forEach(description -> warn(description, "drops a parameter's description", AVOID));
    }
  }

  private void checkOrder(Element fs) {
    Set<String> seen = new HashSet<>();
    String previous = "";
    for (Element operation : fs.children()) {
      if (!seen.add(operation.name()) && !operation.is(previous)) {
        warn(
            operation,
            "moves this <" + operation.name() + "> up to the others",
            "Keep operations of one kind together, or split the action.");
      }
      previous = operation.name();
    }
  }

  private void checkPermissions(Element change) {
    if (!change.attribute("permissions").orElse("000").matches("[0-7]{3}")) {
      warn(change, "resets these permissions", "Write three octal digits.");
    }
    if (!change.attribute("dir-files").orElse("true").equals("false")
        || !change.named("recursive").isEmpty()) {
      warn(
          change,
          "resets dir-files and <recursive/>",
          "Write dir-files=\"false\", and no <recursive/>.");
    }
  }

  private void checkPrepare(Element prepare) {
    if (prepare.named("delete").size() > 1) {
      warn(prepare, "may reverse these deletes", "If their order matters, use an fs action.");
    }
  }

  private void checkSla(Element info) {
    if (!info.prefix().equals("sla") || !info.namespace().equals("uri:oozie:sla:0.2")) {
      warn(info, "does not recognise this SLA", "Use uri:oozie:sla:0.2 with the prefix sla.");
      return;
    }
    for (Element duration : info.named("should-start", "should-end", "max-duration")) {
      if (!DURATION.matcher(duration.text()).matches()) {
        warn(duration, "damages this duration", "Write it like ${30 * MINUTES}.");
      }
    }
  }

  private void checkDoneFlag(Element flag) {
    if (flag.text().isEmpty()) {
      warn(flag, "drops an empty <done-flag/> before Ambari 2.6.2", "Name a flag file.");
    }
  }

  private void checkBundled(Element coordinator) {
    if (coordinator.all().filter(inner -> inner.is("property")).count() == 1) {
      warn(coordinator, "drops a coordinator's only property", "Add another.");
    }
  }

  private void warn(Element at, String loss, String advice) {
    findings.warning(at.line(), "Workflow Manager " + loss, advice);
  }
}
