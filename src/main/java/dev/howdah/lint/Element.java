package dev.howdah.lint;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An XML element. Its line is the one on which its start tag ends. */
record Element(
    String namespace,
    String prefix,
    String name,
    int line,
    List<Attribute> attributes,
    String text,
    List<Element> children) {

  record Attribute(String name, String value) {}

  boolean is(String... names) {
    return List.of(names).contains(name);
  }

  Optional<String> attribute(String attributeName) {
    return attributes.stream()
        .filter(attribute -> attribute.name().equals(attributeName))
        .map(Attribute::value)
        .findFirst();
  }

  boolean has(String attributeName) {
    return attribute(attributeName).isPresent();
  }

  List<Element> named(String... names) {
    return children.stream().filter(child -> child.is(names)).toList();
  }

  /** This element and all below it, in the file's order. */
  Stream<Element> all() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(Element::all));
  }

  /** The text and the attributes' values. */
  Stream<String> values() {
    return Stream.concat(Stream.of(text), attributes.stream().map(Attribute::value));
  }
}
