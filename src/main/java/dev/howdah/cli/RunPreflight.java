package dev.howdah.cli;

import static java.util.stream.Collectors.joining;

import dev.howdah.job.Lake;
import dev.howdah.job.RunRequest;
import dev.howdah.model.Export;
import dev.howdah.model.Model;
import dev.howdah.model.Table;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Validates a run's request against the lake, and describes its side effects, before it starts. */
record RunPreflight(Model model, RunRequest request) {
  private static final Duration MAX_TIME_AHEAD = Duration.ofDays(1);

  /** A run's time dates SCD2 versions permanently, so an implausible one must not start. */
  void checkRunTime(Lake lake) throws IOException, UsageException {
    if (request.at().isEmpty()) {
      return;
    }
    Instant at = request.at().get();
    Instant latestValid = Instant.now().plus(MAX_TIME_AHEAD);
    if (at.isAfter(latestValid)) {
      throw new UsageException(
          "--at %s is more than a day ahead of the clock. Correct it, or omit --at.".formatted(at));
    }
    for (Table table : model.tables()) {
      for (Instant lastRun : lake.listRunTimes(table.name())) {
        if (at.isBefore(lastRun) && !lastRun.isAfter(latestValid)) {
          throw new UsageException(
              "--at %s is before the last run of %s at %s. Give that time or a later one, or omit --at."
                  .formatted(at, table.name(), lastRun));
        }
      }
    }
  }

  List<String> listNotices() {
    List<String> notices = new ArrayList<>();
    request.rebuild().flatMap(this::describeRebuild).ifPresent(notices::add);
    if (request.skipExports() && request.only().isEmpty()) {
      for (Export export : model.exports()) {
        notices.add(
            "%s: skipped: add --exports to write to %s.%s"
                .formatted(
                    Export.labelFor(export.table().name()),
                    export.source().name(),
                    export.target().label()));
      }
    }
    return notices;
  }

  private Optional<String> describeRebuild(String rebuilt) {
    String facts =
        model.tables().stream()
            .filter(
                table ->
                    table.lookups().stream()
                        .anyMatch(lookup -> lookup.dimension().name().equals(rebuilt)))
            .map(Table::name)
            .collect(joining(", "));
    return facts.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "Rebuilding %s affects the facts that look it up: %s. Their keys and taken columns are replaced %s."
                .formatted(
                    rebuilt,
                    facts,
                    request.only().isPresent() ? "by their next load" : "in this run"));
  }
}
