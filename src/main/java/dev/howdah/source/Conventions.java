package dev.howdah.source;

import java.util.Optional;
import java.util.function.Function;

/**
 * Two rival ways to write a value: the decimal marks, or the orders of day and month.
 *
 * @param key the model's key that chooses between them
 * @param spelling how the model writes each
 */
record Conventions<C>(C first, C second, String key, Function<C, String> spelling) {
  <V> Readings<C, V> readings(Optional<V> underFirst, Optional<V> underSecond) {
    return new Readings<>(this, underFirst, underSecond);
  }

  <V> Readings<C, V> underBoth(Optional<V> value) {
    return readings(value, value);
  }

  /** The line of a model that chooses one, in quotes for a message. */
  String choosing(C convention) {
    return "'" + key + ": " + spelling.apply(convention) + "'";
  }
}
