package dev.howdah.model;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Collects problems, so that a user sees them all at once. */
public final class Problems {
  private static final int MOST_CHOICES_SHOWN = 20;

  private final List<Problem> found = new ArrayList<>();

  public void add(Location at, String message, String suggestion) {
    found.add(new Problem(at, message, suggestion));
  }

  public int count() {
    return found.size();
  }

  public void throwIfAny() throws ModelException {
    if (!found.isEmpty()) {
      throw new ModelException(found);
    }
  }

  /** A suggestion for a name that is not among the choices. */
  public static String didYouMean(String name, Collection<String> choices) {
    return nearest(name, choices)
        .map(choice -> "Did you mean '" + choice + "'?")
        .orElseGet(
            () ->
                choices.isEmpty()
                    ? "There is none to choose from."
                    : "Choose from: "
                        + choices.stream().limit(MOST_CHOICES_SHOWN).collect(joining(", "))
                        + (choices.size() > MOST_CHOICES_SHOWN ? ", ..." : "."));
  }

  /** The choice that the name is a likely misspelling of. */
  public static Optional<String> nearest(String name, Collection<String> choices) {
    LevenshteinDistance distance = new LevenshteinDistance(Math.min(3, 1 + name.length() / 4));
    Function<String, Integer> edits =
        choice -> distance.apply(name.toLowerCase(Locale.ROOT), choice.toLowerCase(Locale.ROOT));
    return choices.stream()
        .filter(choice -> edits.apply(choice) >= 0)
        .min(Comparator.comparing(edits));
  }
}
