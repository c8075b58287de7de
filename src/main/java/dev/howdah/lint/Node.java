package dev.howdah.lint;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A node of a workflow. An action's transitions are ok, then error. */
record Node(Kind kind, String name, int line, List<Transition> transitions) {
  /** No other node can have this name. */
  static final String START = ":start:";

  enum Kind {
    START,
    ACTION,
    DECISION,
    FORK,
    JOIN,
    KILL,
    END
  }

  record Transition(String to, int line) {}

  static Optional<Node> of(Element element) {
    return Arrays.stream(Kind.values())
        .filter(kind -> element.is(kind.name().toLowerCase(Locale.ROOT)))
        .findFirst()
        .map(
            kind ->
                new Node(
                    kind,
                    element.attribute("name").orElse(START),
                    element.line(),
                    transitions(kind, element)));
  }

  private static List<Transition> transitions(Kind kind, Element element) {
    Stream<Element> exits =
        switch (kind) {
          case START, JOIN -> Stream.of(element);
          case ACTION -> element.named("ok", "error").stream();
          case DECISION -> element.all().filter(inner -> inner.is("case", "default"));
          case FORK -> element.named("path").stream();
          case KILL, END -> Stream.empty();
        };
    return exits
        .flatMap(
            exit ->
                exit.attribute(kind == Kind.FORK ? "start" : "to").stream()
                    .map(target -> new Transition(target, exit.line())))
        .toList();
  }
}
