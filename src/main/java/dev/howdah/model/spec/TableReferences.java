package dev.howdah.model.spec;

import dev.howdah.model.Environment;
import dev.howdah.model.FlumeAgent;
import dev.howdah.model.Problems;
import dev.howdah.model.Settings;
import dev.howdah.model.TableReference;
import java.util.List;
import java.util.Set;

/**
 * Checks the tables that grants and Flume agents name.
 *
 * @param names those of all tables, including any that could not be read
 */
record TableReferences(Set<String> names, List<TableSpec> tables, Problems problems) {
  void check(Settings settings) {
    for (Environment environment : settings.environments()) {
      environment.systems().grants().stream()
          .flatMap(grants -> grants.readers().stream())
          .flatMap(reader -> reader.tables().stream())
          .forEach(this::checkExists);
      environment.systems().flume().forEach(this::checkAgent);
    }
    settings.local().ifPresent(local -> local.flume().forEach(this::checkAgent));
  }

  private void checkExists(TableReference table) {
    if (!names.contains(table.name())) {
      problems.add(
          table.at(),
          "the model has no table '" + table.name() + "'",
          Problems.didYouMean(table.name(), names));
    }
  }

  private void checkAgent(FlumeAgent agent) {
    TableReference table = agent.table();
    checkExists(table);
    if (tables.stream()
        .anyMatch(
            spec -> spec.name().value().equals(table.name()) && spec.kind() != TableKind.LOG)) {
      problems.add(
          table.at(), "Flume cannot land lines for " + table.name(), "Name a table of kind log.");
    }
  }
}
