package dev.howdah.render;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.howdah.model.spec.ModelKeys;
import dev.howdah.model.spec.TableKeys;
import dev.howdah.model.spec.TableKind;
import dev.howdah.model.yaml.Shape;
import java.util.List;
import java.util.stream.Stream;

/** The model's JSON Schema, from the shapes that its parsers read by. */
public final class ModelSchema {
  /** What init calls the schema's file, beside the model. */
  public static final String FILE = "howdah.schema.json";

  private ModelSchema() {}

  public static String json() {
    ObjectNode schema =
        object()
            .put("$schema", "http://json-schema.org/draft-07/schema#")
            .put("title", "howdah model");
    schema.setAll(of(ModelKeys.MODEL));
    schema.putArray("required").add("name").add("tables");
    return schema.toPrettyString() + "\n";
  }

  private static ObjectNode of(Shape shape) {
    if (shape instanceof Shape.Mapping mapping) {
      return mapping.equals(TableKeys.TABLE) ? table() : fixed(mapping);
    }
    if (shape instanceof Shape.Named named) {
      return typed("object", "null").set("additionalProperties", of(named.entry()));
    }
    if (shape instanceof Shape.Items items) {
      return anyOf(of(items.item()), typed("array", "null").set("items", of(items.item())));
    }
    if (shape instanceof Shape.Either either) {
      return anyOf(of(either.first()), of(either.second()));
    }
    return shape instanceof Shape.Choice choice
        ? oneOfWords(choice.words())
        : typed("string", "number", "boolean");
  }

  private static ObjectNode fixed(Shape.Mapping mapping) {
    ObjectNode schema = typed("object", "null").put("additionalProperties", false);
    ObjectNode properties = schema.putObject("properties");
    mapping
        .keys()
        .forEach(
            key -> properties.set(key.name(), of(key.shape()).put("description", key.meaning())));
    return schema;
  }

  /** Each kind takes only some of a table's keys. */
  private static ObjectNode table() {
    ObjectNode schema = fixed(TableKeys.TABLE);
    schema.putArray("required").add("kind");
    ArrayNode rules = schema.putArray("allOf");
    for (TableKind kind : TableKind.values()) {
      ObjectNode rule = rules.addObject();
      ObjectNode condition = rule.putObject("if");
      condition.putArray("required").add("kind");
      condition.putObject("properties").putObject("kind").put("const", kind.toString());
      rule.putObject("then").set("propertyNames", oneOfWords(kind.keys()));
    }
    return schema;
  }

  private static ObjectNode oneOfWords(List<String> words) {
    ObjectNode schema = object();
    words.stream().distinct().forEach(schema.putArray("enum")::add);
    return schema;
  }

  private static ObjectNode anyOf(ObjectNode first, ObjectNode second) {
    ObjectNode schema = object();
    schema.putArray("anyOf").add(first).add(second);
    return schema;
  }

  private static ObjectNode typed(String... types) {
    ObjectNode schema = object();
    Stream.of(types).forEach(schema.putArray("type")::add);
    return schema;
  }

  private static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }
}
