package dev.howdah.model.yaml;

import dev.howdah.model.Location;
import dev.howdah.model.Problems;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** One YAML value. Asking for the wrong shape records a problem and gives an empty result. */
public final class Value {
  private final Text key;
  private final Node node;
  private final Problems problems;

  Value(Text key, Node node, Problems problems) {
    this.key = key;
    this.node = node;
    this.problems = problems;
  }

  /** The key that the value stands under. */
  public Text key() {
    return key;
  }

  public Location at() {
    return locate(node);
  }

  public Optional<Text> text() {
    if (node instanceof ScalarNode scalar && !scalar.getValue().isEmpty()) {
      return Optional.of(new Text(scalar.getValue(), at()));
    }
    expected(
        "one value",
        "Write it as '"
            + key.value()
            + ": VALUE', in quotes if it holds a comma, colon or bracket.");
    return Optional.empty();
  }

  /** The value through a parser that returns empty for what it cannot read. */
  public <T> Optional<T> parsed(Function<String, Optional<T>> parser, String suggestion) {
    return text()
        .flatMap(
            text -> {
              Optional<T> result = parser.apply(text.value());
              if (result.isEmpty()) {
                problems.add(
                    text.at(), "'" + text.value() + "' is not a valid " + key.value(), suggestion);
              }
              return result;
            });
  }

  /** One of an enum's constants, in any letter case. */
  public <E extends Enum<E>> Optional<E> choice(Class<E> type) {
    Map<String, E> choices = new LinkedHashMap<>();
    for (E constant : type.getEnumConstants()) {
      choices.put(Shape.word(constant), constant);
    }
    String typed = node instanceof ScalarNode scalar ? scalar.getValue() : "";
    return parsed(
        text -> Optional.ofNullable(choices.get(text.toLowerCase(Locale.ROOT))),
        Problems.didYouMean(typed, choices.keySet()));
  }

  /** The items of a list; a single value counts as a list of one. */
  public List<Value> items() {
    if (node instanceof SequenceNode sequence) {
      return sequence.getValue().stream().map(item -> new Value(key, item, problems)).toList();
    }
    return isBlank() ? List.of() : List.of(this);
  }

  public List<Text> texts() {
    return items().stream().flatMap(item -> item.text().stream()).toList();
  }

  /** The entries of a mapping whose keys the user chooses. */
  public List<Value> entries() {
    if (!(node instanceof MappingNode mapping)) {
      if (!isBlank()) {
        expected(
            "'key: value' pairs",
            "Put each pair on an indented line of its own, with a space after the colon.");
      }
      return List.of();
    }
    Map<String, Value> entries = new LinkedHashMap<>();
    for (NodeTuple tuple : mapping.getValue()) {
      new Value(key, tuple.getKeyNode(), problems)
          .text()
          .ifPresent(
              name -> {
                Value first =
                    entries.putIfAbsent(
                        name.value().toLowerCase(Locale.ROOT),
                        new Value(name, tuple.getValueNode(), problems));
                if (first != null) {
                  problems.add(
                      name.at(),
                      "'" + name.value() + "' is given twice",
                      "Keep this one or the one on line " + first.key.at().line() + ".");
                }
              });
    }
    return List.copyOf(entries.values());
  }

  /** A mapping with fixed keys; any other key is a problem. */
  public Fields fields(Shape.Mapping shape) {
    return new Fields(this, shape.names(), problems);
  }

  public boolean isMapping() {
    return node instanceof MappingNode;
  }

  boolean isBlank() {
    return node instanceof ScalarNode scalar && Tag.NULL.equals(scalar.getTag());
  }

  private void expected(String shape, String suggestion) {
    problems.add(at(), "'" + key.value() + "' takes " + shape, suggestion);
  }

  private Location locate(Node place) {
    return new Location(key.at().file(), place.getStartMark().getLine() + 1);
  }
}
