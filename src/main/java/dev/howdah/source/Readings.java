package dev.howdah.source;

import java.util.Optional;

/** What a cell means under each of two conventions. */
record Readings<C, V>(Conventions<C> conventions, Optional<V> first, Optional<V> second) {
  Optional<V> under(C convention) {
    return conventions.first().equals(convention) ? first : second;
  }

  Optional<V> any() {
    return first.isPresent() ? first : second;
  }

  boolean isAmbiguous() {
    return first.isPresent() && second.isPresent() && !first.equals(second);
  }

  /** Whether only one convention can read the cell, which proves that one. */
  boolean isProof() {
    return first.isPresent() != second.isPresent();
  }
}
