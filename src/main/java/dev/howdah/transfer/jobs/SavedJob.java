package dev.howdah.transfer.jobs;

import dev.howdah.transfer.BadArguments;
import dev.howdah.transfer.args.Arguments;
import dev.howdah.transfer.args.Flag;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A saved job, as its JSON file has it.
 *
 * @param workingFolder where it was created, and so where its relative local paths start
 * @param pending a last value that holds if its import got as far as the witness
 */
record SavedJob(
    int format, String workingFolder, List<String> arguments, @Nullable Pending pending) {
  static final int FORMAT = 1;

  record Pending(String lastValue, String witness) {}

  Arguments parsed() throws BadArguments {
    return Arguments.parse(arguments);
  }

  SavedJob at(String lastValue) throws BadArguments {
    return new SavedJob(
        format, workingFolder, parsed().with(Flag.LAST_VALUE, lastValue).words(), null);
  }

  SavedJob awaiting(@Nullable Pending next) {
    return new SavedJob(format, workingFolder, arguments, next);
  }
}
