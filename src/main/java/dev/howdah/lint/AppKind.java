package dev.howdah.lint;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The kinds of file that Oozie runs. */
enum AppKind {
  WORKFLOW,
  COORDINATOR,
  BUNDLE;

  static Optional<AppKind> of(Element root) {
    return Arrays.stream(values()).filter(kind -> root.is(kind.noun() + "-app")).findFirst();
  }

  String noun() {
    return name().toLowerCase(Locale.ROOT);
  }
}
