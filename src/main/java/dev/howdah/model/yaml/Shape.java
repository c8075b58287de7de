package dev.howdah.model.yaml;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * What may stand at a place in a YAML file. Parsers take their keys from it, and so does the
 * schema.
 */
public sealed interface Shape {
  Shape VALUE = new Scalar();

  /** One name, or a list of names. */
  Shape VALUES = new Items(VALUE);

  record Scalar() implements Shape {}

  record Choice(List<String> words) implements Shape {}

  /** A list, in which a single item needs no brackets. */
  record Items(Shape item) implements Shape {}

  /** A mapping whose keys the user chooses. */
  record Named(Shape entry) implements Shape {}

  record Either(Shape first, Shape second) implements Shape {}

  /** A mapping with fixed keys. */
  record Mapping(List<Key> keys) implements Shape {
    public List<String> names() {
      return keys.stream().map(Key::name).toList();
    }
  }

  record Key(String name, Shape shape, String meaning) {}

  static Mapping mapping(Key... keys) {
    return new Mapping(List.of(keys));
  }

  static Key key(String name, String meaning) {
    return new Key(name, VALUE, meaning);
  }

  static Key key(String name, Shape shape, String meaning) {
    return new Key(name, shape, meaning);
  }

  static Shape choice(Class<? extends Enum<?>> type) {
    return new Choice(Stream.of(type.getEnumConstants()).map(Shape::word).toList());
  }

  /** A constant as a file spells it. */
  static String word(Enum<?> constant) {
    return constant.toString().toLowerCase(Locale.ROOT);
  }
}
