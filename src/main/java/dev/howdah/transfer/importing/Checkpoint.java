package dev.howdah.transfer.importing;

import dev.howdah.transfer.store.Location;
import java.io.IOException;

/** Keeps the last value of an incremental import in step with its files. */
public interface Checkpoint {
  Checkpoint NONE = new Checkpoint() {};

  /** Says that the value holds from the moment when the witness exists. */
  default void expect(String lastValue, Location witness) throws IOException {}

  default void reached(String lastValue) throws IOException {}
}
