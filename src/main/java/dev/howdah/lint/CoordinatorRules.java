package dev.howdah.lint;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What Oozie checks in a coordinator or a bundle beyond its schema. */
final class CoordinatorRules {
  private CoordinatorRules() {}

  static void checkCoordinator(Element coordinator, Findings findings) {
    String frequency = coordinator.attribute("frequency").orElse("");
    if (frequency.matches("[0-4]|\\$\\{coord:minutes\\([0-4]\\)}")) {
      findings.error(
          coordinator.line(),
          "Oozie refuses a frequency under 5 minutes",
          "Give at least 5 minutes.");
    }
    Set<String> datasets =
        uniqueNames(coordinator.all().filter(inner -> inner.is("dataset")).toList(), findings);
    if (coordinator.all().anyMatch(inner -> inner.is("include"))) {
      return;
    }
    for (Element event :
        coordinator.all().filter(inner -> inner.is("data-in", "data-out")).toList()) {
      event
          .attribute("dataset")
          .filter(dataset -> !datasets.contains(dataset) && !dataset.contains("${"))
          .filter(dataset -> event.has("name") && !event.children().isEmpty())
          .ifPresent(
              dataset ->
                  findings.error(
                      event.line(),
                      "there is no dataset named '" + dataset + "'",
                      "Add it to <datasets>, or correct the name."));
    }
  }

  static void checkBundle(Element bundle, Findings findings) {
    uniqueNames(bundle.named("coordinator"), findings);
  }

  private static Set<String> uniqueNames(List<Element> elements, Findings findings) {
    Set<String> names = new HashSet<>();
    for (Element element : elements) {
      String name = element.attribute("name").orElse("");
      if (!names.add(name)) {
        findings.error(
            element.line(),
            "there is already a " + element.name() + " named '" + name + "'",
            "Rename one of them.");
      }
    }
    return names;
  }
}
