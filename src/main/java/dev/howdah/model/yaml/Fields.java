package dev.howdah.model.yaml;

import dev.howdah.model.Problems;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.BooleanUtils;

/** A YAML mapping with a fixed set of keys. */
public final class Fields {
  private final Text owner;
  private final Problems problems;
  private final Map<String, Value> values = new LinkedHashMap<>();
  private final Set<String> misspelt = new HashSet<>();

  Fields(Value mapping, List<String> knownKeys, Problems problems) {
    this.owner = mapping.key();
    this.problems = problems;
    for (Value entry : mapping.entries()) {
      String key = entry.key().value().toLowerCase(Locale.ROOT);
      if (knownKeys.contains(key)) {
        values.put(key, entry);
      } else {
        Problems.nearest(key, knownKeys).ifPresent(misspelt::add);
        problems.add(
            entry.key().at(),
            "unknown key '" + entry.key().value() + "' in " + owner.value(),
            suggestion(key, knownKeys));
      }
    }
  }

  private static String suggestion(String key, List<String> knownKeys) {
    if (key.equals("password")) {
      return "Put the password in a file of its own, and name that with 'password_file'.";
    }
    if (key.matches("\\d+\\)")) {
      return "Inside braces, put a value with a comma in quotes: \"decimal(9,2)\".";
    }
    return Problems.didYouMean(key, knownKeys);
  }

  public Optional<Value> get(String key) {
    return Optional.ofNullable(values.get(key));
  }

  public Optional<Text> text(String key) {
    return get(key).flatMap(Value::text);
  }

  public List<Text> texts(String key) {
    return get(key).map(Value::texts).orElse(List.of());
  }

  public Optional<Boolean> readBoolean(String key) {
    return get(key)
        .flatMap(
            value ->
                value.parsed(
                    text -> Optional.ofNullable(BooleanUtils.toBooleanObject(text)),
                    "Write true or false."));
  }

  public List<Value> entries(String key) {
    return get(key).map(Value::entries).orElse(List.of());
  }

  /** Records a problem if the key is absent, unless a misspelling of it has been reported. */
  public Optional<Value> require(String key, String example) {
    if (!values.containsKey(key) && !misspelt.contains(key)) {
      problems.add(
          owner.at(),
          owner.value() + " has no '" + key + "'",
          "Add, for example, '" + key + ": " + example + "'.");
    }
    return get(key);
  }

  /** Records a problem for each of these keys that is present. */
  public void refuse(Collection<String> keys, String reason) {
    for (String key : keys) {
      Value value = values.remove(key);
      if (value != null) {
        problems.add(value.key().at(), "'" + key + "' " + reason, "Remove it.");
      }
    }
  }
}
