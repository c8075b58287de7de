package dev.howdah.manual;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.howdah.model.spec.ModelKeys;
import dev.howdah.model.spec.TableKeys;
import java.io.IOException;
import java.util.List;

/**
 * Makes whole models of what the pages show: a model's keys, some tables, or the keys of a fact.
 */
final class ShownModel {
  private static final YAMLMapper YAML = new YAMLMapper();

  private ShownModel() {}

  static JsonNode of(String part) throws IOException {
    ObjectNode shown = (ObjectNode) YAML.readTree(part);
    ObjectNode model = YAML.createObjectNode().put("name", "shown");
    ObjectNode tables = model.putObject("tables");
    String first = shown.fieldNames().next();
    if (ModelKeys.MODEL.names().contains(first)) {
      model.setAll(shown);
    } else if (TableKeys.TABLE.names().contains(first)) {
      tables.set("fact_sales", shown.put("kind", "fact"));
    } else {
      tables.setAll(shown);
    }
    return model;
  }

  static String merged(List<String> parts) throws IOException {
    JsonNode model = YAML.createObjectNode();
    for (String part : parts) {
      model = YAML.readerForUpdating(model).readValue(of(part));
    }
    return YAML.writeValueAsString(model);
  }
}
