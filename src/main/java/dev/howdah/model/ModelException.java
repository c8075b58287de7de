package dev.howdah.model;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Comparator;

/** Every problem of a model, in the order of its lines. */
public final class ModelException extends Exception {
  private static final long serialVersionUID = 1L;

  public ModelException(Collection<Problem> problems) {
    super(
        problems.stream()
            .distinct()
            .sorted(
                Comparator.comparing((Problem problem) -> problem.at().file())
                    .thenComparing(problem -> problem.at().line()))
            .map(Problem::toString)
            .collect(joining("\n")));
  }
}
