package dev.howdah.lint;

import java.util.List;

/** What an action lacks, unless the server's settings or a parent workflow supply it. */
final class ActionRules {
  private static final List<String> LAUNCHED =
      List.of(
          "distcp", "git", "hive", "hive2", "java", "map-reduce", "pig", "shell", "spark", "sqoop");

  private ActionRules() {}

  static void check(Element workflow, Findings findings) {
    for (Element action : workflow.named("action")) {
      Element work = action.children().get(0);
      if (LAUNCHED.contains(work.name())) {
        require(workflow, work, findings, "job-tracker", "resource-manager");
        require(workflow, work, findings, "name-node");
      }
    }
  }

  private static void require(Element workflow, Element work, Findings findings, String... names) {
    if (work.named(names).isEmpty()
        && workflow.named("global").stream().allMatch(global -> global.named(names).isEmpty())) {
      findings.warning(
          work.line(),
          "the action has no " + String.join(" or ", names),
          "Add one: Oozie refuses the workflow unless its server or a parent gives a default.");
    }
  }
}
